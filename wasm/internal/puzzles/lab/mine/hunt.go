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
	firstHuntPly = 6
	lopsided     = 10 // a lead in material that ends a hunt
	mostLead     = 2  // with more, the solver has other ways to win
	rivalNodes   = 1200

	// Mates are quick to look for, so a hunt can afford to try rarer moves.
	leastHuntProbability = 0.003
	// Only one hunt in so many goes on without queens. Those give the easiest mates, and few others.
	endingOdds = 4

	// What the odds of a move are multiplied by, to make games with attacks in them.
	nearKingBias, queenTradeBias = 4, 0.1
)

// Hunt is like Game, but looks only for mates by checks. That takes almost no
// searching, and finds the long sacrifices that a shallow search misses.
func (m *Miner) Hunt(number int) ([]puzzles.Puzzle, error) {
	g := m.newGame(number, huntSeries)
	for !g.isSpent() && max(g.lead(), -g.lead()) < lopsided && (number%endingOdds == 0 || g.pos.ByRole(chess.Queen) != 0) {
		odds, err := g.engine.People(g.request())
		if err != nil {
			return nil, err
		}
		// A move that allows mate is noted and not played, so that the attack goes on.
		odds = slices.DeleteFunc(odds, func(o ai.Prediction) bool {
			return o.Probability < leastHuntProbability || len(g.moves) >= firstHuntPly && g.tryForMate(o.Move)
		})
		if len(odds) == 0 {
			break
		}
		g.play(g.drawAttacking(odds))
	}
	return g.drafts, nil
}

// drawAttacking draws a move by its odds, with a taste for the enemy king.
func (g *game) drawAttacking(odds []ai.Prediction) chess.Move {
	var zone chess.Bitboard
	for s := range chess.KingAttacks(g.pos.King(g.pos.Turn().Other())).All() {
		zone |= chess.KingAttacks(s)
	}
	chosen, total := chess.NoMove, 0.0
	for _, o := range odds {
		weight := o.Probability
		piece := g.pos.At(o.Move.From())
		aims := func(from chess.Square) int { return (chess.Attacks(piece, from, g.pos.Occupied()) & zone).Count() }
		switch {
		case piece.Role() == chess.Queen && tactics.Captured(&g.pos, o.Move) == chess.Queen && tactics.Exchange(&g.pos, o.Move) == 0:
			weight *= queenTradeBias
		case aims(o.Move.To()) > aims(o.Move.From()):
			weight *= nearKingBias
		}
		total += weight
		if g.random.Float64()*total < weight {
			chosen = o.Move
		}
	}
	return chosen
}

// lead is the material that the side to move is ahead.
func (g *game) lead() int { return tactics.Balance(&g.pos, g.pos.Turn()) }

// tryForMate reports whether a move allows mate, and drafts the puzzle if that makes one.
func (g *game) tryForMate(move chess.Move) bool {
	start := g.pos.After(move)
	first, moves := mateByChecks(&start, longestChase)
	if moves == 0 {
		return false
	}
	if g.tries[first] < mostTries && -g.lead() <= mostLead {
		g.tries[first]++
		solution := g.onlyMate(start, moves)
		if solution != nil && !g.isLostAnyway() {
			g.keep(move, solution)
		}
	}
	return true
}

// isLostAnyway reports whether the best move is no better than losing, so that no other is a mistake.
func (g *game) isLostAnyway() bool {
	return engine.Chance(search(g.engine, ai.Request{Start: g.pos, Nodes: rivalNodes})[0]) < 100-decided
}

// onlyMate returns a mate in so many checks, against the longest defence, in which nothing else wins.
func (g *game) onlyMate(pos chess.Position, moves int) []chess.Move {
	move, needed := mateByChecks(&pos, moves)
	if needed != moves {
		return nil
	}
	if moves == 1 {
		return []chess.Move{move}
	}
	rivals := slices.DeleteFunc(pos.Moves(), func(other chess.Move) bool { return other == move })
	if len(rivals) > 0 {
		lines := search(g.engine, ai.Request{Start: pos, Candidates: rivals, Nodes: rivalNodes})
		if engine.Chance(lines[0]) > alsoWinning {
			return nil
		}
	}
	pos.Make(move)
	for _, reply := range pos.Moves() {
		rest := g.onlyMate(pos.After(reply), moves-1)
		if rest != nil {
			return slices.Concat([]chess.Move{move, reply}, rest)
		}
	}
	return nil
}
