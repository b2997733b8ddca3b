package reason

import "github.com/tabiya/tabiya/chess"

// pin: the move pins a piece, or attacks one that is pinned, and it falls.
func pin(l *line, i int) (tactic, bool) {
	m, pos := l.moves[i], &l.positions[i+1]
	if m.IsCastling() || pos.InCheck() {
		return tactic{}, false
	}
	for sq := range (targets(pos, m.To()) &^ pos.ByRole(chess.Pawn)).All() {
		pinner, shielded, ok := pinOn(pos, sq)
		if !ok || !l.winsPinned(i, pinner, sq, shielded) {
			continue
		}
		k := pinTactic(pos, pinner, sq, shielded)
		if pinner == m.To() {
			_, end := l.winnings()
			k.effect = "pins " + the(pos, sq) + " to " + the(pos, shielded) + ", winning " + l.spoils(end)
		} else {
			k.effect = "attacks " + the(pos, sq) + ", which is pinned to " + the(pos, shielded)
		}
		return k, true
	}
	return tactic{}, false
}

// winsPinned reports whether the pin that stands after ply i costs material:
// the pinned piece falls on the line of the pin, or leaves it and the other does.
func (l *line) winsPinned(i int, pinner, pinned, shielded chess.Square) bool {
	ray := chess.Between(pinner, shielded) | pinner.Bitboard()
	if j, taken := l.fate(pinned, i+1); taken && ray.Has(l.moves[j].To()) && l.paysOff(j) {
		// Taking the pinner in an even trade is an escape.
		return l.gain[l.endOfExchange(j)] > l.gain[i+1]
	}
	return l.collects(i, pinner, shielded)
}

// pinnedGuard: a capture pays only because the piece that should take back is pinned.
func pinnedGuard(l *line, i int) (tactic, bool) {
	m, pos := l.moves[i], &l.positions[i+1]
	if !l.paysOff(i) || l.takesOn(i+1, m.To()) || value[l.mover(i)] < value[l.victim(i)] {
		return tactic{}, false
	}
	var k tactic
	for guard := range (l.guards(i) &^ pos.ByRole(chess.King)).All() {
		pinner, shielded, ok := pinOn(pos, guard)
		if !ok || pinner == m.To() || chess.Between(pinner, shielded).Has(m.To()) {
			return tactic{}, false
		}
		k = pinTactic(pos, pinner, guard, shielded)
		k.name = "a capture that uses a pin"
		k.effect = "wins " + a(l.victim(i), 1) + " because " + the(pos, guard) + " is pinned to " + the(pos, shielded)
	}
	return k, k.motif != ""
}

func pinTactic(pos *chess.Position, pinner, pinned, shielded chess.Square) tactic {
	k := tactic{motif: RelativePin, name: "a pin", source: pinner, targets: []chess.Square{pinned, shielded}}
	if pos.At(shielded).Role() == chess.King {
		k.motif = Pin
	}
	return k
}
