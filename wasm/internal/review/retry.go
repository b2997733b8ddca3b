package review

import "github.com/tabiya/tabiya/chess"

// retryPoints is the loss of winning chance from which a second try fails.
const retryPoints = 4

// Accepts reports whether a second try at ply, counted from 1, is good enough.
// after is the engine's line for the position that the try leads to.
func (r *Review) Accepts(ply int, after Line) bool {
	moves := r.Moves()
	if ply < 1 || ply > len(moves) || !moves[ply-1].Known {
		return false
	}
	return isGoodEnough(moves[ply-1].Side, r.lines[ply-1], after)
}

func isGoodEnough(side chess.Color, best, other Line) bool {
	return WinChance(best.Eval, side)-WinChance(other.Eval, side) < retryPoints && byMates(best.Eval, other.Eval, side) == None
}
