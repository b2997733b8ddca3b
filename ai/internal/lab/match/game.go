package match

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/tabiya/tabiya/ai/internal/lab/remote"
	"github.com/tabiya/tabiya/chess"
)

// moveTimeGrace is how far past a fixed time a move may come before it loses.
// Some engines look at the clock only a few times a second.
const moveTimeGrace = 250 * time.Millisecond

// Adjudication: scores in centipawns, and for how many plies they must hold.
const (
	winScore, winPlies   = 600, 6
	drawScore, drawPlies = 15, 12
	drawFrom             = 60 // plies into the game
)

var errTime = errors.New("lost on time")

// A game is one game of a match. Its arrays are by player, not by colour.
type game struct {
	*chess.Game
	table  *table
	white  int // the player who has White
	clocks [2]time.Duration
	effort [2]Effort
	scores []int // one a ply, from White's side
	fault  error // of the loser: a crash, an illegal move or a loss on time
}

func newGame(t *table, opening chess.Position, white int, round string) *game {
	g := &game{Game: chess.NewGame(opening), table: t, white: white}
	g.Tags.Set("Round", round)
	g.Tags.Set("White", t.engines[white].Name)
	g.Tags.Set("Black", t.engines[1-white].Name)
	for i, player := range t.match.Players {
		g.clocks[i] = player.Clock
	}
	return g
}

func (g *game) play() {
	node := g.Root()
	start := node.Position()
	position := "fen " + start.FEN() + " moves"
	for !g.ends(node) {
		pos := node.Position()
		player := g.white ^ int(pos.Turn())
		next, err := g.move(node, player, strings.TrimSuffix(position, " moves"))
		if err != nil {
			g.fault = fmt.Errorf("game %s, %s: %w", g.Tags.Get("Round"), g.table.engines[player].Name, err)
			g.declare(chess.Win(pos.Turn().Other()), err.Error())
			return
		}
		node, position = next, position+" "+pos.UCI(next.Move())
	}
}

// move asks a player for its move at node, and plays it.
func (g *game) move(node *chess.Node, player int, position string) (*chess.Node, error) {
	rules := &g.table.match.Players[player]
	reply, err := g.table.engines[player].Search(position, g.limits(player))
	if err != nil {
		return nil, err
	}
	g.effort[player].add(Effort{Moves: 1, Nodes: int64(reply.Nodes), Time: reply.Elapsed, Longest: reply.Elapsed})
	if rules.MoveTime > 0 && reply.Elapsed > rules.MoveTime+moveTimeGrace || rules.Clock > 0 && reply.Elapsed > g.clocks[player] {
		return nil, errTime
	}
	g.clocks[player] += rules.Increment - reply.Elapsed

	pos := node.Position()
	m, err := pos.ParseUCI(reply.Move)
	if err != nil || !pos.IsLegal(m) {
		return nil, fmt.Errorf("illegal move %q", reply.Move)
	}
	if node, err = node.Play(m); err != nil {
		return nil, err
	}
	node.Comment = fmt.Sprintf("%+.2f/%d %dms", float64(reply.Score)/100, reply.Depth, reply.Elapsed.Milliseconds())
	if pos.Turn() == chess.Black {
		reply.Score = -reply.Score
	}
	g.scores = append(g.scores, reply.Score)
	return node, nil
}

// limits returns the arguments of a player's "go".
func (g *game) limits(player int) string {
	players := &g.table.match.Players
	rules := &players[player]
	limits := remote.Limits(rules.Depth, rules.Nodes, rules.MoveTime)
	if rules.Clock > 0 {
		w, b := g.white, 1-g.white
		limits += fmt.Sprintf(" wtime %d btime %d winc %d binc %d", g.clocks[w].Milliseconds(), g.clocks[b].Milliseconds(),
			players[w].Increment.Milliseconds(), players[b].Increment.Milliseconds())
	}
	return limits
}

// ends reports whether the game is over at node, and if so records how.
func (g *game) ends(node *chess.Node) bool {
	switch {
	case node.Outcome().Over():
		g.SetOutcome(node.Outcome())
	case node.Claim().Over():
		g.SetOutcome(node.Claim())
	case g.table.match.Adjudicate && verdict(g.scores) != chess.NoResult:
		g.declare(verdict(g.scores), "adjudication")
	default:
		return false
	}
	return true
}

func (g *game) declare(result chess.Result, why string) {
	g.SetOutcome(chess.Outcome{Result: result, Reason: chess.Recorded})
	g.Tags.Set("Termination", why)
}

// verdict returns the result that both engines' latest scores agree on, if any.
func verdict(scores []int) chess.Result {
	lastWithin := func(plies, low, high int) bool {
		if len(scores) < plies {
			return false
		}
		for _, score := range scores[len(scores)-plies:] {
			if score < low || score > high {
				return false
			}
		}
		return true
	}
	switch {
	case lastWithin(winPlies, winScore, remote.MateScore):
		return chess.WhiteWins
	case lastWithin(winPlies, -remote.MateScore, -winScore):
		return chess.BlackWins
	case len(scores) >= drawFrom && lastWithin(drawPlies, -drawScore, drawScore):
		return chess.Draw
	}
	return chess.NoResult
}
