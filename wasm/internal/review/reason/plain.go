package reason

// The winning chances at which a position is described differently. They are
// about 0.5, 1.3 and 3 pawns either way.
const (
	losing         = 25
	clearlyWorse   = 38
	slightlyWorse  = 45
	slightlyBetter = 100 - slightlyWorse
	clearlyBetter  = 100 - clearlyWorse
	winning        = 100 - losing
)

// plain says no more than the evaluations and the first moves of the lines show.
func (t *trial) plain() Reason {
	text := "With this " + t.verdict()
	if t.refutation.searched > 0 {
		text = "After the reply " + t.refutation.san(0) + t.threat() + ", " + t.verdict()
	}
	if t.best.searched > 0 {
		text += "; " + t.best.san(0) + t.merit()
	}
	return Reason{Motif: Plain, Text: text + "."}
}

// threat names the piece that the refutation's first move harasses, if any.
func (t *trial) threat() string {
	m, pos := t.refutation.moves[0], &t.refutation.positions[1]
	if m.IsCastling() || pos.InCheck() || t.refutation.takesOn(1, m.To()) {
		return ""
	}
	for sq := range targets(pos, m.To()).All() {
		if worth(pos, sq) > worth(pos, m.To()) {
			return ", attacking " + the(pos, sq)
		}
	}
	return ""
}

// verdict says how the player's prospects changed.
func (t *trial) verdict() string {
	before, after := standing(t.Before.Chance), standing(t.After.Chance)
	switch player := title(t.player); {
	case before != after:
		return player + " goes from " + before + " to " + after
	case t.After.Chance > slightlyBetter:
		return player + " is still " + after + ", but by less"
	case t.After.Chance < slightlyWorse:
		return player + "'s position goes from bad to worse"
	}
	return "the balance tips towards " + title(t.player.Other())
}

// merit says what the best move would have achieved.
func (t *trial) merit() string {
	switch chance := t.Before.Chance; {
	case chance >= winning && t.After.Chance < winning:
		return " was the way to win"
	case chance >= slightlyBetter && t.After.Chance < slightlyBetter:
		return " kept the advantage"
	case chance >= slightlyBetter:
		return " was stronger"
	case chance >= slightlyWorse:
		return " held the balance"
	}
	return " was a tougher defence"
}

func standing(chance float64) string {
	switch {
	case chance >= winning:
		return "winning"
	case chance >= clearlyBetter:
		return "clearly better"
	case chance >= slightlyBetter:
		return "slightly better"
	case chance >= slightlyWorse:
		return "level"
	case chance >= clearlyWorse:
		return "slightly worse"
	case chance >= losing:
		return "clearly worse"
	}
	return "losing"
}
