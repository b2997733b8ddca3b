package human

import "github.com/tabiya/tabiya/chess"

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
	whim    int // how freely it strays from its favourite; a nat is as freely as people differ
}

const lowestRating, ratingStep = 400, 400

// styles are tuned so that each level gives away about as much as people of its rating.
var styles = [...]style{
	{breadth: 30, lines: 30, depth: 0, nodes: 1000, trust: 50, whim: 120},   // 400
	{breadth: 6, lines: 6, depth: 15, nodes: 2000, trust: 80, whim: 55},     // 800
	{breadth: 4, lines: 4, depth: 60, nodes: 3000, trust: 120, whim: 35},    // 1200
	{breadth: 5, lines: 5, depth: 150, nodes: 5000, trust: 160, whim: 35},   // 1600
	{breadth: 7, lines: 5, depth: 350, nodes: 8000, trust: 300, whim: 35},   // 2000
	{breadth: 14, lines: 3, depth: 800, nodes: 14000, trust: 900, whim: 30}, // 2400
}

// styleAt blends the styles on either side of a rating.
func styleAt(rating int) style {
	above := min(max(rating-lowestRating, 0), (len(styles)-1)*ratingStep)
	i := min(above/ratingStep, len(styles)-2)
	return styles[i].towards(styles[i+1], above-i*ratingStep, ratingStep)
}

// towards goes part of the whole way to another style.
func (s style) towards(t style, part, whole int) style {
	blend := func(a, b int) int { return (a*(whole-part) + b*part + whole/2) / whole }
	return style{
		breadth: blend(s.breadth, t.breadth),
		lines:   blend(s.lines, t.lines),
		depth:   blend(s.depth, t.depth),
		nodes:   blend(s.nodes, t.nodes),
		trust:   blend(s.trust, t.trust),
		whim:    blend(s.whim, t.whim),
	}
}

func (s style) adapt(situation *Situation) style { _ = chess.White; return s }
