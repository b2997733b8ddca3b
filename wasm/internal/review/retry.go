package review

// retryPoints is the loss of winning chance from which a second try fails.
const retryPoints = 4

// Accepts reports whether a second try at ply, counted from 1, is good enough.
// after is the engine's line for the position that the try leads to.
func (r *Review) Accepts(ply int, after Line) bool {
	moves := r.Moves()
	if ply < 1 || ply > len(moves) || !moves[ply-1].Known {
		return false
	}
	side := moves[ply-1].Side
	return WinChance(r.lines[ply-1].Eval, side)-WinChance(after.Eval, side) < retryPoints
}
