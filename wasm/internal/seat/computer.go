package seat

import (
	"strconv"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/engine"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// computer asks the engine, then waits for as long as a person might have.
type computer struct {
	Table
	choice choice
}

// A question is all that the search for a move depends on.
type question struct {
	asker  *computer
	node   *chess.Node
	engine string
}

// A choice is a move that has been found, and waits for its moment.
type choice struct {
	question
	move chess.Move
	wait time.Duration
}

func (c *computer) question() question {
	return question{c, c.Env.Session().End(), c.Env.Options.Engine}
}

func (c *computer) Absent() bool { return c.Env.Engine.Failure() != nil }

// Allowance is more than the computer ever takes by choice. Any further delay is
// the device's: a slow download, a worker's restart, sleep. So it never loses on time.
func (c *computer) Allowance(left time.Duration) time.Duration {
	return min(left/4, longestThought+time.Second)
}

func (c *computer) Act() {
	if !c.toMove() || c.choice.question != c.question() {
		c.choice = choice{}
		return
	}
	// A hidden tab's timers may be a minute late.
	if c.choice.wait <= 0 || c.Match.Clock.Timed() && c.Env.Time.Hidden() {
		c.send(match.Moves, c.choice.move)
	}
}

func (c *computer) Settle(tasks *task.Set) {
	if c.Absent() {
		return
	}
	if offer := c.Match.Offer(); offer != nil && offer.By != c.Side {
		tasks.Keep(offer, func() func() { return c.weigh(offer) })
	}
	switch {
	case !c.toMove():
	case c.choice.move == chess.NoMove:
		tasks.Keep(c.question(), c.search)
	default:
		tasks.Keep(c.choice, func() func() { return c.Env.Time.After(c.choice.wait, func() { c.choice.wait = 0 }) })
	}
}

func (c *computer) search() (cancel func()) {
	asked, began := c.question(), c.Env.Time.Now()
	query := engine.Query{Node: asked.node, Seed: c.Match.Seed, Limit: "movetime " + strconv.Itoa(int(c.thought()/time.Millisecond))}
	if c.Match.Level != match.FullStrength {
		query.Level = int(c.Match.Level)
	}
	return c.Env.Engine.Search(query, func(found engine.Answer) {
		c.choice = choice{asked, found.Best, c.pause(asked.node, found.Best) - (c.Env.Time.Now() - began)}
	})
}
