package board

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/tactics"
)

// Surplus lists what side has won and not given back, from the queen down,
// and its lead in pawns, which is negative when it is behind. Comparing the
// two armies stays right after promotions and from any starting position.
func Surplus(position *chess.Position, side chess.Color) (won []chess.Role, lead int) {
	for role := chess.Queen; role >= chess.Pawn; role-- {
		more := position.Pieces(side, role).Count() - position.Pieces(side.Other(), role).Count()
		for range more {
			won = append(won, role)
		}
	}
	return won, tactics.Balance(position, side)
}
