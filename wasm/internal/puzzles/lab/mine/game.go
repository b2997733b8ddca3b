// Package mine finds the mistakes in games between our levels, and the lines that punish them.
package mine

import (
	"context"
	"math/rand/v2"

	"github.com/tabiya/tabiya/ai"
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/puzzles"
	"github.com/tabiya/tabiya/wasm/internal/puzzles/lab/engine"
)

const (
	lowestLevel, highestLevel = 900, 2200

	firstPly, lastPly = 12, 130 // between which mistakes are looked for

	levelNodes = 300  // for a level's own search, which would otherwise take most of the time
	scanNodes  = 1000 // after the move that is played

	decided = 88 // the winning chance at which a game has no more puzzles in it
)

// A Miner plays games. The zero value is ready to use.
type Miner struct{ engine ai.Engine }

// A game is one in progress.
type game struct {
	engine *ai.Engine
	random *rand.Rand
	level  int
	start  chess.Position
	pos    chess.Position
	moves  []chess.Move
	best   ai.Line // in pos, by the scan

	// tries counts the attempts at a solution by its first move. A tactic often stays on the board for long.
	tries  map[chess.Move]int
	drafts []puzzles.Puzzle
}

// Game plays the game with that number, which is always the same game. It returns
// drafts: puzzles with no rating or themes, which only a shallow search has vouched for.
func (m *Miner) Game(number int) ([]puzzles.Puzzle, error) {
	g := m.newGame(number, gameSeries)
	for !g.isSpent() {
		if err := g.step(); err != nil {
			return nil, err
		}
	}
	return g.drafts, nil
}

// The series keep games and hunts of the same number apart.
const gameSeries, huntSeries, sequelSeries = 0, 1, 2

func (m *Miner) newGame(number int, series uint64) *game {
	m.engine.Hash = 2
	m.engine.NewGame()
	random := rand.New(rand.NewPCG(uint64(number), series))
	return &game{
		engine: &m.engine, random: random, level: lowestLevel + random.IntN(highestLevel-lowestLevel+1),
		start: chess.Start(), pos: chess.Start(), tries: map[chess.Move]int{},
	}
}

// request asks for the level's next move. Attackers reach more positions that have a tactic in them.
func (g *game) request() ai.Request {
	return ai.Request{
		Start: g.start, Moves: g.moves, Rating: g.level, Style: ai.Attacker,
		Book: true, Nodes: levelNodes, Seed: g.random.Uint64() | 1,
	}
}

func (g *game) play(move chess.Move) {
	g.pos.Make(move)
	g.moves = append(g.moves, move)
}

// step looks for mistakes, and plays one move. If the level's own is a mistake, the
// engine's is played instead, so that the game stays open and has more puzzles in it.
func (g *game) step() error {
	request := g.request()
	choice, err := g.engine.Search(context.Background(), request)
	if err != nil {
		return err
	}
	move, reply := choice.Move, ai.Line{}
	if len(g.moves) >= firstPly-1 {
		reply = g.replyTo(move, scanNodes)
	}
	if len(g.moves) >= firstPly {
		if g.isMistake(move, reply) {
			g.draft(move, reply)
			move = g.best.Moves[0]
			reply = g.replyTo(move, scanNodes)
		}
		if err := g.tryIdeas(request, choice.Move); err != nil {
			return err
		}
	}
	g.play(move)
	g.best = reply
	return nil
}

// replyTo returns the best line after a move. It is empty if the move ends the game.
func (g *game) replyTo(move chess.Move, nodes int64) ai.Line {
	lines := search(g.engine, ai.Request{Start: g.pos.After(move), Nodes: nodes})
	if lines == nil {
		return ai.Line{}
	}
	return lines[0]
}

// isSpent reports whether the game is over or decided, or its players are only shuffling.
func (g *game) isSpent() bool {
	chance := engine.Chance(g.best)
	return chance > decided || chance < 100-decided || len(g.moves) > lastPly ||
		g.pos.HalfMoves() > 16 || g.pos.Occupied().Count() < 6 || len(g.pos.Moves()) == 0
}

// search returns no lines where there is no move, which is the only way for these requests to fail.
func search(e *ai.Engine, r ai.Request) []ai.Line {
	result, _ := e.Search(context.Background(), r)
	return result.Lines
}
