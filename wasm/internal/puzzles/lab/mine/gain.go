package mine

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/tactics"
)

// leastGain is the material, in pawns, that makes a puzzle's point.
const leastGain = 2

// gains counts the material won since start, for an engine's line from pos.
//
// Plain is what anyone can see once the line's first move is made: the solver is ahead,
// whatever can be taken back, and stays so for two more moves. It is zero if that is too
// little to end on. Promised is the most that the solver has after those two moves.
func gains(start, pos chess.Position, line []chess.Move) (plain, promised int) {
	const horizon = 5 // plies
	side := start.Turn()
	base := tactics.Balance(&start, side)
	var lead, most int
	for ply, move := range line[:min(len(line), horizon)] {
		pos.Make(move)
		if ply%2 == 1 {
			continue
		}
		balance := tactics.Balance(&pos, side)
		safe := balance - bestCapture(&pos)
		if ply == 0 {
			lead, most = safe, safe
		}
		lead, most = min(lead, balance), max(most, safe)
	}
	needed := leastGain
	if pos.Occupied() == pos.ByRole(chess.King)|pos.ByRole(chess.Pawn) {
		needed = 1 // a pawn decides a pawn ending
	}
	if lead < 1 || lead-base < needed {
		return 0, most - base
	}
	return lead - base, most - base
}

// bestCapture returns the most that the side to move wins by one exchange or promotion.
func bestCapture(pos *chess.Position) (profit int) {
	for _, move := range pos.AppendCaptures(nil) {
		profit = max(profit, tactics.Exchange(pos, move))
	}
	return profit
}
