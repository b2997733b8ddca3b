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
	Label     Label
	Best      chess.Move // the engine's choice, which may be the move played
	People    Findability

	// The rest is set only for a move with a judgement.
	BestLine   []chess.Move // from the position before the move
	Refutation []chess.Move // from the position after it
	Reason     reason.Finding
}

// Moves returns the verdicts in order: ply 1 is at index 0. The slice belongs to
// the review, and is worked out again only after an answer.
func (r *Review) Moves() []Move {
	if !r.stale {
		return r.moves
	}
	previous := r.lines
	r.lines, r.stale = r.settle(rounds), false
	for i := range r.moves {
		m, s := &r.moves[i], &r.studies[i]
		if !s.known() || !r.studies[i+1].known() {
			*m = Move{Node: r.studies[i+1].node, Side: s.turn}
			continue
		}
		if !m.Known || !slices.EqualFunc(previous[i:i+2], r.lines[i:i+2], Line.equal) {
			*m = Judge(r.studies[i+1].node, r.lines[i], r.lines[i+1])
		}
		m.People = s.findability(m, r.lines[i])
		m.Label = r.label(i)
	}
	return r.moves
}

// On returns the verdict on the move that led to n, or nil if there is none yet
// or n is off the main line.
func (r *Review) On(n *chess.Node) *Move {
	moves, i := r.Moves(), n.Ply()-1
	if i < 0 || i >= len(moves) || moves[i].Node != n || !moves[i].Known {
		return nil
	}
	return &moves[i]
}

// Judge gives the verdict on the move that led to n, from the engine's lines
// for the positions before and after it.
func Judge(n *chess.Node, before, after Line) Move {
	pos := n.Parent().Position()
	m := Move{
		Node: n, Side: pos.Turn(), Known: true,
		Eval: after.Eval, Chance: WinChance(after.Eval, chess.White), Best: before.first(),
	}
	m.Lost, m.Judgement = grade(m.Side, n.Move(), before, after)
	m.Accuracy = moveAccuracy(m.Lost)
	if m.Judgement != None {
		m.BestLine, m.Refutation = before.Moves, after.Moves
		m.Reason = reason.Explain(reason.Case{
			Node: n, Best: before.Moves, Refutation: after.Moves,
			Before: prospect(before.Eval, m.Side), After: prospect(after.Eval, m.Side),
		})
	}
	return m
}

// IdeaOf returns the point of the best move in a position, from the engine's line.
func IdeaOf(pos chess.Position, best Line) reason.Idea {
	return reason.IdeaOf(pos, best.Moves, prospect(best.Eval, pos.Turn()))
}

func prospect(e chess.Eval, side chess.Color) reason.Prospect {
	return reason.Prospect{
		Chance: WinChance(e, side), Centipawns: centipawns(e, side), Mate: sign(side) * e.Mate, Drawn: e == chess.Eval{},
	}
}
