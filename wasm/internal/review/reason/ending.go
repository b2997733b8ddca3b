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
	backRank := [...]chess.Rank{chess.White: 0, chess.Black: 7}[side]
	if king.Rank() != backRank || checker.Rank() != backRank {
		return Mate
	}
	// Its own men alone must be what shuts the king in.
	for s := range chess.KingAttacks(king).All() {
		if s.Rank() != backRank && (open.Has(s) || tactics.Attackers(pos, s, side.Other()) != 0) {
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
	claim, perpetual := t.Node.Claim().Reason, l.perpetual()
	switch {
	case short && end.IsStalemate():
		return t.allowed(Finding{Motif: Stalemate, Form: Stalemates}, l.searched)
	case claim == chess.FiftyMoves:
		return t.allowed(Finding{Motif: Draw, Form: FiftyMoves}, 0)
	case claim == chess.ThreefoldRepetition:
		return t.allowed(Finding{Motif: Draw, Form: Repetition}, 0)
	case short && !end.CanMate(chess.White) && !end.CanMate(chess.Black):
		return t.allowed(Finding{Motif: Draw, Form: NoMatingForce}, l.searched)
	case perpetual > 0:
		return t.allowed(Finding{Motif: Draw, Form: PerpetualCheck}, perpetual)
	}
	return Finding{}
}

// perpetual returns the plies in which the attacker checks until a position comes round again, or 0.
func (l *line) perpetual() int {
	for i := 1; i <= l.searched; i++ {
		if i%2 == 1 && !l.positions[i].InCheck() {
			return 0
		}
		for j := i - 4; j >= 0; j -= 2 {
			if l.positions[j].Hash() == l.positions[i].Hash() {
				return i
			}
		}
	}
	return 0
}
