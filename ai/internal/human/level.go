// Package human plays chess as people of a given rating do.
//
// A move is chosen in three steps. A small model, fitted to rated games, says which
// moves come to mind. The first few are checked by a look-ahead that grows with the
// rating. Then one is drawn, by its appeal and by what the check showed. So a level
// errs by never thinking of a move, by overlooking a piece or by not looking far
// enough, and not by throwing away what it has seen.
//
// Nothing here reads a clock: the same seed gives the same move on every platform.
package human

import (
	"math/rand/v2"

	"github.com/tabiya/tabiya/chess"
)

// A Verdict is what looking ahead showed about a move.
type Verdict struct {
	Move       chess.Move
	Centipawns int // for the side that plays it
	Mate       int // moves to mate, negative if the mover is mated; else 0
}

// A Look is a request to look ahead.
type Look struct {
	Moves        []chess.Move
	Lines        int // how many of the best moves need a verdict
	Depth, Nodes int
}

// Choose picks one of moves, which must be legal and not empty. It calls lookAhead
// at most once, which must return a verdict on at least one of the moves it is given.
func Choose(s *Situation, moves []chess.Move, rating int, random *rand.Rand, lookAhead func(Look) []Verdict) chess.Move {
	s = s.guessed(moves)
	style := styleAt(rating)
	var ideas []Idea
	if style.finishing(&s.Position, random) {
		style, ideas = style.focused(), Fitted().Ideas(s, moves, rating)
	} else {
		ideas = firstThoughts(s, moves, rating, blindSpots(s, style.oversight, random))
		if s.justLost != chess.NoRole || s.Position.IsCapture(ideas[0].Move) {
			style = style.alert(s, ideas)
		}
	}
	ideas = ideas[:min(len(ideas), style.breadth)]

	if depth := (style.depth + random.IntN(ply)) / ply; depth > 0 && len(ideas) > 1 {
		look := Look{Lines: style.lines, Depth: depth, Nodes: style.nodes}
		for _, idea := range ideas {
			look.Moves = append(look.Moves, idea.Move)
		}
		ideas = reconsider(ideas, lookAhead(look), style.trust)
	}
	return draw(ideas, style.whim, random)
}

// firstThoughts ranks the moves before any looking ahead.
func firstThoughts(s *Situation, moves []chess.Move, rating int, forgotten chess.Bitboard) []Idea {
	ideas := Fitted().overlooking(forgotten, s, moves, rating)
	if len(ideas) == 0 {
		ideas = Fitted().Ideas(s, moves, rating)
	}
	// Of all mistakes, failing to take back is the one that most gives a computer away.
	const urge = 120
	for i, idea := range ideas {
		if s.IsRecapture(idea.Move) {
			ideas[i].Appeal += urge
		}
	}
	sortIdeas(ideas)
	return ideas
}

// reconsider keeps the ideas that have a verdict, and adds its weight to their appeal.
func reconsider(ideas []Idea, verdicts []Verdict, trust int) []Idea {
	var kept []Idea
	for _, idea := range ideas {
		for _, v := range verdicts {
			if v.Move == idea.Move {
				kept = append(kept, Idea{idea.Move, idea.Appeal + v.value()*trust/100})
			}
		}
	}
	sortIdeas(kept)
	return kept
}

// value is how much a player cares for an outcome. A pawn matters less once the game
// is decided, but never nothing, or a won game would not be finished. Nobody who has
// seen a mate plays anything else, or anything slower.
func (v Verdict) value() int {
	const knee, mate, perMove = 400, 100_000, 1000
	switch {
	case v.Mate > 0:
		return mate - v.Mate*perMove
	case v.Mate < 0:
		return -2*knee - 600/-v.Mate
	}
	return v.Centipawns*knee/(knee+abs(v.Centipawns)) + v.Centipawns/8
}

// draw picks among ideas, sorted best first. One that trails by whim is e times less likely.
func draw(ideas []Idea, whim int, random *rand.Rand) chess.Move {
	chosen, total := chess.NoMove, 0
	for _, idea := range ideas {
		tickets := decayed(ideas[0].Appeal-idea.Appeal, whim)
		if total += tickets; random.IntN(total) < tickets {
			chosen = idea.Move
		}
	}
	return chosen
}

// decayed is about 2²⁰ × exp(−gap/scale). It is in integers because math.Exp differs
// between platforms in its last digit.
func decayed(gap, scale int) int {
	const one, squarings = 1 << 20, 6
	x := max(0, one-int64(gap)*(one>>squarings)/int64(scale))
	for range squarings {
		x = x * x / one
	}
	return int(x)
}
