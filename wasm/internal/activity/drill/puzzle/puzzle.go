// Package puzzle is the drill on the host page's own puzzles. Each is a game of its
// file, whose main line is the solution.
package puzzle

import (
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/activity/drill"
	"github.com/tabiya/tabiya/wasm/internal/movetext"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// Kind is the puzzle, as the shell knows it.
var Kind = activity.Kind{Mode: activity.Puzzle, Fixed: true, Poses: true, Open: open}

// A Puzzle is one of a set.
type Puzzle struct {
	*drill.Drill
	env *activity.Env

	score score
	// graded is the last state that the host page may have heard of.
	graded drill.State
}

func open(env *activity.Env, from activity.Start) activity.Activity {
	p := &Puzzle{Drill: drill.New(env, source{env.Session().Game()}, from.Saved), env: env, score: score(from.Saved.Get("score"))}
	if previous, is := from.Previous.(*Puzzle); is && env.Opener.Turning() {
		p.score = previous.score
	}
	p.graded = p.Attempt.State
	return p
}

type source struct{ game *chess.Game }

func (source) Len() int { return 1 }

func (s source) Question(int) drill.Question {
	root := s.game.Root()
	start := root.Position()
	return drill.Question{Start: start, Solution: movetext.Continuation(root), Prompt: msg.New("drill.find", "side", start.Turn()), Key: root}
}

func (p *Puzzle) Commands() []activity.Command {
	commands := p.Drill.Commands()
	index, count := p.env.Opener.Place()
	next := activity.Command{ID: "drill.next", Icon: "next", Do: func() { p.env.Opener.Turn(index + 1) }, Once: true, Main: p.Attempt.Finished()}
	switch {
	case count == 1:
		return commands
	case index+1 == count:
		next.ID, next.Icon, next.Do = "drill.set-again", "first", p.startAgain
	}
	// Next takes the room of the last, which turns the board round.
	commands[len(commands)-1].Aside, commands[len(commands)-1].Menu = true, true
	return append(commands, next)
}

func (p *Puzzle) startAgain() {
	p.score = ""
	p.env.Opener.Turn(0)
}

// grades is what the host page is told of each state that it hears of.
var grades = map[drill.State]string{drill.Solved: "solved", drill.Wrong: "failed", drill.Revealing: "revealed"}

func (p *Puzzle) Settle(tasks *task.Set) {
	index, count := p.env.Opener.Place()
	state := p.Attempt.State
	if grade := grades[state]; grade != "" && state != p.graded {
		p.score = p.score.with(index, state == drill.Solved)
		p.env.Voice.Host.Graded(index, grade)
	}
	p.graded = state
	if count > 1 {
		p.Attempt.Caption = msg.New("drill.set-place", "number", index+1, "count", count, "solved", p.score.solved(), "tried", p.score.tried())
	}
	p.Drill.Settle(tasks)
}

func (p *Puzzle) Save(saved *store.Document) {
	p.Drill.Save(saved)
	saved.Set("score", string(p.score))
}

// A score has a letter for each puzzle. Only the first try at one counts.
type score string

const untried, right, wrong = ".", "+", "-"

func (s score) with(index int, solved bool) score {
	s += score(strings.Repeat(untried, max(index+1-len(s), 0)))
	switch {
	case s[index:index+1] != untried:
		return s
	case solved:
		return s[:index] + right + s[index+1:]
	}
	return s[:index] + wrong + s[index+1:]
}

func (s score) solved() int { return strings.Count(string(s), right) }
func (s score) tried() int  { return s.solved() + strings.Count(string(s), wrong) }
