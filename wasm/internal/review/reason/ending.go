package reason

import "github.com/tabiya/tabiya/chess"

// longestCountedMate is the longest mate whose distance a short search gets right.
const longestCountedMate = 5

func (t *trial) allowedMate() Reason {
	if t.After.Mate >= 0 || t.refutation.searched == 0 {
		return Reason{}
	}
	motif, text := describeMate(t.refutation, -t.After.Mate)
	return Reason{Motif: motif, Text: "This allows " + text, Shapes: t.refutation.arrows(2)}
}

func (t *trial) missedMate() Reason {
	if t.Before.Mate <= 0 || t.best.searched == 0 {
		return Reason{}
	}
	// Throwing a piece away matters more than overlooking a long mate.
	if t.Before.Mate > 2 && t.After.Chance < clearlyWorse {
		if r := t.material(); r.Motif != "" && !r.Missed {
			return r
		}
	}
	motif, text := describeMate(t.best, t.Before.Mate)
	return Reason{Motif: motif, Missed: true, Text: "This misses " + text}
}

func describeMate(l *line, moves int) (Motif, string) {
	plies := 2*moves - 1
	if moves > longestCountedMate {
		return Mate, "a forced mate, starting with " + l.san(0) + "."
	}
	distance := "mate in " + spell(moves)
	if plies > l.searched || !l.positions[plies].IsCheckmate() {
		return Mate, distance + ", starting with " + l.san(0) + "."
	}
	motif := matingPattern(&l.positions[plies])
	if motif != Mate {
		distance = "a " + string(motif) + " in " + spell(moves)
	}
	return motif, distance + ": " + l.notation(plies) + "."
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
	for sq := range chess.KingAttacks(king).All() {
		if sq.Rank() != backRank && (open.Has(sq) || attackers(pos, sq, side.Other()) != 0) {
			return Mate
		}
	}
	return BackRankMate
}

// allowedDraw explains a win that the move turns into a forced draw.
func (t *trial) allowedDraw() Reason {
	if !t.After.Drawn {
		return Reason{}
	}
	text := "This gives up the advantage"
	if t.Before.Chance >= winning {
		text = "This throws away the win"
	}
	l := t.refutation
	if l.searched == 0 {
		switch t.Node.Outcome().Reason {
		case chess.Stalemate:
			return Reason{Motif: Stalemate, Text: text + " by stalemate: " + title(l.attacker()) + " has no legal move."}
		case chess.InsufficientMaterial, chess.DeadPosition:
			return Reason{Motif: Draw, Text: text + ": neither side can mate any more."}
		}
		if t.Node.Claim().Reason == chess.FiftyMoves {
			return Reason{Motif: Draw, Text: text + " by the fifty-move rule."}
		}
	}
	if t.Node.Claim().Reason == chess.ThreefoldRepetition {
		return Reason{Motif: Draw, Text: text + " by repeating the position a third time."}
	}
	switch end := &l.positions[l.searched]; {
	case l.searched > horizon+2:
	case end.IsStalemate():
		return Reason{Motif: Stalemate, Text: text + ": " + l.notation(l.searched) + " is stalemate."}
	case l.searched > 0 && !end.CanMate(chess.White) && !end.CanMate(chess.Black):
		return Reason{Motif: Draw, Text: text + ": after " + l.notation(l.searched) + " neither side can mate."}
	}
	if l.isPerpetual() {
		return Reason{Motif: Draw, Text: text + " by allowing perpetual check, starting with " + l.san(0) + "."}
	}
	return Reason{}
}

// isPerpetual reports whether the attacker checks until a position comes round again.
func (l *line) isPerpetual() bool {
	for i := 1; i <= l.searched; i++ {
		if i%2 == 1 && !l.positions[i].InCheck() {
			return false
		}
		for j := i - 4; j >= 0; j -= 2 {
			if l.positions[j].Hash() == l.positions[i].Hash() {
				return true
			}
		}
	}
	return false
}
