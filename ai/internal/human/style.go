package human

import (
	"math/rand/v2"

	"github.com/tabiya/tabiya/chess"
)

// ply is the unit of a style's depth. A fraction of one is the chance of looking a
// ply further, so attention comes and goes from move to move.
const ply = 100

// A style is how a player of some rating thinks.
type style struct {
	breadth int // how many ideas are considered at all
	lines   int // how many of those are still in the running after looking ahead
	depth   int // how far it looks; with less than a ply it may move on impulse
	nodes   int // the bound on that look
	trust   int // the appeal of being a pawn better off

	whim      int // how freely it strays from its favourite; a nat is as freely as people differ
	reflex    int // its whim when pieces are being taken
	oversight int // the percentage chance of forgetting each enemy piece
	technique int // how well it knows the routines, exchanges and basic mates, in percent
}

// The middle three styles are tuned to give away about as much as people of their
// rating do. The outer two are set by games against their neighbours.
var styles = [...]struct {
	rating int
	style
}{
	{400, style{breadth: 30, lines: 30, depth: 0, nodes: 1000, trust: 50, whim: 220, reflex: 85, oversight: 90}},
	{1000, style{breadth: 10, lines: 10, depth: 0, nodes: 2000, trust: 100, whim: 86, reflex: 12, oversight: 52}},
	{1400, style{breadth: 6, lines: 6, depth: 40, nodes: 4000, trust: 130, whim: 58, reflex: 6, oversight: 18}},
	{1800, style{breadth: 6, lines: 5, depth: 100, nodes: 6000, trust: 150, whim: 58, reflex: 6, oversight: 6}},
	{2400, style{breadth: 10, lines: 4, depth: 600, nodes: 12000, trust: 450, whim: 35, reflex: 6, oversight: 0}},
}

// styleAt blends the styles on either side of a rating, which must be in their range.
func styleAt(rating int) style {
	i := 1
	for rating > styles[i].rating {
		i++
	}
	low, high := styles[i-1], styles[i]
	part, whole := rating-low.rating, high.rating-low.rating
	blend := func(a, b int) int { return (a*(whole-part) + b*part + whole/2) / whole }
	return style{
		breadth:   blend(low.breadth, high.breadth),
		lines:     blend(low.lines, high.lines),
		depth:     blend(low.depth, high.depth),
		nodes:     blend(low.nodes, high.nodes),
		trust:     blend(low.trust, high.trust),
		whim:      blend(low.whim, high.whim),
		reflex:    blend(low.reflex, high.reflex),
		oversight: blend(low.oversight, high.oversight),
		technique: technique(rating),
	}
}

// technique is next to nothing at 400, and complete from 1200.
func technique(rating int) int { return min((rating-350)*100/850, 100) }

// alert is the style when pieces are being taken. An obvious move is simply played,
// but whether to take back, and with what, gets more thought than other moves do.
func (s style) alert(situation *Situation, ideas []Idea) style {
	s.whim = s.reflex
	if len(ideas) < 2 || ideas[0].Appeal-ideas[1].Appeal > 2*nat {
		return s
	}
	if situation.justLost != chess.NoRole || ideas[0].Move.To() == ideas[1].Move.To() {
		s.depth, s.trust = max(s.depth, 4*ply*s.technique/100), max(s.trust, 2*s.technique)
	}
	return s
}

// finishing reports whether to set habit aside and work at winning a won game. A model
// of single moves has no plan, so it would push pieces about for ever. People know the
// basic mates, and the rest begin to concentrate when they are getting nowhere.
func (s style) finishing(pos *chess.Position, random *rand.Rand) bool {
	us, them := pos.Turn(), pos.Turn().Other()
	lead := material(pos, us) - material(pos, them)
	onlyPawns := material(pos, them) == pos.Pieces(them, chess.Pawn).Count()
	chance := 0
	switch {
	case lead >= 4 && onlyPawns:
		chance = s.technique + 3*pos.HalfMoves()
	case lead >= 2:
		chance = 3 * (pos.HalfMoves() - 10)
	}
	return random.IntN(100) < chance
}

// focused is the style for finishing: it weighs every move, and plays the best it finds.
func (s style) focused() style {
	s.breadth, s.lines, s.depth, s.nodes = chess.MaxMoves, 1, 12*ply, max(s.nodes, 60*s.technique)
	return s
}
