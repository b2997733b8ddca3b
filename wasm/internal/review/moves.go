package review

import (
	"slices"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/review/reason"
)

// A Move is the verdict on one ply. It may change until the review is Done.
type Move struct {
	Node  *chess.Node // the position after the move
	Side  chess.Color // who played it
	Known bool        // whether the fields below are filled in yet

	Eval      chess.Eval // after the move
	Chance    float64    // White's, after the move
	Lost      float64    // the points of winning chance that it cost Side
	Accuracy  float64
	Judgement Judgement
	Best      chess.Move // the engine's choice, which may be the move played

	// The rest is set only for a move with a judgement.
	BestLine   []chess.Move // from the position before the move
	Refutation []chess.Move // from the position after it
	Reason     string       // a whole sentence, which may give Best away
	Motif      reason.Motif
	Missed     bool          // the motif was overlooked rather than allowed
	Shapes     []chess.Shape // the refutation, to draw on the position after the move
}

// Moves returns the verdicts in order: ply 1 is at index 0. The slice belongs to
// the review, and is worked out again only after an answer.
func (r *Review) Moves() []Move {
	if !r.stale {
		return r.moves
	}
	previous := r.lines
	r.lines, r.stale = r.settle(), false
	for i := range r.moves {
		if !r.moves[i].Known || !slices.EqualFunc(previous[i:i+2], r.lines[i:i+2], Line.equal) {
			r.moves[i] = r.verdict(i)
		}
	}
	return r.moves
}

func (l Line) equal(other Line) bool {
	return l.Eval == other.Eval && slices.Equal(l.Moves, other.Moves)
}

// settle lets the game correct the engine. When the move played turns out
// better than the engine's line, as a deep sacrifice does, it becomes the line,
// and the blame falls on the move that allowed it.
func (r *Review) settle() []Line {
	lines := make([]Line, len(r.studies))
	for i, s := range slices.Backward(r.studies) {
		lines[i] = s.line
		if i+1 == len(lines) || !s.known() || !r.studies[i+1].known() {
			continue
		}
		played, next := r.studies[i+1].node.Move(), lines[i+1]
		if played != chess.NullMove && WinChance(next.Eval, s.turn) > WinChance(s.line.Eval, s.turn)+surprise {
			lines[i] = Line{
				Eval:  oneMoveEarlier(next.Eval, s.turn),
				Moves: append([]chess.Move{played}, next.Moves[:min(len(next.Moves), maxLine-1)]...),
			}
		}
	}
	return lines
}

// surprise is the gain in winning chance that is more than the search's noise.
const surprise = 3

// oneMoveEarlier is what e was before mover made the move that led to it.
func oneMoveEarlier(e chess.Eval, mover chess.Color) chess.Eval {
	if e.Winner == chess.Win(mover) || sign(mover)*e.Mate > 0 {
		return chess.Eval{Mate: e.Mate + sign(mover)}
	}
	return e
}

// verdict judges the move from position i.
func (r *Review) verdict(i int) Move {
	m := Move{Node: r.studies[i+1].node, Side: r.studies[i].turn}
	if m.Known = r.studies[i].known() && r.studies[i+1].known(); !m.Known {
		return m
	}
	before, after := r.lines[i], r.lines[i+1]
	m.Eval, m.Chance = after.Eval, WinChance(after.Eval, chess.White)
	if len(before.Moves) > 0 {
		m.Best = before.Moves[0]
	}
	// A move is blamed only when there is a better one to show.
	if played := m.Node.Move(); m.Best != chess.NoMove && played != m.Best && played != chess.NullMove {
		m.Lost = max(0, WinChance(before.Eval, m.Side)-WinChance(after.Eval, m.Side))
	}
	m.Accuracy, m.Judgement = moveAccuracy(m.Lost), judge(m.Lost)
	if m.Judgement == None {
		return m
	}
	why := reason.Explain(reason.Case{
		Node: m.Node, Best: before.Moves, Refutation: after.Moves,
		Before: prospect(before.Eval, m.Side), After: prospect(after.Eval, m.Side),
	})
	m.BestLine, m.Refutation = before.Moves, after.Moves
	m.Reason, m.Motif, m.Missed, m.Shapes = why.Text, why.Motif, why.Missed, why.Shapes
	return m
}

func prospect(e chess.Eval, side chess.Color) reason.Prospect {
	return reason.Prospect{Chance: WinChance(e, side), Mate: sign(side) * e.Mate, Drawn: e == chess.Eval{}}
}
