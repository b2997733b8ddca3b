package reason

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/tactics"
)

// LongestCountedMate is the longest mate whose distance a short search gets right.
const LongestCountedMate = 5

// longestDraw is the most plies in which a drawing line is believed.
const longestDraw = 9

func (t *trial) allowedMate() Finding {
	if t.After.Mate >= 0 || t.refutation.searched == 0 {
		return Finding{}
	}
	f, plies := t.refutation.mate()
	f.Shapes = t.refutation.arrows(2)
	return t.allowed(f, plies)
}

func (t *trial) missedMate() Finding {
	if t.Before.Mate <= 0 || t.best.searched == 0 {
		return Finding{}
	}
	// Throwing a piece away matters more than overlooking a long mate.
	if t.Before.Mate > 2 && StandingAt(t.After.Chance) <= ClearlyWorse {
		f := t.material()
		if f.Motif != "" && !f.Missed {
			return f
		}
	}
	return t.missed(t.best.mate())
}

// mate counts a mate out only if the line reaches it.
func (l *line) mate() (f Finding, plies int) {
	end := &l.positions[l.searched]
	if l.searched%2 == 0 || l.searched >= 2*LongestCountedMate || !end.IsCheckmate() {
		return Finding{Motif: Mate, Form: MateAhead}, l.searched
	}
	return Finding{Motif: matingPattern(end), Form: MateShown}, l.searched
}

func matingPattern(pos *chess.Position) Motif {
	side := pos.Turn()
	king, checker := pos.King(side), pos.Checkers().First()
	open := chess.KingAttacks(king) &^ pos.ByColor(side)
	if open == 0 && pos.At(checker).Role() == chess.Knight {
		return SmotheredMate
	}
	if king.Rank() != backRank(side) || checker.Rank() != king.Rank() {
		return Mate
	}
	// Its own men alone must be what shuts the king in.
	for s := range chess.KingAttacks(king).All() {
		if s.Rank() != king.Rank() && (open.Has(s) || tactics.Attackers(pos, s, side.Other()) != 0) {
			return Mate
		}
	}
	return BackRankMate
}

// allowedDraw explains an advantage that the move turns into a forced draw.
func (t *trial) allowedDraw() Finding {
	if !t.After.Drawn {
		return Finding{}
	}
	l := t.refutation
	end, short := &l.positions[l.searched], l.searched <= longestDraw
	claim := t.Node.Claim().Reason
	switch {
	case short && end.IsStalemate():
		return t.allowed(Finding{Motif: Stalemate, Form: Stalemates}, l.searched)
	case claim == chess.FiftyMoves:
		return t.allowed(Finding{Motif: Draw, Form: FiftyMoves}, 0)
	case claim == chess.ThreefoldRepetition:
		return t.allowed(Finding{Motif: Draw, Form: Repetition}, 0)
	case short && !end.CanMate(chess.White) && !end.CanMate(chess.Black):
		return t.allowed(Finding{Motif: Draw, Form: NoMatingForce}, l.searched)
	case l.isPerpetual():
		return t.allowed(Finding{Motif: Draw, Form: PerpetualCheck}, l.searched)
	}
	return Finding{}
}

// missedDraw explains a worse position that the best line would have saved by force.
func (t *trial) missedDraw() Finding {
	l := t.best
	switch {
	case !t.Before.Drawn || l.searched == 0:
	case l.isPerpetual():
		return t.missed(Finding{Motif: Draw, Form: PerpetualCheck}, l.searched)
	case l.searched <= longestDraw && l.positions[l.searched].IsStalemate():
		return t.missed(Finding{Motif: Stalemate, Form: Stalemates}, l.searched)
	}
	return Finding{}
}

// isPerpetual reports whether the attacker checks until a position comes round again.
func (l *line) isPerpetual() bool {
	for i := 1; i <= l.searched; i += 2 {
		if !l.positions[i].InCheck() {
			return false
		}
	}
	return l.repeats()
}
