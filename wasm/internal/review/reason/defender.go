package reason

import "github.com/tabiya/tabiya/chess"

// removedDefender: the move takes the only guard of a piece that falls next.
func removedDefender(l *line, i int) (tactic, bool) {
	guard, pos := l.moves[i].To(), &l.positions[i]
	sq, ok := l.losesItsGuard(i, guard)
	if !ok || l.victim(i) == chess.NoRole || !l.takesOn(i+1, guard) {
		return tactic{}, false
	}
	return tactic{
		motif: RemovedDefender, deed: "remove a defender",
		effect: "takes the " + l.victim(i).String() + " that guards " + the(pos, sq) + ", and " + l.san(i+2) + " follows",
		source: l.moves[i+2].From(), targets: []chess.Square{sq},
	}, true
}

// deflection: a forcing move drags away the only guard of a piece that falls next.
func deflection(l *line, i int) (tactic, bool) {
	if i+1 >= l.searched {
		return tactic{}, false
	}
	guard, pos := l.moves[i+1].From(), &l.positions[i]
	sq, ok := l.losesItsGuard(i, guard)
	if !ok || !l.takesOn(i+1, l.moves[i].To()) && !l.positions[i+1].InCheck() {
		return tactic{}, false
	}
	k := tactic{
		motif: Deflection, name: "a deflection",
		effect: "draws " + the(pos, guard) + " away from " + the(pos, sq) + ", and " + l.san(i+2) + " follows",
		source: l.moves[i+2].From(), targets: []chess.Square{sq},
	}
	if value[l.victim(i)] >= value[chess.Knight] { // the guard had two pieces to look after
		k.motif, k.deed = Overload, "overload a defender"
	}
	return k, true
}

// losesItsGuard returns the piece that the attacker takes for nothing at ply
// i+2, provided that before ply i guard alone had made it safe.
func (l *line) losesItsGuard(i int, guard chess.Square) (chess.Square, bool) {
	if !l.paysOff(i+2) || !l.isFree(i+2) || l.victim(i+2) == chess.Pawn {
		return chess.NoSquare, false
	}
	capture, pos := l.moves[i+2], &l.positions[i]
	sq := capture.To()
	return sq, sq != l.moves[i+1].To() && attackers(pos, sq, l.defender()) == guard.Bitboard() &&
		attackers(pos, sq, l.attacker()).Has(capture.From()) && worth(pos, capture.From()) >= worth(pos, sq)
}
