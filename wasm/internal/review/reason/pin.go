package reason

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/tactics"
)

// pin: the move pins a piece, or attacks one that is pinned, and it falls.
func pin(l *line, i int) (tactic, bool) {
	to, pos := l.moves[i].To(), &l.positions[i+1]
	if pos.InCheck() {
		return tactic{}, false
	}
	for s := range (tactics.Targets(pos, to) &^ pos.ByRole(chess.Pawn)).All() {
		p, pinned := tactics.PinOn(pos, s)
		if !pinned {
			continue
		}
		k := l.pinTactic(i, p, AttacksPinned)
		if p.Pinner == to {
			k.Form = Pins
		}
		payoff, ok := l.winsPinned(i, p)
		if ok {
			k.payoff = payoff
			return k, true
		}
	}
	return tactic{}, false
}

// winsPinned returns the ply at which the pin that stands after ply i pays: the
// pinned piece falls on the line of the pin, or leaves it and the other does.
func (l *line) winsPinned(i int, p tactics.Pin) (ply int, ok bool) {
	ray := chess.Between(p.Pinner, p.Shielded) | p.Pinner.Bitboard()
	j, taken := l.fate(p.Pinned, i+1)
	if !taken || !ray.Has(l.moves[j].To()) {
		return l.collects(i, p.Pinner, p.Shielded)
	}
	// Taking the pinner in an even trade is an escape.
	pos := &l.positions[i+1]
	escapes := l.moves[j].To() == p.Pinner && valueAt(pos, p.Pinner) >= valueAt(pos, p.Pinned)
	return j, !escapes && l.gain[l.endOfExchange(j)] > l.gain[i+1]
}

// pinnedGuard: a capture pays only because every piece that should take back is pinned.
func pinnedGuard(l *line, i int) (k tactic, ok bool) {
	to, pos := l.moves[i].To(), &l.positions[i+1]
	if l.victim(i) == chess.NoRole || l.takesOn(i+1, to) || tactics.Value(l.mover(i)) < tactics.Value(l.victim(i)) {
		return tactic{}, false
	}
	for guard := range (l.guards(i) &^ pos.ByRole(chess.King)).All() {
		p, pinned := tactics.PinOn(pos, guard)
		if !pinned || p.Pinner == to || chess.Between(p.Pinner, p.Shielded).Has(to) {
			return tactic{}, false
		}
		k, ok = l.pinTactic(i, p, GuardIsPinned), true
	}
	k.payoff = i
	return k, ok
}

func (l *line) pinTactic(i int, p tactics.Pin, form Form) tactic {
	k := l.bearing(i, RelativePin, form, p.Pinner, p.Pinned, p.Shielded)
	if k.Pieces[1].Role == chess.King {
		k.Motif = Pin
	}
	return k
}
