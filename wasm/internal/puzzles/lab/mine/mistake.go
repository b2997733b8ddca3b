package mine

import (
	"slices"

	"github.com/tabiya/tabiya/ai"
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/tactics"
	"github.com/tabiya/tabiya/wasm/internal/puzzles"
	"github.com/tabiya/tabiya/wasm/internal/puzzles/lab/engine"
)

const (
	// An idea is a move that people of the level play often enough.
	mostIdeas        = 10
	leastProbability = 0.01

	glanceNodes = 300  // after each idea
	lookNodes   = 2500 // after one that looks suspect, and after a pass

	// In winning chance: what a mistake gives away, and where that leaves the opponent.
	mistakeSwing, mistakeChance = 18, 63
	suspectSwing, suspectChance = 10, 55
	// struggling is the chance below which a player's mistakes leave too many ways to win.
	struggling = 40

	mostTries = 3
	// Most mistakes just leave a piece to be taken. Only one in so many of those is followed up.
	plainCaptureOdds = 40
)

// ideas returns the moves that come to the level's mind, likeliest first.
func (g *game) ideas(request ai.Request) (ideas []chess.Move, err error) {
	odds, err := g.engine.People(request)
	for _, o := range odds[:min(len(odds), mostIdeas)] {
		if o.Probability >= leastProbability {
			ideas = append(ideas, o.Move)
		}
	}
	return ideas, err
}

// tryIdeas looks for mistakes among the other moves that the level might have played.
// The one that it did play gives a puzzle only once in several games.
func (g *game) tryIdeas(request ai.Request, played chess.Move) error {
	if engine.Chance(g.best) < struggling {
		return nil
	}
	ideas, err := g.ideas(request)
	if err != nil {
		return err
	}
	ideas = slices.DeleteFunc(ideas, func(idea chess.Move) bool { return idea == played || idea == g.best.Moves[0] })
	g.ignoreThreat(ideas)
	for _, idea := range ideas {
		reply := g.replyTo(idea, glanceNodes)
		if !g.isMistake(idea, reply) && g.isSuspect(idea, reply) {
			reply = g.replyTo(idea, lookNodes)
		}
		if g.isMistake(idea, reply) {
			g.draft(idea, reply)
		}
	}
	return nil
}

// ignoreThreat finds what the opponent threatens, and the ideas that allow it.
// One search after a pass sees deeper than a glance after each idea can.
func (g *game) ignoreThreat(ideas []chess.Move) {
	if g.pos.InCheck() || len(ideas) == 0 {
		return
	}
	threat := g.replyTo(chess.NullMove, lookNodes)
	if !g.isMistake(chess.NullMove, threat) || isPlainCapture(g.pos.After(chess.NullMove), threat) {
		return
	}
	for _, idea := range ideas {
		after := g.pos.After(idea)
		if g.isTried(threat) || !after.IsLegal(threat.Moves[0]) {
			continue
		}
		lines := search(g.engine, ai.Request{Start: after, Candidates: threat.Moves[:1], Nodes: lookNodes / 3})
		if g.isMistake(idea, lines[0]) {
			g.draft(idea, lines[0])
		}
	}
}

func (g *game) isMistake(move chess.Move, reply ai.Line) bool {
	return move != g.best.Moves[0] && g.swings(reply, mistakeSwing, mistakeChance)
}

func (g *game) isSuspect(move chess.Move, reply ai.Line) bool {
	after := g.pos.After(move)
	return g.swings(reply, suspectSwing, suspectChance) && !g.isTried(reply) && tactics.Exchange(&after, reply.Moves[0]) <= 0
}

// swings reports whether a reply raises the opponent's winning chance by so much, and to so much.
func (g *game) swings(reply ai.Line, by, to float64) bool {
	before, after := 100-engine.Chance(g.best), engine.Chance(reply)
	return after >= to && after-before >= by
}

func (g *game) isTried(line ai.Line) bool { return g.tries[line.Moves[0]] >= mostTries }

// draft keeps the puzzle that a mistake gives, if it gives a new one.
func (g *game) draft(mistake chess.Move, reply ai.Line) {
	start := g.pos.After(mistake)
	if g.isTried(reply) || isPlainCapture(start, reply) && g.random.IntN(plainCaptureOdds) != 0 {
		return
	}
	g.tries[reply.Moves[0]]++
	s := solver{g.engine, start}
	solution := s.solve(start, 0, 0)
	if solution != nil {
		g.keep(mistake, solution)
	}
}

// keep notes a puzzle, unless it has no choice in it or the game has given its like.
func (g *game) keep(mistake chess.Move, solution []chess.Move) {
	start := g.pos.After(mistake)
	if len(start.Moves()) == 1 || isBareRecapture(g.pos, mistake, solution) ||
		slices.ContainsFunc(g.drafts, func(p puzzles.Puzzle) bool { return p.Moves[1] == solution[0] }) {
		return
	}
	g.tries[solution[0]] = mostTries
	g.drafts = append(g.drafts, puzzles.Puzzle{
		ID: puzzles.IDOf(start), Before: g.pos, Moves: append([]chess.Move{mistake}, solution...),
	})
}

func isPlainCapture(pos chess.Position, line ai.Line) bool {
	return line.Mate == 0 && tactics.Exchange(&pos, line.Moves[0]) >= leastGain
}

// isBareRecapture reports whether all there is to do is to take back.
func isBareRecapture(before chess.Position, mistake chess.Move, solution []chess.Move) bool {
	end := before.After(mistake)
	end.Make(solution[0])
	return len(solution) == 1 && before.IsCapture(mistake) && solution[0].To() == mistake.To() && !end.IsCheckmate()
}
