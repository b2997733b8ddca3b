package reason

import "github.com/tabiya/tabiya/chess"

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
	text := "With this move "
	switch {
	case t.isTrade() && t.refutation.endOfExchange(0) == 1 && t.trade() != "":
		text = "This " + t.trade() + ", and "
	case t.isChanceGone():
		text = "This misses " + t.best.san(0) + t.best.point() + ", and "
	case t.refutation.point() != "":
		text = "This allows " + t.refutation.san(0) + t.refutation.point() + ", and "
	case t.refutation.searched > 0:
		text = "After the reply " + t.refutation.san(0) + ", "
	}
	return Reason{Motif: Plain, Text: text + t.verdict() + "."}
}

// isChanceGone reports whether what the move missed says more than what it allows.
func (t *trial) isChanceGone() bool {
	dropsPiece := t.refutation.grabsPiece() && !t.isTrade()
	harmless := t.After.Chance >= slightlyWorse
	return !dropsPiece && t.best.searched > 0 && (harmless || t.best.grabsPiece())
}

// trade describes the move and its recapture, if they are an even exchange.
func (t *trial) trade() string {
	given, got, end := t.refutation.victim(0), t.played.victim(0), &t.refutation.positions[1]
	switch {
	case value[given] != value[got]:
		return ""
	case given != chess.Pawn && end.Occupied() == end.ByRole(chess.Pawn)|end.ByRole(chess.King):
		return "trades into a pawn ending"
	case given == got:
		return "trades " + given.String() + "s on " + t.Node.Move().To().String()
	}
	return "trades " + a(given, 1) + " for " + a(got, 1)
}

// grabsPiece reports whether the line starts by taking an unprotected piece,
// whatever it gives back later.
func (l *line) grabsPiece() bool { return l.searched > 0 && l.isFree(0) && l.victim(0) != chess.Pawn }

// point says what the line's first move plainly does, if anything.
func (l *line) point() string {
	if l.searched == 0 || l.moves[0].IsCastling() || l.takesOn(1, l.moves[0].To()) {
		return ""
	}
	to, pos := l.moves[0].To(), &l.positions[1]
	if l.grabsPiece() {
		return ", taking " + the(&l.positions[0], to)
	}
	if pos.InCheck() {
		if l.searched > 1 && l.mover(1) == chess.King && pos.Castling()&pos.ByColor(l.defender()) != 0 {
			return ", which makes the king give up castling"
		}
		return ""
	}
	idle := pos.After(chess.NullMove)
	if mate, ok := mateInOne(&idle); ok {
		return ", threatening " + idle.SAN(mate)
	}
	if m := bestCapture(&idle); m != chess.NoMove && m.From() == to && pos.At(m.To()) != chess.NoPiece {
		return ", attacking " + the(pos, m.To())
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
