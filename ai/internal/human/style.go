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
	whim    int // how freely it strays from its favourite; a nat is as freely as people differ

	reflex    int // its whim when there is something to take
	oversight int // the percentage of quiet moves made with one enemy piece forgotten
	technique int // how well it knows the routine things, exchanges and basic mates, in percent
}

const lowestRating, ratingStep = 400, 400

// styles are tuned so that each level gives away about as much as people of its rating.
var styles = [...]style{
	// breadth, lines, depth, nodes, trust, whim, reflex, oversight, technique
	{30, 30, 0, 1000, 50, 125, 60, 100, 5},  // 400
	{6, 6, 0, 2000, 80, 66, 12, 90, 40},     // 800
	{5, 5, 0, 3000, 120, 48, 6, 55, 100},    // 1200
	{5, 5, 15, 5000, 140, 48, 6, 30, 100},   // 1600
	{6, 5, 110, 8000, 170, 48, 6, 0, 100},   // 2000
	{12, 4, 700, 12000, 600, 30, 6, 0, 100}, // 2400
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

		reflex:    blend(s.reflex, t.reflex),
		oversight: blend(s.oversight, t.oversight),
		technique: blend(s.technique, t.technique),
	}
}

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
