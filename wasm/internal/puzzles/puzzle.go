// Package puzzles is the puzzles as data: what one is, their themes, the parts
// in which ours are shipped, and a reader for those and for Lichess's CSV.
//
// It fetches nothing and has no engine. The command in lab mines the puzzles.
package puzzles

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/chess"
)

// A Puzzle is a mistake, and the line that punishes it.
type Puzzle struct {
	ID     string
	Before chess.Position // before the opponent's mistake
	Moves  []chess.Move   // the mistake, then the solver's moves and the replies; the last is the solver's
	Rating int            // an estimate, or zero if a player's file gives none
	Themes []Theme        // a player's file may have others than ours
}

// Start returns the position that the solver is shown, after the mistake.
func (p *Puzzle) Start() chess.Position { return p.Before.After(p.Moves[0]) }

// Solution returns the moves from Start.
func (p *Puzzle) Solution() []chess.Move { return p.Moves[1:] }

// Has reports whether the puzzle has a theme.
func (p *Puzzle) Has(theme Theme) bool { return slices.Contains(p.Themes, theme) }

// IDOf returns the id of the puzzle that starts in a position: seven digits and
// small letters. Players' histories hold these, so the rule must never change.
func IDOf(start chess.Position) string {
	const (
		fnvBasis, fnvPrime = 14695981039346656037, 1099511628211
		ids                = 36 * 36 * 36 * 36 * 36 * 36 * 36
	)
	withoutCounters := strings.Join(strings.Fields(start.FEN())[:4], " ")
	hash := uint64(fnvBasis)
	for _, c := range []byte(withoutCounters) {
		hash = (hash ^ uint64(c)) * fnvPrime
	}
	return strconv.FormatUint(ids+hash%ids, 36)[1:] // the extra digit keeps leading zeros
}
