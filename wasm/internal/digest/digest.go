// Package digest boils each of the player's own games down to a line: its result, and
// the errors that its review found. Progress and the cards are made from those lines.
package digest

import (
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/puzzles"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/review/reason"
)

// A Digest is one game, from the player's side.
type Digest struct {
	// Game is its record's ID.
	Game string
	Side chess.Color
	// When is the time since 1970, and Date is in PGN's form.
	When time.Duration
	Date string
	// HalfPoints is 0, 1 or 2, or else Unfinished.
	HalfPoints int
	Opponent   string
	// Opening is the family, such as "Sicilian Defense".
	Opening string
	// Rating is the one that the game's tags give the player, or 0.
	Rating int
	Pool   Pool

	// The rest is zero unless the game is reviewed.

	// Accuracy is in tenths.
	Accuracy int
	// ByPhase and ByClock count the player's moves. The last phase is the one that the game ended in.
	ByPhase   [review.Endgame + 1]int
	ByClock   [Untimed]int
	LastPhase review.Phase
	Errors    []Error

	stamp string
}

// Unfinished is the HalfPoints of a game with no result.
const Unfinished = -1

// Moves counts those of the player's that were reviewed.
func (d *Digest) Moves() int {
	return d.ByPhase[review.Opening] + d.ByPhase[review.Middlegame] + d.ByPhase[review.Endgame]
}

// Reviewed reports whether the game has a finished review.
func (d *Digest) Reviewed() bool { return d.Moves() > 0 }

// A Pool is a set of games whose ratings compare.
type Pool struct {
	// Site is "Lichess", "Chess.com", or empty for any other.
	Site string
	// Speed is "bullet", "blitz", "rapid", "classical" or "daily". It is empty where the site is.
	Speed string
}

// An Error is a mistake, a blunder or a missed mate.
type Error struct {
	Ply int
	// Move has its number, as in "23... Qxb7".
	Move      string
	Judgement review.Judgement
	// Cost is in points of winning chance.
	Cost  int
	Phase review.Phase
	Clock Clock
	Motif reason.Motif
	Theme reason.Theme
	// Position is the same wherever that position comes up.
	Position string
	// Clear is set if it has an answer that is clear, and that the player could find.
	Clear bool
}

// PuzzleTheme is that of the puzzles which drill it, if any do.
func (e *Error) PuzzleTheme() (theme puzzles.Theme, drilled bool) {
	if e.Theme == reason.LoosePieces || e.Theme == reason.MissedCaptures { // even a pawn, which has no motif of its own
		return puzzles.HangingPiece, true
	}
	return puzzles.ThemeFor(e.Motif)
}

// A Clock is how much of their starting time a player has left.
type Clock int

// The bands.
const (
	OverHalf Clock = iota
	OverQuarter
	OverTenth
	UnderTenth
	Untimed
)

func (c Clock) String() string { return [...]string{"half", "quarter", "tenth", "less", "untimed"}[c] }
