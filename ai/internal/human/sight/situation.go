// Package sight lists what a person notices at the board, as questions for the
// networks of package human. Any change to a trait needs the networks fitted again.
package sight

import (
	"slices"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/tactics"
)

// A Situation is a position together with what a player remembers of the game.
type Situation struct {
	Position chess.Position

	recent  [6]turn  // the latest first: theirs, ours, theirs, and so on
	earlier []uint64 // the hashes of the positions that could still recur
}

// A turn is an earlier move. It is zero if that is not known.
type turn struct {
	before chess.Position
	move   chess.Move
	took   chess.Role
}

func (t *turn) known() bool { return t.move != chess.NoMove }

// A Player is whoever is to move.
type Player struct {
	Rating int
	Clock  Clock
}

// A Clock is the time that a player has. It is zero in an untimed game.
type Clock struct{ Left, Increment, Opponent time.Duration }

// Timed reports whether there is a clock at all.
func (c Clock) Timed() bool { return c != Clock{} }

// Play advances the situation by a legal move.
func (s *Situation) Play(move chess.Move) {
	copy(s.recent[1:], s.recent[:])
	s.recent[0] = turn{}
	if move != chess.NullMove {
		s.recent[0] = turn{s.Position, move, tactics.Captured(&s.Position, move)}
	}
	// Clipping keeps a copy of the situation from sharing the new element.
	s.earlier = append(slices.Clip(s.earlier), s.Position.Hash())
	s.Position.Make(move)
	if s.Position.HalfMoves() == 0 {
		s.earlier = nil
	}
}

// IsRecapture reports whether move takes the piece that has just captured.
func (s *Situation) IsRecapture(move chess.Move) bool {
	return s.recent[0].took != chess.NoRole && move.To() == s.recent[0].move.To()
}

// guessLastMove fills in the last move of a position that came without one, as a
// person would: if the fifty-move count is fresh and a piece stands to be taken, it
// has probably just captured.
func (s *Situation) guessLastMove(moves []chess.Move) {
	pos := &s.Position
	if s.recent[0].known() || pos.HalfMoves() > 0 {
		return
	}
	loot := dangerTo(pos, tactics.Hanging(pos, pos.Turn().Other())).gravest
	if i := slices.IndexFunc(moves, func(move chess.Move) bool { return loot.Has(move.To()) }); i >= 0 {
		// Little is read of their move but where it ended, so any move to that square will do.
		s.recent[0] = turn{*pos, moves[i], pos.At(moves[i].To()).Role()}
	}
}

// passedOver counts how many turns running the player has had this very move, and made another.
func (s *Situation) passedOver(move chess.Move) (turns int) {
	for i := 1; i < len(s.recent) && s.recent[i].known(); i += 2 {
		before := &s.recent[i].before
		if before.At(move.From()) != s.Position.At(move.From()) || before.At(move.To()) != s.Position.At(move.To()) || !before.IsLegal(move) {
			break
		}
		turns++
	}
	return turns
}

// arrivedAgo returns how many plies ago the piece on a square went there, or 0 if not lately.
func (s *Situation) arrivedAgo(square chess.Square) int {
	for i := range s.recent {
		if s.recent[i].known() && destination(s.recent[i].move) == square {
			return i + 1
		}
	}
	return 0
}
