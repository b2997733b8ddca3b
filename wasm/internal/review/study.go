package review

import (
	"math"
	"slices"

	"github.com/tabiya/tabiya/chess"
)

// A study is all that the engine has said about one position.
type study struct {
	node    *chess.Node
	turn    chess.Color
	over    bool // the rules give its value, so it needs no search
	answers [rounds]*Line
	people  *people
}

// look returns the latest of the looks at the position up to a round, or 0.
func (s *study) look(upTo round) round {
	look := min(upTo, lastLook)
	for look > 0 && s.answers[look] == nil {
		look--
	}
	return look
}

func (s *study) known() bool { return s.over || s.look(lastLook) > 0 }

// tailDoubt is how far, in points of winning chance, a search from the middle
// of a line may differ from the line and still be taken to continue it.
const tailDoubt = 15

// line returns the best line as it was known after a round.
func (s *study) line(upTo round) Line {
	if s.over {
		return FinalLine(s.node)
	}
	look := s.look(upTo)
	if look == 0 {
		return Line{}
	}
	line := *s.answers[look]
	for tail := firstTail; tail <= min(upTo, secondTail); tail++ {
		answer := s.answers[tail]
		if answer != nil && math.Abs(WinChance(answer.Eval, s.turn)-WinChance(line.Eval, s.turn)) <= tailDoubt {
			line.Moves = answer.Moves
		}
	}
	return line
}

// FinalLine is the verdict on a position in which the game is over.
func FinalLine(n *chess.Node) Line {
	outcome := n.Outcome()
	if outcome.Reason == chess.Checkmate {
		return Line{Eval: chess.Eval{Winner: outcome.Result}}
	}
	return Line{}
}

// surprise is the gain in winning chance that is more than the search's noise.
const surprise = 3

// settle lets the game correct the engine. When the move played turns out
// better than the engine's line, as a deep sacrifice does, it becomes the line,
// and the blame falls on the move that allowed it.
func (r *Review) settle(upTo round) []Line {
	lines := make([]Line, len(r.studies))
	for i := len(lines) - 1; i >= 0; i-- {
		s := &r.studies[i]
		lines[i] = s.line(upTo)
		if i+1 == len(lines) || !s.known() || !r.studies[i+1].known() {
			continue
		}
		played, next := r.played(i), lines[i+1]
		if played != chess.NullMove && WinChance(next.Eval, s.turn) > WinChance(lines[i].Eval, s.turn)+surprise {
			lines[i] = Line{
				Eval:  oneMoveEarlier(next.Eval, s.turn),
				Moves: append([]chess.Move{played}, next.Moves[:min(len(next.Moves), maxLine-1)]...),
			}
		}
	}
	return lines
}

// played returns the move that was made in position i.
func (r *Review) played(i int) chess.Move { return r.studies[i+1].node.Move() }

// oneMoveEarlier is what e was before mover made the move that led to it.
func oneMoveEarlier(e chess.Eval, mover chess.Color) chess.Eval {
	if e.Winner == chess.Win(mover) || sign(mover)*e.Mate > 0 {
		return chess.Eval{Mate: e.Mate + sign(mover)}
	}
	return e
}

func (l Line) equal(other Line) bool {
	return l.Eval == other.Eval && slices.Equal(l.Moves, other.Moves)
}

// first returns the line's first move, or NoMove.
func (l Line) first() chess.Move {
	if len(l.Moves) == 0 {
		return chess.NoMove
	}
	return l.Moves[0]
}
