package human

import (
	"math/rand/v2"
	"slices"

	"github.com/tabiya/tabiya/chess"
)

// overlooking ranks moves as someone would who has lost sight of some enemy pieces,
// like the bishop in the far corner. It returns nothing if all are in view, or if the
// position makes no sense without them.
func (m Model) overlooking(forgotten chess.Bitboard, s *Situation, moves []chess.Move, rating int) []Idea {
	pos := &s.Position
	if forgotten == 0 || pos.InCheck() {
		return nil
	}
	setup := pos.Setup()
	for square := range forgotten.All() {
		setup.Board[square] = chess.NoPiece
	}
	imagined, err := setup.Position()
	if err != nil || imagined.InCheck() {
		return nil
	}
	moves = slices.DeleteFunc(slices.Clone(moves), func(move chess.Move) bool {
		return !imagined.IsLegal(move) || risksQueen(pos, move)
	})
	// It still knows who is ahead, and that the ending has not begun.
	seen, actual := survey(&Situation{Position: imagined, theirMove: s.theirMove, ownMove: s.ownMove}), survey(s)
	seen.phase, seen.lead = actual.phase, actual.lead
	return m.rank(&seen, moves, rating)
}

// blindSpots picks enemy pieces to forget, each with the given percentage chance.
// None is forgotten in the middle of an exchange, or in a position seen afresh; nor is
// one that has just moved or is under attack.
func blindSpots(s *Situation, chance int, random *rand.Rand) (forgotten chess.Bitboard) {
	if s.justLost != chess.NoRole || s.theirMove == chess.NoMove {
		return 0
	}
	pos := &s.Position
	us := pos.Turn()
	for square := range (pos.ByColor(us.Other()) &^ pos.ByRole(chess.Pawn) &^ pos.ByRole(chess.King)).All() {
		justMoved := square == destination(s.theirMove)
		attacked := pos.Attackers(square, pos.Occupied())&pos.ByColor(us) != 0
		if !justMoved && !attacked && random.IntN(100) < chance {
			forgotten |= square.Bitboard()
		}
	}
	return forgotten
}

// risksQueen reports whether a move puts the queen where she can be won. However
// careless, people look twice before they move her.
func risksQueen(pos *chess.Position, move chess.Move) bool {
	if pos.At(move.From()).Role() != chess.Queen {
		return false
	}
	after := pos.After(move)
	return risk(&after, move.To()) > worth[captured(pos, move)]
}
