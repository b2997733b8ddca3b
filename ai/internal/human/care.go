package human

import (
	"math/rand/v2"
	"time"

	"github.com/tabiya/tabiya/ai/internal/choice"
	"github.com/tabiya/tabiya/ai/internal/human/sight"
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/tactics"
)

// care is how a level departs from simply drawing a move by its odds. That alone is too
// good for a beginner, and too poor for an expert, who sees things that the networks cannot.
type care struct {
	impulse int // the percentage of moves made at a glance, with no closer look
	focus   int // what logits are multiplied by, in percent: more keeps closer to the favourite
	depth   int // of the engine's search over the ideas, in plies
	nodes   int // the bound on that search
	trust   int // what being a pawn better off adds to a logit, in percent of a nat
}

// Those from 1000 to 1800 are tuned to give away about as much as people of their rating do.
// The rest are set by games against their neighbours.
var cares = [...]struct {
	rating int
	care
}{
	{400, care{impulse: 100, focus: 40}},
	{800, care{impulse: 20, focus: 88}},
	{1000, care{impulse: 15, focus: 90}},
	{1400, care{focus: 98, depth: 2, nodes: 2000, trust: 5}},
	{1800, care{focus: 105, depth: 3, nodes: 4000, trust: 35}},
	{2100, care{focus: 115, depth: 4, nodes: 6000, trust: 80}},
	{2400, care{focus: 130, depth: 7, nodes: 12000, trust: 280}},
}

// careAt blends the cares on either side of a rating, which must be in their range.
func careAt(rating int) care {
	i := 1
	for rating > cares[i].rating {
		i++
	}
	low, high := cares[i-1], cares[i]
	part, whole := rating-low.rating, high.rating-low.rating
	blend := func(a, b int) int { return (a*(whole-part) + b*part + whole/2) / whole }
	return care{
		blend(low.impulse, high.impulse), blend(low.focus, high.focus),
		blend(low.depth, high.depth), blend(low.nodes, high.nodes), blend(low.trust, high.trust),
	}
}

// hurried is the care that is left as time runs out. The networks see the clock as well.
func (c care) hurried(clock sight.Clock) care {
	const ease = 40 * time.Second
	if !clock.Timed() || clock.Budget() >= ease {
		return c
	}
	calm := int(100 * clock.Budget() / ease)
	c.impulse = max(c.impulse, (100-calm)/2)
	c.focus -= max(c.focus-100, 0) * (100 - calm) / 100
	c.trust = c.trust * calm / 100
	return c
}

// alert is the care over taking back. Of all mistakes, failing at that most gives a computer away.
func (c care) alert(rating int) care {
	skill := technique(rating)
	return care{focus: 300 + 7*skill, depth: max(c.depth, 8), nodes: max(c.nodes, 8000), trust: max(c.trust, 35*skill)}
}

// eager is the care when there is something to be had that most people would see.
func (c care) eager() care {
	c.impulse, c.focus = 0, min(2*c.focus, 150)
	return c
}

// recaptureUrge is added to the logit of taking back.
const recaptureUrge = choice.Nat

// technique is how well a player knows the routines, exchanges and basic mates, in
// percent: next to nothing at 400, and all of them from 1200.
func technique(rating int) int { return min((rating-350)*100/850, 100) }

// finishing reports whether to set habit aside and work at winning a won game. A model
// of single moves has no plan, so it could push pieces about for ever. People know the
// basic mates, and the rest begin to concentrate when they are getting nowhere.
func finishing(pos *chess.Position, rating int, random *rand.Rand) bool {
	them, lead := pos.Turn().Other(), tactics.Balance(pos, pos.Turn())
	chance := 0
	switch {
	case lead >= 4 && pos.ByColor(them).Count() == 1:
		chance = technique(rating) + 3*pos.HalfMoves()
	case lead >= 2:
		chance = 3 * (pos.HalfMoves() - 10)
	}
	return random.IntN(100) < chance
}
