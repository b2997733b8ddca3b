package reason

import (
	"slices"

	"github.com/tabiya/tabiya/chess"
)

// material weighs what the move gives away against what it fails to win, and
// explains the greater. Either counts only if the other line does not come to
// much the same.
func (t *trial) material() Reason {
	l, taken := t.refutation, t.played.gain[1]
	l.open(l.positions[0])
	net := taken - l.outcome()
	won, _ := t.best.winnings()
	missed := won - max(net, taken)
	if t.isTrade() {
		missed = won - max(net, 0)
	}

	// The loss is counted from after the move if that is a fair picture, and
	// otherwise with the move's own capture set against it.
	for _, credit := range []int{0, taken} {
		if credit > 0 {
			l.open(t.played.positions[0])
		} else if t.isTrade() {
			continue
		}
		lost, _ := l.winnings()
		cost := t.best.outcome() - taken + credit + max(lost, l.outcome())
		if lost > 0 && 2*cost >= lost && lost >= missed {
			return t.lostMaterial()
		}
	}
	if won > 0 && 2*missed > won {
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
	lost, end := l.winnings()
	r := t.lostAtOnce()
	if r.Motif == "" {
		if k, ok := findTactic(l); ok {
			return Reason{Motif: k.motif, Text: t.allows(k) + k.describe(l), Shapes: k.shapes(l)}
		}
		if i, ok := l.promotion(horizon); ok {
			return letsPromote(l, i)
		}
		r = Reason{Motif: Material, Text: "This loses " + l.spoils(end) + " after " + l.summary(end)}
		r.Shapes = l.arrows(min(end-1, 2))
	}
	if lost == 1 { // a pawn alone does not say how bad it is
		r.Text += ", and " + t.verdict()
	}
	r.Text += "."
	return r
}

// allows opens a sentence about a tactic for the opponent.
func (t *trial) allows(k tactic) string {
	switch {
	case k.deed != "":
		return "This lets " + title(t.player.Other()) + " " + k.deed
	case k.motif != Deflection && slices.Contains(k.targets, t.Node.Move().To()):
		return "This walks into " + k.name
	}
	return "This allows " + k.name
}

// lostAtOnce explains material that goes to the very first capture. The
// sentence is left open.
func (t *trial) lostAtOnce() Reason {
	l := t.refutation
	end, ok := l.winsOnFirstSquare()
	if !ok {
		return Reason{}
	}
	m, before, after := l.moves[0], &t.played.positions[0], &l.positions[0]
	if m.IsEnPassant() {
		return Reason{Motif: Material, Text: "This loses the pawn to " + l.san(0) + ", en passant"}
	}
	victim, free := the(after, m.To()), l.isFree(0)
	cheaply := value[l.mover(0)] < value[l.victim(0)]
	wins := ": " + l.san(0) + " wins it"
	if end > 1 {
		wins += " for " + a(l.mover(0), 1)
	}

	r := Reason{Motif: Exchange}
	if free && !t.isTrade() {
		r.Motif = hanging(l.victim(0))
	}
	switch {
	case end > 2 || end == 2 && !cheaply:
		r.Text = "This loses " + l.spoils(end) + " in the exchange on " + m.To().String() + ": " + l.notation(end)
	case t.isTrade():
		r.Text = "This gives up " + l.spoils(end) + ": " + l.san(0) + " simply takes back"
	case !free && !cheaply:
		r.Text = "This leaves " + victim + " short of defenders" + wins
	case before.At(m.To()) != after.At(m.To()):
		r.Text = "This puts the " + l.victim(0).String() + " where " + the(after, m.From()) + " can take it"
		if free {
			r.Text += " for nothing"
		}
	case chess.Between(m.From(), m.To()).Has(t.Node.Move().From()):
		r.Text = "This exposes " + victim + " to " + the(after, m.From()) + wins
	case cheaply:
		r.Text = "This ignores the threat to " + victim + wins
	case attackers(before, m.To(), t.player).Has(t.Node.Move().From()):
		r.Text = "This stops defending " + victim + wins
	default:
		r.Text = "This leaves " + victim + " undefended" + wins
	}
	return r
}

// hanging is the motif for taking an undefended piece; a pawn is not a piece.
func hanging(r chess.Role) Motif {
	if r == chess.Pawn {
		return Material
	}
	return HangingPiece
}

func (t *trial) missedMaterial() Reason {
	l := t.best
	r := Reason{Motif: Material, Missed: true}
	_, end := l.winnings()
	first, atOnce := l.winsOnFirstSquare()
	k, isTactic := findTactic(l)
	promotion, promotes := l.promotion(horizon)
	switch square := l.moves[0].To(); {
	case atOnce && t.played.takesOn(0, square):
		r.Motif, r.Text = Exchange, "This takes with the wrong piece: "+l.san(0)+" wins "+l.spoils(first)+"."
	case atOnce && t.opponentTookOn(square):
		r.Text = "This fails to take back on " + square.String() + " with " + l.san(0) + "."
	case atOnce && l.isFree(0):
		r.Motif = hanging(l.victim(0))
		r.Text = "This misses a free " + l.victim(0).String() + ": " + l.san(0) + " takes it for nothing."
	case isTactic && k.deed != "":
		r.Motif, r.Text = k.motif, "This misses the chance to "+k.deed+k.describe(l)
	case isTactic:
		r.Motif, r.Text = k.motif, "This misses "+k.name+k.describe(l)
	case promotes:
		r.Motif = Promotion
		r.Text = "This misses the chance to promote " + l.promotingPawn(promotion) + ": " + l.notation(promotion+1) + "."
	default:
		r.Text = "This misses " + l.summary(end) + ", which wins " + l.spoils(end) + "."
	}
	return r
}

// pawnRun explains a pawn that gets through beyond the horizon for material.
func (t *trial) pawnRun() Reason {
	l := t.refutation
	l.open(l.positions[0])
	i, ok := l.promotion(l.searched)
	if !ok || t.After.Chance >= clearlyWorse || t.best.gain[len(t.best.moves)] < -value[chess.Knight] {
		return Reason{}
	}
	return letsPromote(l, i)
}

func letsPromote(l *line, i int) Reason {
	text := "This lets " + l.promotingPawn(i)
	if i > lastKeyPly {
		return Reason{Motif: PawnRun, Text: text + " run through, starting with " + l.san(0) + "."}
	}
	return Reason{Motif: Promotion, Text: text + " promote: " + l.notation(i+1) + ".", Shapes: l.arrows(i)}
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
