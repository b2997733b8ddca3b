package reason

import "github.com/tabiya/tabiya/chess"

// lastKeyPly is the latest ply at which a tactic may strike: after two forcing
// moves of preparation, a sentence cannot carry any more.
const lastKeyPly = 4

// A tactic is a pattern on the board that a line turns into material.
type tactic struct {
	motif   Motif
	ply     int            // of the key move
	name    string         // "a fork"
	deed    string         // instead of a name, where a verb reads better: "trap the queen"
	effect  string         // what the key move does: "attacks the king and the rook on a8"
	source  chess.Square   // the piece that does the damage
	targets []chess.Square // what it bears on
}

// A pattern looks for one motif with its key move at ply i.
type pattern func(l *line, i int) (tactic, bool)

// patterns are in order of precedence, for a move that does several things.
var patterns = []pattern{
	pinnedGuard, discoveredAttack, fork, skewer, pin, removedDefender, deflection, mateThreat, trappedPiece,
}

// findTactic returns the first tactic that the attacker can force.
func findTactic(l *line) (tactic, bool) {
	total, _ := l.winnings()
	for i := 0; i <= lastKeyPly && i < l.searched; i += 2 {
		for _, match := range patterns {
			if k, ok := match(l, i); ok {
				k.ply = i
				return k, true
			}
		}
		// Once the material is in hand, later patterns are not what won it.
		if !l.isForcing(i) || i+2 > len(l.moves) || 2*min(l.gain[i+1], l.gain[i+2]) > total+1 ||
			l.moves[i].Promotion() != chess.NoRole {
			break
		}
	}
	return tactic{}, false
}

// describe finishes a sentence that has named the tactic.
func (k tactic) describe(l *line) string {
	if k.ply == 0 {
		return ": " + l.san(0) + " " + k.effect + "."
	}
	return ": after " + l.notation(k.ply) + ", " + l.san(k.ply) + " " + k.effect + "."
}

// shapes draws the moves up to the key one. The threats it makes are drawn
// only when it comes first, while the pieces still stand where they are meant.
func (k tactic) shapes(l *line) []chess.Shape {
	shapes := l.arrows(k.ply)
	if k.ply == 0 {
		for _, sq := range k.targets {
			shapes = append(shapes, chess.Shape{From: k.source, To: sq, Brush: chess.Yellow})
		}
	}
	return shapes
}

// collects reports whether the piece on from, after ply i, goes on to take the
// piece on sq where it stands, at a profit. One exchange of moves may intervene.
func (l *line) collects(i int, from, sq chess.Square) bool {
	j, taken := l.fate(sq, i+1)
	return taken && l.moves[j].From() == from && l.moves[j].To() == sq && !l.takesOn(i+1, from) && l.paysOff(j)
}

// fork: the moved piece threatens two pieces, and takes one of them.
func fork(l *line, i int) (tactic, bool) {
	m, pos := l.moves[i], &l.positions[i+1]
	if m.IsCastling() {
		return tactic{}, false
	}
	fresh := targets(pos, m.To()) &^ targets(&l.positions[i], m.From()) &^ pos.ByRole(chess.Pawn)
	for won := range fresh.All() {
		// The piece may also sell itself for the forker.
		j, taken := l.fate(won, i+1)
		if !l.collects(i, m.To(), won) && (!taken || j != i+2 || !l.takesOn(i+1, m.To()) ||
			l.moves[i+1].From() != won || l.kept(j+1) <= max(l.gain[i+1], 0) || !l.paysOff(j)) {
			continue
		}
		other := chess.NoSquare
		for sq := range (fresh &^ won.Bitboard()).All() {
			if threatens(pos, m.To(), sq) && (other == chess.NoSquare || worth(pos, sq) > worth(pos, other)) {
				other = sq
			}
		}
		if other != chess.NoSquare {
			k := tactic{
				motif: Fork, name: "a fork", effect: "attacks both " + the(pos, other) + " and " + the(pos, won),
				source: m.To(), targets: []chess.Square{other, won},
			}
			// When the square looks guarded, the pin is what the player did not see.
			if pin, ok := guardsPinned(l, i); ok {
				k.motif, k.deed = pin.motif, pin.deed
				k.effect += ", and " + pin.effect
			}
			return k, true
		}
	}
	return tactic{}, false
}

// skewer: the moved piece drives a greater piece aside and takes the one behind.
func skewer(l *line, i int) (tactic, bool) {
	m, pos := l.moves[i], &l.positions[i+1]
	if m.IsCastling() || i+1 >= l.searched {
		return tactic{}, false
	}
	front := l.moves[i+1].From()
	rear, ok := behind(pos, m.To(), front)
	if !ok || worth(pos, front) <= worth(pos, rear) || pos.At(rear).Role() == chess.Pawn ||
		!threatens(pos, m.To(), front) || !l.takesOn(i+2, rear) || !l.collects(i, m.To(), rear) {
		return tactic{}, false
	}
	return tactic{
		motif: Skewer, name: "a skewer",
		effect: "attacks " + the(pos, front) + " and wins " + the(pos, rear) + " behind it",
		source: m.To(), targets: []chess.Square{front, rear},
	}, true
}

// discoveredAttack: the move unmasks another piece. Either that piece takes its
// target, or it gives check while the moved piece does the taking.
func discoveredAttack(l *line, i int) (tactic, bool) {
	m, pos := l.moves[i], &l.positions[i+1]
	if m.IsCastling() {
		return tactic{}, false
	}
	for from := range (pos.ByColor(l.attacker()) &^ m.To().Bitboard()).All() {
		for sq := range (targets(pos, from) &^ pos.ByRole(chess.Pawn)).All() {
			if !chess.Between(from, sq).Has(m.From()) {
				continue
			}
			k := tactic{motif: DiscoveredAttack, source: from, targets: []chess.Square{sq}}
			if pos.At(sq).Role() != chess.King {
				if l.collects(i, from, sq) {
					k.name, k.effect = "a discovered attack", "unmasks "+the(pos, from)+", which attacks "+the(pos, sq)
					return k, true
				}
			} else if l.paysOff(i) || l.paysOff(i+2) && l.moves[i+2].From() == m.To() {
				_, end := l.winnings()
				k.name, k.effect = "a discovered check", "unmasks "+the(pos, from)+" and wins "+l.spoils(end)
				return k, true
			}
		}
	}
	return tactic{}, false
}

// trappedPiece: the move attacks a piece that has no safe square, and it falls.
func trappedPiece(l *line, i int) (tactic, bool) {
	m, pos := l.moves[i], &l.positions[i+1]
	if m.IsCastling() || pos.InCheck() {
		return tactic{}, false
	}
	for sq := range (targets(pos, m.To()) &^ pos.ByRole(chess.Pawn)).All() {
		_, _, pinned := pinOn(pos, sq)
		if j, taken := l.fate(sq, i+1); !taken || pinned || !threatens(pos, m.To(), sq) || canFlee(pos, sq) ||
			!l.paysOff(j) {
			continue
		}
		return tactic{
			motif: TrappedPiece, deed: "trap the " + pos.At(sq).Role().String(),
			effect: "attacks it on " + sq.String() + ", and it has no safe square",
			source: m.To(), targets: []chess.Square{sq},
		}, true
	}
	return tactic{}, false
}

func canFlee(pos *chess.Position, sq chess.Square) bool {
	for _, m := range pos.Moves() {
		if m.From() == sq && profit(pos, m) >= 0 {
			return true
		}
	}
	return false
}

// mateThreat: a quiet move threatens mate in one, and material goes instead.
func mateThreat(l *line, i int) (tactic, bool) {
	pos := &l.positions[i+1]
	if pos.InCheck() || !l.paysOff(i+2) || l.kept(i+1) > 1 {
		return tactic{}, false
	}
	idle := pos.After(chess.NullMove)
	mate, ok := mateInOne(&idle)
	if !ok {
		return tactic{}, false
	}
	_, end := l.winnings()
	return tactic{
		motif: MateThreat, deed: "threaten mate",
		effect: "prepares " + idle.SAN(mate) + ", and stopping that costs " + l.spoils(end),
		source: mate.From(), targets: []chess.Square{mate.To()},
	}, true
}
