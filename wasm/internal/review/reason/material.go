package reason

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/tactics"
)

// materialOrPosition chooses between the two where no more than a pawn is at stake.
func (t *trial) materialOrPosition() Finding {
	material := t.material()
	if t.cost() >= 2 {
		return material
	}
	positional, weight := t.positional()
	if material.Motif != "" && pawnWeight(material) > weight {
		return material
	}
	return t.withPawn(positional)
}

// pawnWeight is what a pawn counts for against a positional reason: much when it
// falls at once or to a tactic, and little at the end of a long line.
func pawnWeight(f Finding) int {
	switch {
	case len(f.Line) <= 3 || f.Motif != Material || f.Spoils.Pieces[chess.Pawn] != 1:
		return 200
	case len(f.Line) <= 6:
		return 100
	}
	return 40
}

// withPawn adds to a positional finding the pawn that changes hands in its line, if one does for good.
func (t *trial) withPawn(f Finding) Finding {
	l, winner := t.played, t.player.Other()
	if f.Missed {
		l, winner = t.best, t.player
	}
	end := len(f.Line)
	if end == 0 || t.cost() != 1 || l.gain[end] != l.net() {
		return f
	}
	spoils := l.spoils(winner, 0, end)
	if spoils.Net == 1 && l.holds(end, l.settled) {
		f.Spoils, f.Besides = spoils, true
	}
	return f
}

// material weighs what the move gives away against what it fails to win, and
// explains the greater.
func (t *trial) material() Finding {
	if t.cost() <= 0 {
		return Finding{}
	}
	// What both the move and the best one take is neither lost nor missed.
	shared := 0
	if !t.isTrade() && t.best.net() >= t.played.gain[1] {
		shared = t.played.gain[1]
	}
	lost, missed := shared-t.played.net(), t.best.net()-shared
	if lost >= missed {
		return t.lostMaterial(min(shared, 1))
	}
	return t.missedMaterial()
}

// isTrade reports whether the move is a capture that the refutation takes back.
func (t *trial) isTrade() bool {
	return t.played.victim(0) != chess.NoRole && t.played.takesOn(1, t.Node.Move().To())
}

// lostMaterial counts the loss from the position after so many plies of the played line.
func (t *trial) lostMaterial(since int) Finding {
	l, settled := t.refutation, t.played.settled
	k := l.mainTactic(settled - 1)
	if k.Form == firstCapture {
		k.Motif, k.Form = t.howItHung(k.Key)
	}
	k.Shapes = k.shapes(l)
	// A third of the loss may go untold, to keep the line short.
	end := t.played.shortest(k.shown()+1, settled, -t.played.net()/3)
	if since > 0 {
		end = 1 + l.shortest(k.shown(), settled-1, l.gain[settled-1]/3)
	}
	f := t.allowed(k.Finding, end-1)
	f.Spoils = t.played.spoils(t.player.Other(), since, end)
	return t.withOther(f, t.best)
}

func (t *trial) missedMaterial() Finding {
	l := t.best
	k := l.mainTactic(l.settled)
	if k.Form == firstCapture {
		k.Motif, k.Form = t.whatWasLeft(k.Key)
	}
	end := l.shortest(k.shown(), l.settled, l.net()/3)
	f := t.missed(k.Finding, end)
	f.Spoils = l.spoils(t.player, 0, end)
	return t.withOther(f, t.played)
}

// withOther adds the other line, where the finding's own is far from the whole cost.
func (t *trial) withOther(f Finding, other *line) Finding {
	if abs(other.net()) > 1 && f.Spoils.Since == 0 {
		end := other.shortest(1, other.settled, 0)
		f.Other, f.OtherSpoils = other.moves[:end], other.spoils(t.player, 0, end)
	}
	return f
}

// atOnce returns the line in which the capture at ply i is made first.
func (l *line) atOnce(i int) *line { return replay(l.positions[0], l.moves[i:i+1]) }

// howItHung tells what the move did to the piece that ply i of the refutation takes.
func (t *trial) howItHung(i int) (Motif, Form) {
	l := t.refutation.atOnce(i)
	capture, before, left := l.moves[0], &t.played.positions[0], t.Node.Move().From()
	free, cheaply := l.isFree(0), tactics.Value(l.mover(0)) < tactics.Value(l.victim(0))
	paidFor := t.isTrade() && tactics.Value(t.played.victim(0)) >= tactics.Value(l.victim(0))
	motif := Exchange
	if free && !paidFor {
		motif = hanging(l.victim(0), i)
	}
	switch {
	case capture.IsEnPassant():
		return Material, EnPassant
	case t.isTrade() && i == 0:
		return motif, BadCapture
	case !free && !cheaply:
		return motif, Outnumbered
	case before.At(capture.To()) != l.positions[0].At(capture.To()):
		return motif, PutEnPrise
	case chess.Between(capture.From(), capture.To()).Has(left):
		return motif, Exposed
	case cheaply:
		return motif, ThreatIgnored
	case tactics.Attackers(before, capture.To(), t.player).Has(left):
		return motif, GuardLeft
	}
	return motif, Undefended
}

// whatWasLeft tells what kind of capture ply i of the best line is.
func (t *trial) whatWasLeft(i int) (Motif, Form) {
	l := t.best.atOnce(i)
	square := l.moves[0].To()
	switch {
	case t.played.takesOn(0, square) && i > 0:
		return Material, TakesTooSoon
	case t.played.takesOn(0, square):
		return Exchange, WrongCapturer
	case t.opponentTookOn(square):
		return Material, NoRecapture
	case l.isFree(0):
		return hanging(l.victim(0), i), FreePiece
	}
	return Exchange, MaterialChanges
}

// hanging is the motif for taking an undefended piece at ply i. A pawn is not a
// piece, and there is more to a capture that has to wait.
func hanging(r chess.Role, i int) Motif {
	if r == chess.Pawn || i > 0 {
		return Material
	}
	return HangingPiece
}

// opponentTookOn reports whether the move before the bad one captured on s.
func (t *trial) opponentTookOn(s chess.Square) bool {
	previous := t.Node.Parent()
	if previous.Parent() == nil {
		return false
	}
	pos := previous.Parent().Position()
	return previous.Move().To() == s && pos.IsCapture(previous.Move())
}
