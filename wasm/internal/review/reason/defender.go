package reason

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/tactics"
)

// removedDefender: the move takes the only guard of a piece that falls next.
func removedDefender(l *line, i int) (tactic, bool) {
	guard := l.moves[i].To()
	if l.victim(i) == chess.NoRole || !l.takesOn(i+1, guard) {
		return tactic{}, false
	}
	return l.losesItsGuard(i, guard, RemovedDefender, TakesGuard)
}

// deflection: a forcing move drags away the only guard of a piece that falls next.
func deflection(l *line, i int) (tactic, bool) {
	if i+1 >= l.searched || !l.takesOn(i+1, l.moves[i].To()) && !l.positions[i+1].InCheck() {
		return tactic{}, false
	}
	motif := Deflection
	if tactics.Value(l.victim(i)) >= tactics.Value(chess.Knight) { // the guard had two pieces to look after
		motif = Overload
	}
	return l.losesItsGuard(i, l.moves[i+1].From(), motif, DrawsGuardAway)
}

// losesItsGuard finds the piece that the attacker takes for nothing at ply i+2,
// provided that before ply i guard alone had made it safe.
func (l *line) losesItsGuard(i int, guard chess.Square, motif Motif, form Form) (tactic, bool) {
	if !l.isFree(i+2) || l.victim(i+2) == chess.Pawn {
		return tactic{}, false
	}
	capture, pos := l.moves[i+2], &l.positions[i]
	s := capture.To()
	k := tactic{
		Finding: Finding{Motif: motif, Form: form, Pieces: piecesOn(pos, guard, s)},
		payoff:  i + 2, source: capture.From(), targets: []chess.Square{s},
	}
	return k, s != l.moves[i+1].To() && tactics.Attackers(pos, s, l.defender()) == guard.Bitboard() &&
		valueAt(&l.positions[i+2], capture.From()) >= valueAt(pos, s) && tactics.Threat(pos, s) == 0
}
