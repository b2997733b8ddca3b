package seat

import (
	"strconv"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/character"
	"github.com/tabiya/tabiya/wasm/internal/engine"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// computer asks the engine, then waits for as long as a person might have.
type computer struct {
	Table
	choice choice
	draws  draws
	// warned is the last level that the engine was found unable to play at.
	warned match.Level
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
	move   chess.Move
	manner engine.Manner
	limits engine.Limits
	cost   time.Duration // on the clock
	wait   time.Duration // what is left of that
}

func (c *computer) question() question {
	return question{c, c.Env.Session().End(), c.Env.Options.Engine}
}

func (c *computer) Absent() bool { return c.Env.Engine.Failure() != nil }

// Allowance is the time that the computer means to take. Any further delay is the
// device's: a slow download, a worker's restart, sleep. That is never charged.
func (c *computer) Allowance(time.Duration) time.Duration {
	switch {
	case c.choice.question == c.question():
		return c.choice.cost
	case c.Match.Level != match.FullStrength && c.Env.Options.Engine == "":
		return 0 // our levels answer at once, and say then
	}
	return c.searchTime()
}

func (c *computer) Act() {
	c.answerOffer()
	if !c.toMove() || c.choice.question != c.question() {
		c.choice = choice{}
		return
	}
	// A hidden tab's timers may be a minute late.
	hidden := c.Match.Clock.Timed() && c.Env.Time.Hidden()
	switch {
	case c.choice.wait > 0 && !hidden && !c.Env.Settings.MoveAtOnce:
	case c.choice.manner.Resigns && !c.Match.ToMate && !c.Env.Settings.PlayToMate:
		c.send(match.Resigns, chess.NoMove)
	default:
		c.send(match.Moves, c.choice.move)
		c.offerDraw(c.choice.manner)
		c.warn(c.choice.limits)
	}
}

func (c *computer) Settle(tasks *task.Set) {
	if c.Absent() {
		return
	}
	c.settleOffer(tasks)
	switch {
	case !c.toMove():
	case c.choice.question != c.question():
		tasks.Keep(c.question(), c.search)
	default:
		c.Env.After(tasks, c.choice, c.choice.wait, func() { c.choice.wait = 0 })
	}
}

func (c *computer) search() (cancel func()) {
	asked, began, searchTime := c.question(), c.Env.Time.Now(), c.searchTime()
	query := engine.Query{Node: asked.node, Seed: c.Match.Seed}
	if c.onTheClock() {
		left := [2]time.Duration{c.Match.Time(chess.White, began).Left, c.Match.Time(chess.Black, began).Left}
		query.Clocks = &engine.Clocks{Left: left, Increment: c.Match.Clock.Increment, Longest: searchTime}
	} else {
		query.Limit = "movetime " + strconv.Itoa(int(searchTime/time.Millisecond))
	}
	if c.Match.Level != match.FullStrength {
		query.Level, query.Persona = int(c.Match.Level), c.persona()
	}
	return c.Env.Engine.Search(query, func(found engine.Answer) {
		elapsed := c.Env.Time.Now() - began
		cost := c.cost(found, min(elapsed, searchTime))
		c.choice = choice{asked, found.Best, found.Manner, found.Limits, cost, cost - elapsed}
		c.draws.heard(asked.node, found.Manner)
		if !found.Manner.Given {
			c.Match.Unrate() // full strength has no rating, and another engine's are not ours
		}
	})
}

func (c *computer) persona() *engine.Persona {
	persona := &engine.Persona{}
	if who := character.Find(c.Match.Character); who != nil {
		persona.Style, persona.Repertoire = who.Style, who.Repertoire(c.Side)
	}
	return persona
}

// warn says, once for each level, that another engine cannot play so weakly.
func (c *computer) warn(limits engine.Limits) {
	level := c.Match.Level
	if level == c.warned || level == match.FullStrength {
		return
	}
	c.warned = level
	switch {
	case limits.Unlimited:
		c.Env.Voice.Inform(msg.New("engine.unlimited"))
	case limits.Weakest > int(level):
		c.Env.Voice.Inform(msg.New("engine.weakest", "level", match.Level(limits.Weakest)))
	}
}
