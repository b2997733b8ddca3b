// Package speech puts moves, positions, times and results into words, for the
// status line and for screen readers.
package speech

import (
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/tabiya/tabiya/chess"
)

// Capital gives text a capital first letter.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// Sentence turns an error's text into a sentence.
func Sentence(text string) string { return Capital(strings.TrimSuffix(text, ".")) + "." }

// Side is "White" or "Black".
func Side(side chess.Color) string { return Capital(side.String()) }

// Count gives "1 move" or "2 moves".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// Square gives "e4, white knight" or "e4, empty".
func Square(square chess.Square, piece chess.Piece) string {
	if piece == chess.NoPiece {
		return square.String() + ", empty"
	}
	return square.String() + ", " + piece.String()
}

// Move describes the move that led to node.
func Move(node *chess.Node) string {
	if node.Parent() == nil {
		return "Starting position."
	}
	before, after, move := node.Parent().Position(), node.Position(), node.Move()
	text := Side(before.Turn()) + " " + action(&before, move)
	switch {
	case after.IsCheckmate():
		text += ", checkmate"
	case after.InCheck():
		text += ", check"
	}
	return text + "."
}

func action(pos *chess.Position, move chess.Move) string {
	from, to := move.From(), move.To()
	switch {
	case move == chess.NullMove:
		return "passes"
	case move.IsCastling() && to > from:
		return "castles kingside"
	case move.IsCastling():
		return "castles queenside"
	}
	text := pos.At(from).Role().String() + " " + from.String()
	switch {
	case move.IsEnPassant():
		text += " takes pawn en passant on "
	case pos.IsCapture(move):
		text += " takes " + pos.At(to).Role().String() + " on "
	default:
		text += " to "
	}
	text += to.String()
	if move.Promotion() != chess.NoRole {
		text += ", promotes to " + move.Promotion().String()
	}
	return text
}

// Outcome says who won and why.
func Outcome(outcome chess.Outcome) string {
	if outcome.Result == chess.Draw {
		return "Draw" + drawnBy(outcome.Reason) + "."
	}
	winner := chess.White
	if outcome.Result == chess.BlackWins {
		winner = chess.Black
	}
	switch outcome.Reason {
	case chess.Checkmate:
		return Side(winner) + " wins by checkmate."
	case chess.Resignation:
		return Side(winner) + " wins by resignation."
	case chess.Timeout:
		return Side(winner) + " wins on time."
	default:
		return Side(winner) + " won."
	}
}

func drawnBy(reason chess.Reason) string {
	switch reason {
	case chess.Stalemate:
		return " by stalemate"
	case chess.InsufficientMaterial:
		return " by insufficient material"
	case chess.DeadPosition:
		return " by dead position: neither side can mate"
	case chess.ThreefoldRepetition:
		return " by threefold repetition"
	case chess.FivefoldRepetition:
		return " by fivefold repetition"
	case chess.FiftyMoves:
		return " by the fifty-move rule"
	case chess.SeventyFiveMoves:
		return " by the seventy-five-move rule"
	case chess.Agreement:
		return " by agreement"
	case chess.Timeout:
		return ": time ran out, but the other side cannot mate"
	default:
		return ""
	}
}

// Pieces lists where each side's pieces stand, from the king down.
func Pieces(board *[64]chess.Piece) string {
	var sentences []string
	for side := chess.White; side <= chess.Black; side++ {
		var groups []string
		for role := chess.King; role >= chess.Pawn; role-- {
			var squares []string
			for square, piece := range board {
				if piece == chess.NewPiece(side, role) {
					squares = append(squares, chess.Square(square).String())
				}
			}
			if len(squares) == 1 {
				groups = append(groups, role.String()+" "+squares[0])
			} else if len(squares) > 1 {
				groups = append(groups, role.String()+"s "+strings.Join(squares, ", "))
			}
		}
		if len(groups) == 0 {
			groups = []string{"no pieces"}
		}
		sentences = append(sentences, Side(side)+": "+strings.Join(groups, "; ")+".")
	}
	return strings.Join(sentences, " ")
}

// Time gives "4 minutes 7 seconds".
func Time(d time.Duration) string {
	minutes, seconds := int(d/time.Minute), int(d/time.Second)%60
	switch {
	case minutes == 0:
		return Count(seconds, "second")
	case seconds == 0:
		return Count(minutes, "minute")
	}
	return Count(minutes, "minute") + " " + Count(seconds, "second")
}

// Eval gives "+0.35", "−1.20", "#3" or "#−2", from White's side.
func Eval(eval chess.Eval) string {
	if eval.Mate != 0 {
		return "#" + strings.Replace(strconv.Itoa(eval.Mate), "-", "−", 1)
	}
	sign, centipawns := "+", eval.Centipawns
	if centipawns < 0 {
		sign, centipawns = "−", -centipawns
	}
	return sign + strconv.Itoa(centipawns/100) + "." + strconv.Itoa(100 + centipawns%100)[1:]
}
