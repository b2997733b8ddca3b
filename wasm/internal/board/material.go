package board

import "github.com/tabiya/tabiya/chess"

var pawnsWorth = [...]int{chess.Pawn: 1, chess.Knight: 3, chess.Bishop: 3, chess.Rook: 5, chess.Queen: 9}

// Surplus lists what side has won and not given back, from the queen down,
// and its lead in pawns, which is negative when it is behind. Comparing the
// two armies stays right after promotions and from any starting position.
func Surplus(position *chess.Position, side chess.Color) (won []chess.Role, lead int) {
	for role := chess.Queen; role >= chess.Pawn; role-- {
		more := position.Pieces(side, role).Count() - position.Pieces(side.Other(), role).Count()
		lead += more * pawnsWorth[role]
		for range more {
			won = append(won, role)
		}
	}
	return won, lead
}
