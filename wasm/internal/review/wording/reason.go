// Package wording turns what a review has found into messages. Each form of a
// reason is one whole sentence in the catalogue, and gets its facts as keys and
// numbers, so that a translation can choose its own genders and cases.
package wording

import (
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/review/reason"
)

// longestLine is the most plies that a reader can follow without a board.
const longestLine = 9

// Reason says why a move was bad. It is empty for no finding.
func Reason(f reason.Finding) msg.Message {
	if f.Motif == "" {
		return msg.Message{}
	}
	sentences := []msg.Message{msg.New("reason.form."+string(f.Form), facts(&f)...)}
	if f.Besides {
		sentences = append(sentences, msg.New("reason.besides", "missed", f.Missed, "spoils", spoils(f.Spoils)))
	}
	if f.Other != nil {
		sentences = append(sentences, otherLine(&f))
	}
	if needsStanding(&f) {
		sentences = append(sentences, standing(&f))
	}
	return msg.Join(sentences...)
}

// needsStanding reports whether the finding leaves it open how bad the move is.
func needsStanding(f *reason.Finding) bool {
	return !f.EndsTheGame() && f.Spoils.Net < 2 && (f.Before != f.After || f.Motif == reason.Plain)
}

// facts are the arguments that en/reasons.properties describes.
func facts(f *reason.Finding) []any {
	first := 1 // the sentence is about the move played, so its line goes without saying it
	if f.Missed {
		first = 0
	}
	key := f.Position(f.Key)
	args := []any{
		"motif", string(f.Motif), "missed", f.Missed, "side", f.Player(), "winning", f.Before == reason.Winning,
		"move", msg.SAN(key.SAN(f.Line[f.Key])), "later", f.Key > first, "lead", msg.SAN(notation(f, first, f.Key)),
		"line", msg.SAN(notation(f, first, len(f.Line))), "plies", len(f.Line) - first, "moves", (len(f.Line) - first + 1) / 2,
		"spoils", spoils(f.Spoils), "net", f.Spoils.Net, "squares", squares(f.Squares), "count", f.Squares.Count(),
	}
	for i, piece := range f.Pieces {
		n := strconv.Itoa(i + 1)
		args = append(args, "role"+n, piece.Role, "square"+n, piece.Square, "file"+n, piece.Square.File())
	}
	if f.Threat != chess.NoMove {
		passed := f.Position(f.Key + 1)
		passed.Make(chess.NullMove)
		args = append(args, "threat", msg.SAN(passed.SAN(f.Threat)))
	}
	return args
}

// notation writes a part of the finding's line, numbered if it has several moves.
func notation(f *reason.Finding, first, end int) string {
	if first >= end {
		return ""
	}
	pos := f.Position(first)
	if end-first == 1 {
		return pos.SAN(f.Line[first])
	}
	if end-first > longestLine {
		return Notation(pos, f.Line[first:first+longestLine/2+1]) + " … " + Notation(f.Position(end-1), f.Line[end-1:end])
	}
	return Notation(pos, f.Line[first:end])
}

// Notation writes moves with their numbers: "11...Nxc3 12.Bxc3".
func Notation(pos chess.Position, moves []chess.Move) string {
	words := make([]string, len(moves))
	for i, m := range moves {
		number := ""
		if pos.Turn() == chess.White {
			number = strconv.Itoa(pos.FullMove()) + "."
		} else if i == 0 {
			number = strconv.Itoa(pos.FullMove()) + "..."
		}
		words[i] = number + pos.SAN(m)
		pos.Make(m)
	}
	return strings.Join(words, " ")
}

func squares(set chess.Bitboard) (list msg.List) {
	for s := range set.All() {
		list = append(list, msg.Text(s.String()))
	}
	return list
}

// spoils is the object of a verb such as "wins" or "loses": "a rook for a bishop and a pawn".
func spoils(s reason.Spoils) msg.Message {
	sign := max(-1, min(s.Net, 1))
	var won, paid msg.List
	for role := chess.Queen; role >= chess.Pawn; role-- {
		count := sign * s.Pieces[role]
		if count > 0 {
			won = append(won, msg.New("reason.pieces", "role", role, "count", count))
		} else if count < 0 {
			paid = append(paid, msg.New("reason.pieces", "role", role, "count", -count))
		}
	}
	if won == nil {
		return msg.New("reason.points", "count", sign*s.Net)
	}
	return msg.New("reason.spoils", "won", won, "paid", paid, "trade", paid != nil)
}

func otherLine(f *reason.Finding) msg.Message {
	id := "reason.best-line"
	if f.Missed {
		id = "reason.played-line"
	}
	return msg.New(id, "move", msg.SAN(f.Start.SAN(f.Other[0])), "wins", f.OtherSpoils.Net > 0, "spoils", spoils(f.OtherSpoils))
}

func standing(f *reason.Finding) msg.Message {
	keys := [...]string{"lost", "worse", "slightlyWorse", "level", "slightlyBetter", "better", "won"}
	before, after := keys[f.Before-reason.Losing], keys[f.After-reason.Losing]
	if before == after {
		return msg.New("reason.standing.same", "side", f.Player(), "after", after)
	}
	return msg.New("reason.standing", "side", f.Player(), "before", before, "after", after)
}
