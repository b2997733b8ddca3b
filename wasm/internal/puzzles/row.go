package puzzles

import (
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/cause"
	"github.com/tabiya/tabiya/wasm/internal/msg"
)

// A Row is a puzzle whose position and moves have not been checked yet. It is
// enough to choose by, so a large file costs little until a puzzle is played.
type Row struct {
	ID     string
	Rating int // zero if the file gives none
	Line   int // in the file, from 1

	fen, moves, themes string
}

// Has reports whether the row has a theme.
func (r *Row) Has(theme Theme) bool {
	for word := range strings.FieldsFuncSeq(r.themes, partsWords) {
		if word == string(theme) {
			return true
		}
	}
	return false
}

// Themes returns the row's themes, ours or not.
func (r *Row) Themes() (themes []Theme) {
	for word := range strings.FieldsFuncSeq(r.themes, partsWords) {
		themes = append(themes, Theme(word))
	}
	return themes
}

// Puzzle checks the row. An error is a [msg.Error] that gives the line and the cause.
func (r *Row) Puzzle() (Puzzle, error) {
	pos, err := chess.ParseFEN(r.fen)
	if err != nil {
		return Puzzle{}, onLine(r.Line, msg.New("puzzlefile.bad-fen", "cause", cause.Of(err)))
	}
	p := Puzzle{ID: r.ID, Before: pos, Rating: r.Rating, Themes: r.Themes()}
	for word := range strings.FieldsFuncSeq(r.moves, partsWords) {
		move, err := pos.ParseMove(word)
		if err != nil {
			return Puzzle{}, onLine(r.Line, cause.Of(err))
		}
		if move == chess.NullMove {
			return Puzzle{}, onLine(r.Line, msg.New("puzzlefile.pass"))
		}
		p.Moves = append(p.Moves, move)
		pos.Make(move)
	}
	// An odd number most often means that the mistake was left out, and the sides would be swapped.
	if len(p.Moves) == 0 || len(p.Moves)%2 == 1 {
		return Puzzle{}, onLine(r.Line, msg.New("puzzlefile.odd-moves"))
	}
	return p, nil
}

func partsWords(r rune) bool { return r <= ' ' || r == ',' || r == '\u00a0' }

func onLine(line int, why msg.Message) error {
	return msg.NewError("puzzlefile.line", "line", line, "cause", why)
}
