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
	side := moves[ply-1].Side
	return WinChance(r.lines[ply-1].Eval, side)-WinChance(after.Eval, side) < retryPoints
}

// Decides settles a second try at ply without the engine, where it can: the
// best move, the game's move, and a move that ends the game. If decided is
// false, search the position after m for RetryNodes and ask Accepts.
func (r *Review) Decides(ply int, m chess.Move) (accepted, decided bool) {
	moves := r.Moves()
	if ply < 1 || ply > len(moves) {
		return false, true
	}
	verdict, parent := &moves[ply-1], r.studies[ply-1].node
	pos := parent.Position()
	switch {
	case !verdict.Known || !pos.IsLegal(m):
		return false, true
	case m == verdict.Best || m == verdict.Node.Move():
		return m == verdict.Best || verdict.Lost < retryPoints, true
	}
	if pos.Make(m); pos.IsCheckmate() {
		return true, true
	}
	if pos.IsStalemate() {
		return r.Accepts(ply, Line{}), true
	}
	return false, false
}
