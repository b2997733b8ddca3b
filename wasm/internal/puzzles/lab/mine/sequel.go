package mine

import (
	"slices"

	"github.com/tabiya/tabiya/ai"
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/puzzles"
)

const (
	mostMisses = 8  // that are tried from one draft
	leastRise  = 30 // in rating, that counts as harder
)

// A Rater estimates a draft's rating.
type Rater func(*puzzles.Puzzle) (int, error)

// Sequel plays on from a rated draft as if the solver had missed it, for as long as that gives harder
// drafts, and returns the last. Hard puzzles are rare in a game at large, but less so here: two moves
// later the same tactic often needs more preparation. It returns nil if there is nothing harder.
func (m *Miner) Sequel(draft *puzzles.Puzzle, rate Rater) (hardest *puzzles.Puzzle, err error) {
	g := m.newGame(int(draft.Before.Hash()>>33), sequelSeries)
	for {
		draft, err = g.harderThan(draft, rate)
		if draft == nil {
			return hardest, err
		}
		hardest = draft
	}
}

func (g *game) harderThan(draft *puzzles.Puzzle, rate Rater) (*puzzles.Puzzle, error) {
	g.branch(draft)
	misses, err := g.ideas(g.request())
	if err != nil {
		return nil, err
	}
	misses = slices.DeleteFunc(misses, func(idea chess.Move) bool { return idea == draft.Moves[1] })
	for _, miss := range misses[:min(len(misses), mostMisses)] {
		g.branch(draft)
		g.best = g.replyTo(miss, scanNodes)
		if g.best.Moves == nil {
			continue
		}
		g.play(miss)
		if err := g.tryIdeas(g.request(), chess.NoMove); err != nil {
			return nil, err
		}
		for _, p := range g.drafts {
			p.Rating, err = rate(&p)
			if err != nil {
				return nil, err
			}
			if p.Rating >= draft.Rating+leastRise && p.Rating <= puzzles.PartFor(p.Rating).Highest {
				return &p, nil
			}
		}
	}
	return nil, nil
}

// branch starts the game afresh, just after a draft's mistake.
func (g *game) branch(draft *puzzles.Puzzle) {
	g.start, g.pos, g.moves = draft.Before, draft.Before, nil
	g.play(draft.Moves[0])
	g.best, g.drafts, g.tries = ai.Line{}, nil, map[chess.Move]int{}
}
