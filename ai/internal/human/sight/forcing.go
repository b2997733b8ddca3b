package sight

import (
	"github.com/tabiya/tabiya/ai/internal/nnue"
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/tactics"
)

// A calculator works out checks and captures, as people do, and has the engine's
// network judge where they end. It remembers nothing from one line to the next. It is
// not the engine's search, so that can change without the networks being fitted again.
type calculator struct {
	network *nnue.Evaluator
	pos     chess.Position
	nodes   int
	moves   [maxForcingPlies][chess.MaxMoves]chess.Move
}

// A line is where forcing play leads, for the side that starts it.
type line struct {
	score   int        // in centipawns, or near ±mateScore
	balance int        // the lead in material at its end
	first   chess.Move // NoMove if it is best to force nothing
}

const (
	mateScore       = 5000
	maxEval         = 2500
	maxForcingPlies = 10
	maxForcingNodes = 150

	// How many checks in a row a line may start with. A daring one may start with a sacrifice.
	cautious, bold, daring = 0, 1, 2
)

func (l line) reversed() line { return line{-l.score, -l.balance, l.first} }

func (c *calculator) start(pos *chess.Position) {
	c.pos = *pos
	c.network.Reset()
	c.evaluate()
}

func (c *calculator) evaluate() int { return min(max(c.network.Evaluate(&c.pos), -maxEval), maxEval) }

func (c *calculator) play(move chess.Move) chess.Undo {
	if move != chess.NullMove {
		c.network.Push(&c.pos, move)
	}
	return c.pos.Make(move)
}

func (c *calculator) takeBack(move chess.Move, undo chess.Undo) {
	if move != chess.NullMove {
		c.network.Pop()
	}
	c.pos.Unmake(move, undo)
}

// best returns the best forcing line for the side to move.
func (c *calculator) best(dare int) line {
	c.nodes = 0
	return c.search(-mateScore, mateScore, dare, 0)
}

// threat returns the best forcing line of the side that has just moved, if it could move again.
func (c *calculator) threat(dare int) line {
	if c.pos.InCheck() {
		return line{}
	}
	undo := c.play(chess.NullMove)
	defer c.takeBack(chess.NullMove, undo)
	return c.best(dare)
}

func (c *calculator) search(alpha, beta, dare, ply int) line {
	pos := &c.pos
	c.nodes++
	best := line{score: ply - mateScore, balance: tactics.Balance(pos, pos.Turn())}
	inCheck, spent := pos.InCheck(), ply == maxForcingPlies || c.nodes > maxForcingNodes
	if !inCheck || spent {
		best.score = c.evaluate()
		if best.score >= beta || spent {
			return best
		}
	}
	standing := best.score
	moves := c.forcingMoves(dare, ply)
	for i := range moves {
		move := c.pickNext(moves[i:])
		if !inCheck && !c.worthTrying(move, dare, max(alpha, best.score)-standing) {
			continue
		}
		undo, next := c.play(move), cautious
		if inCheck {
			next = dare
		} else if pos.InCheck() {
			next = dare - 1
		}
		found := c.search(-beta, -max(alpha, best.score), next, ply+1).reversed()
		c.takeBack(move, undo)
		if found.score > best.score {
			best = line{found.score, found.balance, move}
		}
		if best.score >= beta {
			break
		}
	}
	return best
}

func (c *calculator) forcingMoves(dare, ply int) []chess.Move {
	moves := c.moves[ply][:0]
	if c.pos.InCheck() {
		return c.pos.AppendMoves(moves)
	}
	moves = c.pos.AppendCaptures(moves)
	if dare > cautious {
		moves = appendChecks(moves, &c.pos, c.pos.AppendQuiets(moves)[len(moves):])
	}
	return moves
}

// pickNext brings the capture of the most by the least to the front.
func (c *calculator) pickNext(moves []chess.Move) chess.Move {
	greed := func(m chess.Move) int {
		return 8*int(tactics.Captured(&c.pos, m)+m.Promotion()) - int(c.pos.At(m.From()).Role())
	}
	most := greed(moves[0])
	for i := 1; i < len(moves); i++ {
		if greed(moves[i]) > most {
			moves[0], moves[i], most = moves[i], moves[0], greed(moves[i])
		}
	}
	return moves[0]
}

// worthTrying passes over moves that lose material, or win too little to make up the shortfall.
func (c *calculator) worthTrying(move chess.Move, dare, shortfall int) bool {
	if move.Promotion() != chess.NoRole && move.Promotion() != chess.Queen {
		return false
	}
	if dare <= cautious && move.Promotion() == chess.NoRole && 200*tactics.Value(tactics.Captured(&c.pos, move))+100 <= shortfall {
		return false
	}
	gain := tactics.Exchange(&c.pos, move)
	if gain < 0 && dare == daring {
		after := c.pos.After(move)
		return gain >= -2 || after.InCheck()
	}
	return gain >= 0
}
