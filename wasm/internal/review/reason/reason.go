// Package reason finds out why a move was bad. It gives facts, and no words.
//
// It never searches. It replays the engine's two lines, works out what the move
// costs, and names the motif that explains most of that. Where nothing is
// proven it says so, since a wrong reason is worse than none.
package reason

import (
	"slices"

	"github.com/tabiya/tabiya/chess"
)

// A Case is a bad move and the engine's evidence against it.
type Case struct {
	Node          *chess.Node  // the position after the move
	Best          []chess.Move // the best line from the position before it
	Refutation    []chess.Move // the best line from the position after it
	Before, After Prospect     // where each line leaves the player who moved
}

// A Prospect is an evaluation from one player's side.
type Prospect struct {
	Chance     float64 // of winning, 0 to 100
	Centipawns int
	Mate       int  // moves to mate: positive to give it, negative to suffer it
	Drawn      bool // the engine scores it exactly level
}

// A trial is a Case with its lines played out.
type trial struct {
	Case
	player     chess.Color
	best       *line
	played     *line // the move and its refutation
	refutation *line // the same without the move, so that the opponent is the attacker
}

func newTrial(c Case) *trial {
	before := c.Node.Parent().Position()
	t := &trial{
		Case:   c,
		player: before.Turn(),
		best:   replay(before, c.Best),
		played: replay(before, slices.Concat([]chess.Move{c.Node.Move()}, c.Refutation)),
	}
	t.refutation = t.played.fromReply()
	t.settle()
	return t
}

// Explain gives the weightiest reason that the evidence proves.
func Explain(c Case) Finding {
	t := newTrial(c)
	var f Finding
	for _, explain := range []func() Finding{
		t.allowedMate, t.allowedDraw, t.missedMate, t.missedDraw, t.materialOrPosition, t.plain,
	} {
		f = explain()
		if f.Motif != "" {
			break
		}
	}
	f.Start, f.Before, f.After = t.played.positions[0], StandingAt(c.Before.Chance), StandingAt(c.After.Chance)
	if !f.EndsTheGame() {
		f.Material = max(t.cost(), 0)
	}
	if f.Missed {
		f.Shapes = nil // they belong to a position that is not on the board
	} else if f.Shapes == nil {
		f.Shapes = t.refutation.arrows(0)
	}
	return f
}

// allowed completes a finding whose Key counts from the start of the refutation,
// and which takes so many plies of that to show.
func (t *trial) allowed(f Finding, plies int) Finding {
	f.Line, f.Key = t.played.moves[:plies+1], min(f.Key+1, plies)
	return f
}

// missed completes a finding that so many plies of the best line show.
func (t *trial) missed(f Finding, plies int) Finding {
	f.Line, f.Missed = t.best.moves[:plies], true
	return f
}

// plain shows the opponent's reply, or the better move if the reply does no harm.
func (t *trial) plain() Finding {
	f := Finding{Motif: Plain, Form: Unexplained}
	if t.best.searched > 0 && (StandingAt(t.After.Chance) >= Level || t.refutation.searched == 0) {
		return t.missed(f, 1)
	}
	return t.allowed(f, min(t.refutation.searched, 1))
}
