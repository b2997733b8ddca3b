package reason

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/tactics"
)

// threatens reports whether the piece on from would gain by taking on to, at a glance.
func threatens(pos *chess.Position, from, to chess.Square) bool {
	return valueAt(pos, to) > valueAt(pos, from) || tactics.Attackers(pos, to, pos.At(to).Color()) == 0
}

// collects returns the ply at which the piece on from, after ply i, goes on to
// take the piece on s where it stands. One pair of moves may come between.
func (l *line) collects(i int, from, s chess.Square) (ply int, ok bool) {
	j, taken := l.fate(s, i+1)
	return j, taken && j <= i+4 && l.moves[j].From() == from && l.moves[j].To() == s && !l.takesOn(i+1, from)
}

// dearest returns the most valuable of the pieces, or NoSquare for none.
func dearest(pos *chess.Position, pieces chess.Bitboard) chess.Square {
	for role := chess.King; role > chess.NoRole; role-- {
		if pieces&pos.ByRole(role) != 0 {
			return (pieces & pos.ByRole(role)).First()
		}
	}
	return chess.NoSquare
}

// twoTargets finds two of the given pieces, of which the one that moves at ply i takes one.
func (l *line) twoTargets(i int, targets chess.Bitboard, motif Motif, form Form) (k tactic, ok bool) {
	to, pos := l.moves[i].To(), &l.positions[i+1]
	for won := range targets.All() {
		j, collected := l.collects(i, to, won)
		// The piece may also sell itself for what it can get, or be given to block the check.
		sold := j == i+2 && l.moves[i+1].From() == won &&
			(l.victim(i+1) != chess.NoRole && valueAt(pos, won) > valueAt(pos, to) || pos.InCheck() && l.victim(i+1) == chess.NoRole)
		other := dearest(pos, targets&^won.Bitboard())
		if (collected || sold) && other != chess.NoSquare && (!ok || j < k.payoff) {
			k, ok = l.bearing(i, motif, form, to, other, won), true
			k.payoff = j
		}
	}
	return k, ok
}

// fork: a piece, from a safe square, threatens two pieces and takes one of them.
func fork(l *line, i int) (tactic, bool) {
	m, pos := l.moves[i], &l.positions[i+1]
	var targets chess.Bitboard
	for s := range (tactics.Targets(pos, m.To()) &^ pos.ByRole(chess.Pawn)).All() {
		hitsBack := tactics.Targets(pos, s).Has(m.To())
		if valueAt(pos, s) > valueAt(pos, m.To()) || threatens(pos, m.To(), s) && !hitsBack {
			targets |= s.Bitboard()
		}
	}
	if l.mover(i) == chess.King || !l.landsSafely(i) {
		return tactic{}, false
	}
	return l.twoTargets(i, targets, Fork, Forks)
}

// landsSafely reports whether the piece that moves at ply i is out of reach, or
// else defended and attacked by nothing cheaper.
func (l *line) landsSafely(i int) bool {
	to, pos := l.moves[i].To(), &l.positions[i+1]
	for guard := range l.guards(i).All() {
		if threatens(pos, guard, to) {
			return false
		}
	}
	return true
}

// doubleAttack: any other move that makes two threats with one piece, and
// carries one out. A target may be a pawn.
func doubleAttack(l *line, i int) (tactic, bool) {
	return l.twoTargets(i, l.newTargets(i), DoubleAttack, AttacksTwo)
}

// newTargets returns what the piece that moves at ply i checks, or puts in more danger than it was.
func (l *line) newTargets(i int) (targets chess.Bitboard) {
	if l.moves[i].IsCastling() {
		return 0
	}
	pos := &l.positions[i+1]
	for s := range tactics.Targets(pos, l.moves[i].To()).All() {
		if pos.At(s).Role() == chess.King || tactics.Threat(pos, s) > tactics.Threat(&l.positions[i], s) {
			targets |= s.Bitboard()
		}
	}
	return targets
}

// skewer: the moved piece drives a greater piece aside and takes the one behind.
func skewer(l *line, i int) (tactic, bool) {
	if i+2 >= len(l.moves) {
		return tactic{}, false
	}
	to, front, pos := l.moves[i].To(), l.moves[i+1].From(), &l.positions[i+1]
	rear := tactics.Behind(pos, to, front)
	if rear == chess.NoSquare || valueAt(pos, front) <= valueAt(pos, rear) || pos.At(rear).Role() == chess.Pawn ||
		!threatens(pos, to, front) {
		return tactic{}, false
	}
	k := l.bearing(i, Skewer, Skewers, to, front, rear)
	k.payoff = i + 2
	return k, l.takesOn(i+2, rear) && l.moves[i+2].From() == to && threatens(&l.positions[i+2], to, rear)
}

// discoveredAttack: the move unmasks another piece. Either that piece takes its
// target next, or it gives check while the moved piece does the taking.
func discoveredAttack(l *line, i int) (tactic, bool) {
	m, pos := l.moves[i], &l.positions[i+1]
	for from := range (pos.ByColor(l.attacker()) &^ m.To().Bitboard()).All() {
		for s := range (tactics.Targets(pos, from) &^ pos.ByRole(chess.Pawn)).All() {
			if !chess.Between(from, s).Has(m.From()) {
				continue
			}
			k := l.bearing(i, DiscoveredAttack, Unmasks, from, s)
			k.Pieces, k.payoff = piecesOn(pos, from, s), i+2
			if pos.At(s).Role() == chess.King {
				k.Form = UnmasksCheck
				if pos.Checkers().Count() > 1 {
					k.Motif = DoubleCheck
				}
				if l.victim(i+2) == chess.NoRole || l.profit(i) > l.profit(i+2) {
					k.payoff = i
				}
				return k, l.victim(k.payoff) != chess.NoRole
			}
			if l.takesOn(i+2, s) && l.moves[i+2].From() == from && l.moves[i+1].From() != s {
				return k, true
			}
		}
	}
	return tactic{}, false
}

// trappedPiece: after the move a piece is attacked, has no safe square, and falls.
func trappedPiece(l *line, i int) (tactic, bool) {
	pos := &l.positions[i+1]
	if pos.InCheck() {
		return tactic{}, false
	}
	candidates := tactics.Hanging(pos, l.defender()) &^ pos.ByRole(chess.Pawn)
	for s := range candidates.All() {
		pin, pinned := tactics.PinOn(pos, s)
		j, taken := l.fate(s, i+1)
		if !taken || pinned && pos.At(pin.Shielded).Role() >= chess.Queen || refuges(pos, s) != 0 {
			continue
		}
		k := l.bearing(i, TrappedPiece, Traps, dearest(pos, tactics.Attackers(pos, s, l.attacker())), s)
		if tactics.Targets(pos, l.moves[i].To()).Has(s) {
			k.source = l.moves[i].To()
		}
		k.payoff = j
		return k, true
	}
	return tactic{}, false
}

// refuges returns the squares that the piece on s can go to without loss.
func refuges(pos *chess.Position, s chess.Square) (safe chess.Bitboard) {
	for _, m := range pos.Moves() {
		if m.From() == s && tactics.Exchange(pos, m) >= 0 {
			safe |= m.To().Bitboard()
		}
	}
	return safe
}

// mateThreat: the move threatens mate in one, and material goes instead. A step
// out of check does not count, since the mate was there before it.
func mateThreat(l *line, i int) (tactic, bool) {
	mate := l.threatenedMate(i)
	if mate == chess.NoMove || l.victim(i+2) == chess.NoRole {
		return tactic{}, false
	}
	return tactic{
		Finding: Finding{Motif: MateThreat, Form: ThreatensMate, Threat: mate},
		payoff:  i + 2, source: mate.From(), targets: []chess.Square{mate.To()},
	}, true
}

// threatenedMate returns the mate in one that ply i newly threatens, or NoMove.
func (l *line) threatenedMate(i int) chess.Move {
	if l.positions[i].InCheck() || l.positions[i+1].InCheck() || MateInOne(&l.positions[i]) != chess.NoMove {
		return chess.NoMove
	}
	passed := l.positions[i+1].After(chess.NullMove)
	return MateInOne(&passed)
}

// MateInOne is a move that mates at once, or NoMove.
func MateInOne(pos *chess.Position) chess.Move {
	for _, m := range pos.Moves() {
		after := pos.After(m)
		if after.IsCheckmate() {
			return m
		}
	}
	return chess.NoMove
}
