// Package speech turns moves, positions, times and results into messages, for
// the status line and for screen readers.
package speech

import (
	"strings"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/msg"
)

// Side is "White" or "Black".
func Side(side chess.Color) msg.Message { return msg.New("chess.side", "side", side) }

// Square gives "e4, white knight" or "e4, empty".
func Square(square chess.Square, piece chess.Piece) msg.Message {
	if piece == chess.NoPiece {
		return msg.New("chess.empty-square", "square", square)
	}
	return msg.New("chess.square", "square", square, "side", piece.Color(), "role", piece.Role())
}

// Role is a piece's name alone, as in "knight".
func Role(role chess.Role) msg.Message { return msg.New("chess.role", "role", role) }

// Move describes the move that led to node.
func Move(node *chess.Node) msg.Message {
	if node.Parent() == nil {
		return msg.New("said.start")
	}
	before, after, move := node.Parent().Position(), node.Position(), node.Move()
	effect := "none"
	switch {
	case after.IsCheckmate():
		effect = "mate"
	case after.InCheck():
		effect = "check"
	}
	return msg.New("said.move", "move", action(&before, move), "effect", effect)
}

func action(pos *chess.Position, move chess.Move) msg.Message {
	side, from, to := pos.Turn(), move.From(), move.To()
	switch {
	case move == chess.NullMove:
		return msg.New("said.passes", "side", side)
	case move.IsCastling():
		return msg.New("said.castles", "side", side, "kingside", to > from)
	}
	step := msg.New("said.goes", "side", side, "role", pos.At(from).Role(), "from", from, "to", to)
	switch {
	case move.IsEnPassant():
		step.ID = "said.takes-en-passant"
	case pos.IsCapture(move):
		step.ID, step.Args = "said.takes", append(step.Args, "taken", pos.At(to).Role())
	}
	if move.Promotion() != chess.NoRole {
		return msg.New("said.promotes", "move", step, "role", move.Promotion())
	}
	return step
}

// reasons spells each way that a game can end, for the catalogues.
var reasons = [...]string{
	chess.Checkmate: "checkmate", chess.Stalemate: "stalemate", chess.InsufficientMaterial: "material",
	chess.DeadPosition: "dead", chess.ThreefoldRepetition: "threefold", chess.FivefoldRepetition: "fivefold",
	chess.FiftyMoves: "fifty", chess.SeventyFiveMoves: "seventyFive", chess.Resignation: "resignation",
	chess.Agreement: "agreement", chess.Timeout: "timeout", chess.Recorded: "recorded",
}

// Outcome says who won and why.
func Outcome(outcome chess.Outcome) msg.Message {
	switch outcome.Result {
	case chess.WhiteWins:
		return msg.New("outcome.white-wins", "reason", reasons[outcome.Reason])
	case chess.BlackWins:
		return msg.New("outcome.black-wins", "reason", reasons[outcome.Reason])
	default:
		return msg.New("outcome.draw", "reason", reasons[outcome.Reason])
	}
}

// Turn says who is to move.
func Turn(position *chess.Position) msg.Message {
	return msg.New("status.turn", "side", position.Turn(), "check", position.InCheck())
}

// Pieces lists where each side's pieces stand, from the king down.
func Pieces(pieces *[64]chess.Piece) msg.Message {
	var sentences []msg.Message
	for side := chess.White; side <= chess.Black; side++ {
		army := msg.New("said.no-pieces")
		groups := 0
		for role := chess.King; role >= chess.Pawn; role-- {
			var squares msg.Series
			for square, piece := range pieces {
				if piece == chess.NewPiece(side, role) {
					squares = append(squares, msg.Text(chess.Square(square).String()))
				}
			}
			if len(squares) == 0 {
				continue
			}
			group := msg.New("said.group", "role", role, "count", len(squares), "squares", squares)
			if groups > 0 {
				group = msg.New("said.groups", "first", army, "next", group)
			}
			army = group
			groups++
		}
		sentences = append(sentences, msg.New("said.army", "side", side, "groups", army))
	}
	return msg.Join(sentences...)
}

// Shape says that an arrow or a circle was drawn, or rubbed out.
func Shape(shape chess.Shape, drawn bool) msg.Message {
	if shape.From == shape.To {
		return msg.New("said.circle", "square", shape.To, "drawn", drawn)
	}
	return msg.New("said.arrow", "from", shape.From, "to", shape.To, "drawn", drawn)
}

// Time gives "4 minutes 7 seconds".
func Time(d time.Duration) msg.Message {
	return msg.New("said.time", "minutes", int(d/time.Minute), "seconds", int(d/time.Second)%60)
}

// Won reports whether an engine's centipawns have stopped measuring a lead, and only mark the game as won.
func Won(eval chess.Eval) bool { return max(eval.Centipawns, -eval.Centipawns) >= 2800 }

// Eval gives "+0.35", "−1.20", "#3" or "#−2" from White's side, or "White wins".
func Eval(eval chess.Eval) msg.Message {
	if eval.Mate != 0 {
		return msg.New("eval.mate", "behind", eval.Mate < 0, "moves", max(eval.Mate, -eval.Mate))
	}
	if Won(eval) {
		return msg.New("eval.won", "behind", eval.Centipawns < 0)
	}
	return msg.New("eval.pawns", "behind", eval.Centipawns < 0, "pawns", msg.Decimal{Units: max(eval.Centipawns, -eval.Centipawns), Places: 2})
}

// Shorten cuts someone's text to a length that a message can quote.
func Shorten(text string) string {
	const longest = 100
	if len(text) <= longest {
		return text
	}
	return strings.ToValidUTF8(text[:longest], "") + "…"
}
