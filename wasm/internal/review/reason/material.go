package reason

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/tactics"
)

// lonePawnLimit is the fall in the score, in centipawns, beyond which a pawn is not the main reason.
const lonePawnLimit = 260

// decisiveMaterial explains material that accounts for the fall in the score.
func (t *trial) decisiveMaterial() Finding {
	f := t.material()
	if t.cost() >= 2 {
		return f
	}
	// A lone pawn is the point only if it falls at once or to a tactic.
	direct := len(f.Line) <= 4 || f.Motif != Material
	if direct && t.Before.Centipawns-t.After.Centipawns <= lonePawnLimit {
		return f
	}
	return Finding{}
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

// slackFor is how much of a gain may go untold, to keep the line short.
func slackFor(gain int) int { return min(gain/4, 1) }

// lostMaterial counts the loss from the position after so many plies of the played line.
func (t *trial) lostMaterial(since int) Finding {
	l, settled := t.refutation, t.played.settled()
	end := t.played.shortest(settled, slackFor(-t.played.net()))
	if since > 0 {
		end = 1 + l.shortest(settled-1, slackFor(l.gain[settled-1]))
	}
	k := l.mainTactic(settled - 1)
	if k.Form == firstCapture {
		k.Motif, k.Form = t.howItHung()
	}
	if k.shown() >= end {
		end = settled
	}
	k.Shapes = k.shapes(l)
	f := t.allowed(k.Finding, end-1)
	f.Spoils = t.played.spoils(t.player.Other(), since, end)
	return t.withOther(f, t.best)
}

func (t *trial) missedMaterial() Finding {
	l := t.best
	k := l.mainTactic(l.settled())
	if k.Form == firstCapture {
		k.Motif, k.Form = t.whatWasLeft()
	}
	end := l.shortest(l.settled(), slackFor(l.net()))
	if k.shown() > end {
		end = l.settled()
	}
	f := t.missed(k.Finding, end)
	f.Spoils = l.spoils(t.player, 0, end)
	return t.withOther(f, t.played)
}

// withOther adds the other line, where the finding's own is far from the whole cost.
func (t *trial) withOther(f Finding, other *line) Finding {
	if abs(f.Spoils.Net-t.cost()) > 1 && other.net() != 0 && f.Spoils.Since == 0 {
		end := other.shortest(other.settled(), 0)
		f.Other, f.OtherSpoils = other.moves[:end], other.spoils(t.player, 0, end)
	}
	return f
}

// howItHung tells what the move did to the piece that the reply takes.
func (t *trial) howItHung() (Motif, Form) {
	l := t.refutation
	capture, before, left := l.moves[0], &t.played.positions[0], t.Node.Move().From()
	free, cheaply := l.isFree(0), tactics.Value(l.mover(0)) < tactics.Value(l.victim(0))
	motif := Exchange
	if free && !(t.isTrade() && tactics.Value(t.played.victim(0)) >= tactics.Value(l.victim(0))) {
		motif = hanging(l.victim(0))
	}
	switch {
	case capture.IsEnPassant():
		return Material, EnPassant
	case t.isTrade():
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

// whatWasLeft tells what kind of capture the best move is.
func (t *trial) whatWasLeft() (Motif, Form) {
	square := t.best.moves[0].To()
	switch {
	case t.played.takesOn(0, square):
		return Exchange, WrongCapturer
	case t.opponentTookOn(square):
		return Material, NoRecapture
	case t.best.isFree(0):
		return hanging(t.best.victim(0)), FreePiece
	}
	return Exchange, MaterialChanges
}

// hanging is the motif for taking an undefended piece; a pawn is not a piece.
func hanging(r chess.Role) Motif {
	if r == chess.Pawn {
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
