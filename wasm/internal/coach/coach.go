// Package coach looks at a person's move before the computer answers it, and
// stops the game at a blunder. It hints first, and tells only when asked.
package coach

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/engine"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/review/wording"
	"github.com/tabiya/tabiya/wasm/internal/reviewing"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// limit is deep enough to be sure of a blunder, and short beside the computer's pause.
const limit = "nodes 80000"

// A Coach watches one match.
type Coach struct {
	env   *activity.Env
	match *match.Match

	before, after look
	verdict       review.Move // on the last move that was looked at
	told          bool        // the reason has been asked for
	allowed       *chess.Node // the last blunder that the person stood by
}

// A look is the engine's line in one position.
type look struct {
	node *chess.Node
	line review.Line
}

// New returns a coach that is on whenever the settings and the match's rules say so.
func New(env *activity.Env, m *match.Match) *Coach { return &Coach{env: env, match: m} }

// pupil returns the side that is being coached, if one is.
func (c *Coach) pupil() (side chess.Color, coached bool) {
	m := c.match
	side, alone := m.Person()
	allowed := m.Rules.Hints && m.Rules.TakeBacks && m.Seats[side.Other()] == match.Computer
	// A bare board has no room for the buttons that would let the game go on.
	possible := !c.env.Options.Bare && c.env.Engine.Failure() == nil
	return side, c.env.Settings.Coach && alone && allowed && possible && !m.Over()
}

// Holds reports whether the opponent must wait, for the coach or for the person's choice.
func (c *Coach) Holds() bool {
	side, coached := c.pupil()
	end := c.env.Session().End()
	if !coached || c.match.Turn() == side || end.Parent() == nil || end == c.allowed {
		return false
	}
	return c.verdict.Node != end || c.verdict.Judgement == review.Blunder
}

// Warns reports whether the game is stopped at a blunder.
func (c *Coach) Warns() bool { return c.Holds() && c.verdict.Node == c.env.Session().End() }

// Told reports whether Advice has gone from a clue to the reason.
func (c *Coach) Told() bool { return c.told }

// Advice is what the coach has to say of the blunder.
func (c *Coach) Advice() msg.Message {
	if c.told {
		return wording.Reason(c.verdict.Reason)
	}
	return wording.Clue(c.verdict.Reason)
}

// Remark is what the coach puts on the board.
func (c *Coach) Remark() (remark session.Remark) {
	if !c.Warns() || !c.env.Session().AtEnd() {
		return remark
	}
	remark.Mark = reviewing.MarkFor(review.Blunder, review.NoLabel)
	if c.told {
		remark.Shapes = c.verdict.Reason.Shapes
	}
	return remark
}

// Tell gives the reason.
func (c *Coach) Tell() {
	if c.Warns() {
		c.told = true
		c.env.GoTo(c.verdict.Node)
		c.env.Voice.Say(c.Advice())
	}
}

// Allow lets the move stand.
func (c *Coach) Allow() {
	if c.Warns() {
		c.allowed = c.verdict.Node
	}
}

// Settle searches the position before the person's move while they think, and
// the one after it once it is made.
func (c *Coach) Settle(tasks *task.Set) {
	side, coached := c.pupil()
	end := c.env.Session().End()
	switch {
	case coached && c.match.Turn() == side:
		c.keep(tasks, &c.before, end)
	case c.Holds() && !c.Warns():
		c.keep(tasks, &c.before, end.Parent())
		c.keep(tasks, &c.after, end)
	}
}

type lookKey struct {
	into *look
	node *chess.Node
}

func (c *Coach) keep(tasks *task.Set, into *look, node *chess.Node) {
	if into.node == node {
		return
	}
	tasks.Keep(lookKey{into, node}, func() func() {
		return c.env.Engine.Search(engine.Query{Node: node, Limit: limit}, func(found engine.Answer) {
			*into = look{node, reviewing.Line(found)}
			c.judge()
		})
	})
}

func (c *Coach) judge() {
	end := c.env.Session().End()
	if c.after.node != end || c.before.node != end.Parent() {
		return
	}
	c.match.Unrate() // even silence tells the person something
	c.verdict, c.told = review.Judge(end, c.before.line, c.after.line), false
	if c.Warns() {
		c.env.Voice.Say(msg.New("coach.stop", "move", msg.SAN(end.SAN())), c.Advice())
	}
}
