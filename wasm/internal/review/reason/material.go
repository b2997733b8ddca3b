package reason

import (
	"slices"

	"github.com/tabiya/tabiya/chess"
)

// material weighs what the move gives away against what it fails to win, and
// explains the greater.
func (t *trial) material() Reason {
	taken := t.played.gain[1]
	if t.isTrade() {
		t.refutation.open(t.played.positions[0])
		taken = 0
	}
	lost, _ := t.refutation.winnings()
	won, _ := t.best.winnings()

	// Material counts only if the other line does not come to much the same.
	cost := t.best.outcome() - taken + max(lost, t.refutation.outcome())
	missed := won - taken + min(t.refutation.outcome(), 0)
	switch {
	case lost > 0 && 2*cost > lost && lost >= missed:
		return t.lostMaterial()
	case won > 0 && 2*missed > won:
		return t.missedMaterial()
	}
	return Reason{}
}

// isTrade reports whether the move is a capture that the refutation takes back.
func (t *trial) isTrade() bool {
	return t.played.victim(0) != chess.NoRole && t.refutation.takesOn(0, t.Node.Move().To())
}

func (t *trial) lostMaterial() Reason {
	l := t.refutation
	if r := t.lostAtOnce(); r.Motif != "" {
		return r
	}
	if k, ok := findTactic(l); ok {
		text := "This allows " + k.name
		switch {
		case k.motif == TrappedPiece:
			text = "This gets the " + l.positions[k.ply].At(k.targets[0]).Role().String() + " trapped"
		case slices.Contains(k.targets, t.Node.Move().To()):
			text = "This walks into " + k.name
		}
		return Reason{Motif: k.motif, Text: text + k.describe(l), Shapes: k.shapes(l)}
	}
	if i, ok := l.promotion(); ok {
		text := "This lets " + l.promotingPawn(i) + " promote" + l.route(i) + "."
		return Reason{Motif: Promotion, Text: text, Shapes: l.arrows(min(i, lastKeyPly))}
	}
	lost, end := l.winnings()
	text := "This loses " + l.spoils(end) + " after " + l.notation(end)
	if lost == 1 {
		text += ", and " + t.verdict()
	}
	return Reason{Motif: Material, Text: text + ".", Shapes: l.arrows(min(end-1, 2))}
}

// lostAtOnce explains material that goes to the very first capture.
func (t *trial) lostAtOnce() Reason {
	l := t.refutation
	end, ok := l.winsOnFirstSquare()
	if !ok {
		return Reason{}
	}
	m, after := l.moves[0], &l.positions[0]
	victim, square, reply := l.victim(0).String(), m.To().String(), l.san(0)
	moved := m.To() == t.Node.Move().To()
	free := l.isFree(0) && !t.isTrade()

	r := Reason{Motif: Exchange}
	if free && l.victim(0) != chess.Pawn {
		r.Motif = HangingPiece
	} else if free {
		r.Motif = Material
	}
	switch before := &t.played.positions[0]; {
	case free && moved:
		r.Text = "This puts the " + victim + " on " + square + ", where " + reply + " takes it for nothing."
	case t.isTrade() && l.guards(0) == 0:
		r.Text = "This gives up " + l.spoils(end) + ": " + reply + " takes back."
	case chess.Between(m.From(), m.To()).Has(t.Node.Move().From()):
		r.Text = "This opens a line to " + the(after, m.To()) + ": " + reply + " wins " + l.spoils(end) + "."
	case free && attackers(before, m.To(), t.player) != 0:
		r.Text = "This takes the guard off " + the(after, m.To()) + ": " + reply + " wins it."
	case free:
		r.Text = "This leaves " + the(after, m.To()) + " undefended: " + reply + " wins it."
	case value[l.mover(0)] < value[l.victim(0)] && !t.isTrade():
		r.Text = "This leaves " + the(after, m.To()) + " open to " + the(after, m.From()) + ": " +
			reply + " wins " + l.spoils(end) + "."
	case end > 1:
		r.Text = "This loses " + l.spoils(end) + " in the exchange on " + square + ": " + l.notation(end) + "."
	default:
		return Reason{}
	}
	return r
}

func (t *trial) missedMaterial() Reason {
	l := t.best
	r := Reason{Motif: Material, Missed: true}
	_, end := l.winnings()
	first, atOnce := l.winsOnFirstSquare()
	k, isTactic := findTactic(l)
	promotion, promotes := l.promotion()
	switch square := l.moves[0].To(); {
	case atOnce && t.played.takesOn(0, square):
		r.Motif, r.Text = Exchange, "This takes with the wrong piece: "+l.san(0)+" wins "+l.spoils(first)+"."
	case atOnce && t.opponentTookOn(square):
		r.Text = "This fails to take back on " + square.String() + " with " + l.san(0) + "."
	case atOnce && l.isFree(0):
		r.Text = "This misses a free " + l.victim(0).String() + ": " + l.san(0) + " takes it for nothing."
		if l.victim(0) != chess.Pawn {
			r.Motif = HangingPiece
		}
	case isTactic:
		r.Motif, r.Text = k.motif, "This misses "+k.name+k.describe(l)
	case promotes:
		r.Motif, r.Text = Promotion, "This misses the chance to promote "+l.promotingPawn(promotion)+l.route(promotion)+"."
	default:
		r.Text = "This misses " + l.notation(end) + ", which wins " + l.spoils(end) + "."
	}
	return r
}

// opponentTookOn reports whether the move before the bad one captured on sq.
func (t *trial) opponentTookOn(sq chess.Square) bool {
	previous := t.Node.Parent()
	if previous.Parent() == nil || previous.Move() == chess.NullMove {
		return false
	}
	pos := previous.Parent().Position()
	return previous.Move().To() == sq && pos.IsCapture(previous.Move())
}
