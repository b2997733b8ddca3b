// Package drill is the activity of finding moves. Its questions come from a
// [Source], such as the host page's puzzle or the mistakes of a reviewed game.
package drill

import (
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/board"
	"github.com/tabiya/tabiya/wasm/internal/mate"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

const (
	replyDelay = 450 * time.Millisecond
	// wrongDelay is how long a wrong move stays on a board that has no button to take it back.
	wrongDelay = 900 * time.Millisecond
)

// A Drill asks a source's questions in turn. If its kind is Within another
// mode, it goes back there after the last.
type Drill struct {
	Attempt *Attempt

	env    *activity.Env
	source Source
	index  int
	hand   *board.Mover
	// saved is the attempt to bring back, until its question has come.
	saved *store.Document
}

// New starts a drill, at the place that saved has.
func New(env *activity.Env, source Source, saved *store.Document) *Drill {
	d := &Drill{env: env, source: source, saved: saved}
	d.hand = env.NewMover(d.Move)
	d.ask(min(max(saved.Int("question"), 0), source.Len()-1))
	return d
}

func (d *Drill) ask(index int) {
	d.index, d.Attempt = index, newAttempt(d.source.Question(index))
	d.hand.Reset()
	if d.Attempt.State == Waiting {
		return
	}
	d.env.Face(d.env.Options.Facing(d.Attempt.Start.Turn()))
	if d.saved != nil {
		d.Attempt.restore(d.saved)
		d.saved = nil
	}
}

// Ask goes to the question at index.
func (d *Drill) Ask(index int) {
	d.saved = nil
	d.ask(index)
	d.env.Voice.Say(d.Status())
}

// Index is that of the question on the board.
func (d *Drill) Index() int { return d.index }

// Current is the attempt, for the view of whatever is built on a drill.
func (d *Drill) Current() *Attempt { return d.Attempt }

var (
	errNotAsking  = msg.NewError("drill.not-asking")
	errNoSolution = msg.NewError("drill.no-solution")
)

func (d *Drill) Scene() activity.Scene {
	a := d.Attempt
	scene := activity.Scene{Node: a.shown(), Outcome: a.shown().Outcome(), Shapes: a.shapes(), Facing: a.Start.Turn(), Hand: d.hand, Mover: d.hand}
	if d.env.Kind().Poses {
		scene.Game, scene.Solution = a.game, a.given // the session's would give the answer away
	}
	if a.State != Asking {
		scene.Closed = errNotAsking
	}
	if a.State == Empty {
		scene.Lacks = errNoSolution
	}
	return scene
}

func (d *Drill) Status() msg.Message { return d.Attempt.status() }

// Aids are the commands that help with a question.
func (d *Drill) Aids() (again, hint, reveal activity.Command) {
	a := d.Attempt
	closed := a.State != Asking && a.State != Wrong
	again = activity.Command{ID: "drill.try-again", Icon: "retry", Do: d.Undo, Disabled: a.State != Wrong, Main: a.State == Wrong}
	if a.Finished() {
		again = activity.Command{ID: "drill.start-over", Icon: "retry", Do: d.Restart}
	}
	hint = activity.Command{ID: "drill.hint", Icon: "hint", Do: d.hint, Once: !a.Clue.Empty(), Disabled: closed}
	return again, hint, activity.Command{ID: "drill.reveal", Icon: "play", Do: d.reveal, Disabled: closed}
}

func (d *Drill) Commands() []activity.Command {
	a := d.Attempt
	again, hint, reveal := d.Aids()
	commands := []activity.Command{again, hint, reveal}
	if d.env.Kind().Within == "" {
		return append(commands, d.env.FlipCommand())
	}
	next := activity.Command{ID: "drill.next", Icon: "next", Key: "n", Do: d.next, Once: true, Main: a.Finished(), Disabled: a.State == Waiting}
	switch d.source.Len() {
	case Endless:
		return append(commands, next)
	case d.index + 1:
		next.ID, next.Disabled = "drill.finish", false
		return append(commands, next)
	}
	return append(commands, next, activity.Command{ID: "drill.stop", Icon: "close", Do: d.stop})
}

func (d *Drill) Move(move chess.Move) (*chess.Node, error) {
	if move == chess.NullMove {
		return nil, activity.ErrNoPassing
	}
	return d.advance(move)
}

// advance plays the solver's move, or the solution's next.
func (d *Drill) advance(move chess.Move) (*chess.Node, error) {
	a := d.Attempt
	if err := a.play(move); err != nil {
		return nil, err
	}
	d.env.Voice.Moved(a.node)
	if outcome := a.node.Outcome(); outcome.Over() {
		d.env.Voice.Ended(outcome)
	}
	if a.State != Revealing {
		d.env.Voice.Say(a.status())
	}
	d.sayNote()
	return a.node, nil
}

func (d *Drill) sayNote() {
	if a := d.Attempt; a.Finished() && !a.Note.Empty() {
		d.env.Voice.Say(a.Note)
	}
}

// Undo takes a wrong move back.
func (d *Drill) Undo() {
	d.hand.Reset()
	if d.Attempt.takeBack() {
		d.env.Voice.Say(d.Status())
	}
}

// Restart asks the same question afresh.
func (d *Drill) Restart() {
	first := d.Attempt.Outcome
	d.Attempt = newAttempt(d.source.Question(d.index))
	d.Attempt.Outcome = first
	d.hand.Reset()
	d.env.Voice.Say(d.Status())
}

// hint gives the clue, and then points to the piece that should move.
func (d *Drill) hint() {
	a := d.Attempt
	a.takeBack()
	if a.clued == nil && !a.Clue.Empty() {
		a.clued = a.node
	} else {
		a.hinted = a.node
	}
	a.conclude(Hinted)
	d.env.Voice.Say(d.Status())
}

// reveal plays out the rest of the answer.
func (d *Drill) reveal() {
	a := d.Attempt
	a.takeBack()
	if a.State == Asking || a.State == Replying {
		a.State = Revealing
	}
}

func (d *Drill) next() {
	if d.index+1 == d.source.Len() {
		d.stop()
		return
	}
	d.Ask(d.index + 1)
}

func (d *Drill) stop() { d.env.Switch(d.env.Kind().Within) }

// The keys of its timers.
type (
	reply      struct{ to *chess.Node }
	retraction struct{ of *chess.Node }
	proofStep  struct {
		proof *mate.Proof
		step  int
	}
)

func (d *Drill) Settle(tasks *task.Set) {
	if d.Attempt.State == Waiting {
		d.askAgain()
	}
	a, access := d.Attempt, board.Locked
	if a.State == Judging && a.proof == nil && d.env.Engine.Failure() != nil {
		d.Undo()
		d.env.Voice.Inform(msg.New("drill.unchecked"))
	}
	a.conclude(outcomes[a.State])
	switch a.State {
	case Introducing:
		d.env.After(tasks, reply{a.intro}, replyDelay, d.playIntro)
	case Asking:
		access = board.Move
	case Replying, Revealing:
		d.env.After(tasks, reply{a.node}, replyDelay, d.playSolution)
	case Judging:
		d.weigh(tasks)
	case Wrong:
		d.refute(tasks)
		if d.env.Bare() {
			d.env.After(tasks, retraction{a.node}, wrongDelay, d.Undo)
		}
	default:
	}
	d.hand.Show(a.shown().Position(), access)
}

// askAgain sees whether a pending question has come.
func (d *Drill) askAgain() {
	before := d.Attempt.Prompt.ID
	d.ask(min(d.index, d.source.Len()-1))
	if d.Attempt.Prompt.ID != before {
		d.env.Voice.Say(d.Status())
	}
}

func (d *Drill) playIntro() {
	a := d.Attempt
	a.introduce()
	d.env.Voice.Moved(a.intro)
	if a.State == Asking {
		d.env.Voice.Say(a.status())
	}
}

func (d *Drill) weigh(tasks *task.Set) {
	a := d.Attempt
	if a.proof == nil {
		a.Judge.Weigh(tasks, a.node, d.judged)
		return
	}
	d.env.After(tasks, proofStep{a.proof, a.proof.Steps()}, 0, func() {
		a.State = a.prove()
		if a.State != Judging {
			d.env.Voice.Say(d.Status())
		}
	})
}

func (d *Drill) playSolution() {
	_, err := d.advance(d.Attempt.Solution[d.Attempt.node.Ply()])
	d.env.Voice.Fail(err)
}

func (d *Drill) judged(right bool) {
	d.Attempt.State = Wrong
	if right {
		d.Attempt.State = Solved
	}
	d.env.Voice.Say(d.Status())
	d.sayNote()
}

func (d *Drill) Save(saved *store.Document) {
	saved.SetInt("question", d.index)
	if d.saved != nil {
		for _, field := range [...]string{"solver", "tried", "revealed", "outcome"} {
			saved.Set(field, d.saved.Get(field))
		}
		return
	}
	saved.Set("solver", d.Attempt.Start.Turn().String())
	d.Attempt.save(saved)
}

func (d *Drill) Leave() {}
