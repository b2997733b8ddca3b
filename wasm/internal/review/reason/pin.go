package reason

import (
	"strings"

	"github.com/tabiya/tabiya/chess"
)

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
			spoils := l.spoils(end)
			if rest, ok := strings.CutPrefix(spoils, a(pos.At(sq).Role(), 1)); ok && (rest == "" || strings.HasPrefix(rest, " for")) {
				spoils = "it" + rest
			}
			k.effect = "pins " + the(pos, sq) + " to " + the(pos, shielded) + " and wins " + spoils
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
		pos := &l.positions[i+1]
		escapes := l.moves[j].To() == pinner && worth(pos, pinner) >= worth(pos, pinned)
		return !escapes && l.gain[l.endOfExchange(j)] > l.gain[i+1]
	}
	return l.collects(i, pinner, shielded)
}

// pinnedGuard: a capture pays only because the piece that should take back is pinned.
func pinnedGuard(l *line, i int) (tactic, bool) {
	if !l.paysOff(i) || l.takesOn(i+1, l.moves[i].To()) || value[l.mover(i)] < value[l.victim(i)] {
		return tactic{}, false
	}
	k, ok := guardsPinned(l, i)
	k.effect = "wins " + a(l.victim(i), 1) + " because " + k.effect
	return k, ok
}

// guardsPinned reports whether only pins protect the piece that moved at ply i.
func guardsPinned(l *line, i int) (tactic, bool) {
	to, pos := l.moves[i].To(), &l.positions[i+1]
	var k tactic
	for guard := range (l.guards(i) &^ pos.ByRole(chess.King)).All() {
		pinner, shielded, ok := pinOn(pos, guard)
		if !ok || pinner == to || chess.Between(pinner, shielded).Has(to) {
			return tactic{}, false
		}
		k = pinTactic(pos, pinner, guard, shielded)
		k.deed, k.effect = "exploit a pin", the(pos, guard)+" is pinned to "+the(pos, shielded)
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
