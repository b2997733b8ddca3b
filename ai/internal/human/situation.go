package human

import (
	"slices"

	"github.com/tabiya/tabiya/chess"
)

// A Situation is a position together with what a player remembers of the game.
type Situation struct {
	Position chess.Position

	theirMove, ownMove chess.Move // the last two moves, if they are known
	justLost           chess.Role // what theirMove captured
	earlier            []uint64   // the hashes of the positions that could still recur
}

// Play advances the situation by a legal move.
func (s *Situation) Play(move chess.Move) {
	s.ownMove, s.theirMove, s.justLost = s.theirMove, move, chess.NoRole
	if move == chess.NullMove {
		s.theirMove = chess.NoMove
	} else {
		s.justLost = captured(&s.Position, move)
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
	return s.justLost != chess.NoRole && move.To() == s.theirMove.To()
}

// guessed fills in the last move of a position that came without one, as a person
// would: if the fifty-move count is fresh and a piece stands to be taken, it has
// probably just captured.
func (s *Situation) guessed(moves []chess.Move) *Situation {
	pos := &s.Position
	if s.theirMove != chess.NoMove || pos.HalfMoves() > 0 {
		return s
	}
	loot := dangerTo(pos, pos.ByColor(pos.Turn().Other())).gravest
	i := slices.IndexFunc(moves, func(move chess.Move) bool { return loot.Has(move.To()) })
	if i < 0 {
		return s
	}
	// Only where their move ended is ever read, so any move to that square will do.
	return &Situation{Position: *pos, theirMove: moves[i], justLost: chess.Pawn}
}

// destination is where the moving piece lands: for castling, the king.
func destination(move chess.Move) chess.Square {
	if move.IsCastling() {
		king, _ := move.CastlingSquares()
		return king
	}
	return move.To()
}

func captured(pos *chess.Position, move chess.Move) chess.Role {
	switch {
	case move.IsEnPassant():
		return chess.Pawn
	case move.IsCastling():
		return chess.NoRole
	}
	return pos.At(move.To()).Role()
}
