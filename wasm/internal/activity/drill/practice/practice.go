// Package practice is the drills of the place called Puzzles: the rated stream, a theme,
// the daily puzzle, a player's own set, and the rush.
package practice

import (
	"errors"
	"slices"
	"strconv"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/activity/drill"
	"github.com/tabiya/tabiya/wasm/internal/cards"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/puzzlebank"
	"github.com/tabiya/tabiya/wasm/internal/puzzleset"
	"github.com/tabiya/tabiya/wasm/internal/refute"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/share"
	"github.com/tabiya/tabiya/wasm/internal/solving"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/voice"
)

// Kind is all but the rush, as the shell knows it. The open game waits behind it.
//
// Its wish may have a `theme`, with a mode in `then` to lead to after one puzzle.
// With `ending`, the endings are listed.
var Kind = activity.Kind{Mode: activity.Puzzles, Address: "puzzles", Within: activity.Play, Poses: true, Open: open}

// A Practice is a drill on one course. It is that drill's source.
type Practice struct {
	*drill.Drill
	Way solving.Way

	env    *activity.Env
	course course
	// problem is nil while there is none, and lack then says why.
	problem *problem
	lack    error
	// then, unless empty, is the mode that follows this puzzle.
	then activity.Mode
}

func open(env *activity.Env, from activity.Start) activity.Activity {
	saved := bookmarkOf(env).resolve(from.Saved)
	p := &Practice{env: env, problem: savedProblem(saved), then: activity.Mode(from.Saved.Get("then"))}
	p.Way, p.course = courseFor(env, saved)
	arrive(env)
	p.Drill = drill.New(env, p, saved)
	env.Voice.Say(p.Title(), p.Status())
	if from.Saved.Get("ending") != "" {
		env.Dialogs.Show(Endings{})
	}
	return p
}

// arrive starts what the list of ways is drawn from.
func arrive(env *activity.Env) {
	solving.Of(env)
	puzzleset.Of(env)
	cards.Of(env)
	puzzlebank.Of(env).Retry()
}

// Len implements drill.Source.
func (*Practice) Len() int { return drill.Endless }

// Question implements drill.Source. It is the problem in hand, whatever the index.
func (p *Practice) Question(int) drill.Question {
	switch {
	case p.problem != nil:
	case solving.Of(p.env).Loaded:
		p.problem, p.lack = p.course.choose()
	default:
		p.lack = puzzlebank.ErrComing
	}
	if p.problem == nil {
		return lacking(standing(p.Drill), p.lack)
	}
	q := p.problem.question()
	q.Clue, q.Note, q.Refuter = p.problem.clue(), p.problem.note(), refute.ByEngine(p.env)
	q.Report = func(outcome drill.Outcome) { p.record(solving.Result(outcome)) }
	return q
}

// standing is the position that a drill shows, which stays until the next puzzle comes.
func standing(d *drill.Drill) chess.Position {
	if d == nil {
		return chess.Start()
	}
	return d.Scene().Node.Position()
}

func (p *Practice) record(result solving.Result) {
	history := solving.Of(p.env)
	if p.Way == solving.Rated && history.Seen(p.problem.id) {
		return // it has been met elsewhere since it was chosen
	}
	history.Add(p.problem.attempt(p.env, p.Way, p.course.round(), result))
	if result != solving.Skipped {
		p.env.Voice.Say(p.verdict())
	}
}

// Title names the course.
func (p *Practice) Title() msg.Message { return p.course.title() }

// Caption says what the puzzle has counted for, or else how the course stands.
func (p *Practice) Caption() msg.Message {
	if verdict := p.verdict(); !verdict.Empty() {
		return verdict
	}
	return p.course.caption()
}

// verdict is what the first try at a rated puzzle did to the rating, wherever it was made.
func (p *Practice) verdict() msg.Message {
	history := solving.Of(p.env)
	if p.Way != solving.Rated || p.problem == nil || !history.Seen(p.problem.id) {
		return msg.Message{}
	}
	for _, step := range slices.Backward(history.Steps()) {
		if step.Puzzle == p.problem.id {
			return msg.New("practice.rating-changed", "rating", strconv.Itoa(step.Points()), "up", step.Solved(), "by", max(step.Change, -step.Change))
		}
	}
	return msg.New("practice.unrated", "hinted", p.Attempt.Outcome == drill.Hinted)
}

func (p *Practice) Scene() activity.Scene { return seated(p.env, p.Drill) }

func (p *Practice) Commands() []activity.Command {
	next := activity.Command{ID: "practice.next", Icon: "next", Key: "n", Do: p.next, Once: true, Main: p.Attempt.Finished()}
	// A key that is pressed twice must not skip a puzzle unseen.
	next.Disabled = p.Attempt.State == drill.Waiting || p.Attempt.State == drill.Introducing
	if p.then != "" {
		next.ID, next.Disabled = "practice.go-back", false
	}
	again, hint, reveal := p.Aids()
	if p.Attempt.Finished() { // there is nothing left to help with, so their places go to these
		hint = activity.Command{ID: "practice.analyse", Icon: "analyse", Do: p.analyse}
		reveal = activity.Command{ID: "practice.share", Icon: "share", Do: func() { p.env.Dialogs.Show(&share.Panel{}) }}
	}
	set, own := p.course.(*ownSet)
	switch {
	case own && errors.Is(p.lack, errEndOfSet):
		next = activity.Command{ID: "practice.set-again", Icon: "first", Do: set.again, Main: true}
	case own && set.set != nil:
		return []activity.Command{again, hint, reveal, next, {ID: "practice.set-again", Icon: "first", Do: set.again, Aside: true, Menu: true}}
	case !own && failed(p.lack):
		again = retry(p.env)
	}
	return []activity.Command{again, hint, reveal, next}
}

func (p *Practice) next() {
	if p.then != "" {
		p.env.Lead(p.then, &store.Document{})
		return
	}
	// The daily puzzle can still be tried later that day.
	if p.Attempt.Outcome == "" && p.Way != solving.Daily {
		p.record(solving.Skipped)
	}
	if wish := p.course.next(); wish != nil {
		p.env.Lead(activity.Puzzles, wish)
		return
	}
	p.env.Voice.Withdraw(voice.Latest)
	p.problem = nil
	p.Ask(0)
}

// analyse opens the puzzle with its solution, at its start.
func (p *Practice) analyse() {
	s, side := session.New(p.problem.game.Clone()), p.Attempt.Start.Turn()
	s.Cursor = s.At(p.problem.start.Ply())
	p.env.Open(s, activity.Analysis)
	p.env.Face(side)
}

func (p *Practice) Save(d *store.Document) {
	p.Drill.Save(d)
	d.Set("way", string(p.Way))
	d.Set("then", string(p.then))
	p.course.save(d, p.problem)
}

// Leave keeps the place, unless this was only a visit from another drill.
func (p *Practice) Leave() {
	if p.then == "" {
		saved := &store.Document{}
		p.Save(saved)
		bookmarkOf(p.env).saved = saved
	}
}
