package practice

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/activity/drill"
	"github.com/tabiya/tabiya/wasm/internal/clock"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/puzzlebank"
	"github.com/tabiya/tabiya/wasm/internal/puzzles"
	"github.com/tabiya/tabiya/wasm/internal/solving"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/task"
	"github.com/tabiya/tabiya/wasm/internal/voice"
)

// RushKind is the rush, as the shell knows it.
var RushKind = activity.Kind{Mode: "rush", Address: "puzzles", Within: activity.Play, Poses: true, Open: openRush}

const (
	// A rush ends after so long, or so many misses.
	rushTime   = 3 * time.Minute
	rushMisses = 3
	// The first puzzle's rating, and how much each that is solved adds.
	rushStart, rushStep = 550, 50
	// How long a puzzle stays once it has been solved, or missed.
	solvedDelay, missedDelay = 300 * time.Millisecond, 800 * time.Millisecond
)

// A Rush is as many puzzles as can be solved in three minutes, each harder than the last.
// It is its drill's source.
type Rush struct {
	*drill.Drill

	env *activity.Env
	id  string
	// ends is when the time is up. It is zero until the first move, and the clock does not stop for a reload.
	ends time.Duration
	// stopped is the time that was left when the rush ended, if over is set.
	stopped time.Duration
	over    bool
	// record is the best score before this rush.
	record  int
	problem *problem
	lack    error
}

func openRush(env *activity.Env, from activity.Start) activity.Activity {
	saved := from.Saved
	r := &Rush{
		env: env, id: cmp.Or(saved.Get("rush"), strconv.Itoa(env.Time.Random())), problem: savedProblem(saved),
		ends: saved.Duration("ends"), stopped: saved.Duration("stopped"), over: saved.Bool("over"), record: saved.Int("record"),
	}
	arrive(env)
	r.Drill = drill.New(env, r, saved)
	env.Voice.Say(r.Caption())
	return r
}

// Tries lists the puzzles that have been solved or missed.
func (r *Rush) Tries() []solving.Attempt { return solving.Of(r.env).Round(solving.Rush, r.id) }

// Score counts them.
func (r *Rush) Score() solving.Score { return solving.Of(r.env).Score(solving.Rush, r.id) }

// Over reports whether the rush has ended.
func (r *Rush) Over() bool { return r.over }

func (r *Rush) left() time.Duration {
	switch {
	case r.over:
		return r.stopped
	case r.ends == 0:
		return rushTime
	}
	return min(max(r.ends-r.env.Time.Now(), 0), rushTime)
}

// Len implements drill.Source.
func (*Rush) Len() int { return drill.Endless }

// Question implements drill.Source. It is the problem in hand, whatever the index.
func (r *Rush) Question(int) drill.Question {
	if r.over {
		return drill.Pending(standing(r.Drill), r.result())
	}
	if r.problem == nil {
		r.problem, r.lack = r.choose()
	}
	if r.problem == nil {
		return lacking(standing(r.Drill), r.lack)
	}
	q := r.problem.question()
	q.Report = func(outcome drill.Outcome) { r.count(solving.Result(outcome)) }
	return q
}

func (r *Rush) choose() (*problem, error) {
	if !solving.Of(r.env).Loaded {
		return nil, puzzlebank.ErrComing
	}
	const ahead = 4 // puzzles, so that no download costs time
	bank, rating, tries := puzzlebank.Of(r.env), rushStart+rushStep*r.Score().Solved, r.Tries()
	p, err := bank.Near(rating, r.id, func(row *puzzles.Row) bool {
		return !slices.ContainsFunc(tries, func(a solving.Attempt) bool { return a.Puzzle == row.ID })
	})
	bank.Want(puzzles.PartFor(rating + ahead*rushStep))
	return chosen(p, err)
}

func (r *Rush) count(result solving.Result) {
	solving.Of(r.env).Add(r.problem.attempt(r.env, solving.Rush, r.id, result))
}

func (r *Rush) result() msg.Message {
	score := r.Score()
	return msg.New("practice.rush-over", "late", r.stopped == 0, "missed", score.Missed() >= rushMisses, "solved", score.Solved)
}

// Caption gives the rules before the start, and then the score to beat.
func (r *Rush) Caption() msg.Message {
	best := solving.Of(r.env).BestRush()
	switch {
	case r.ends == 0:
		return msg.New("practice.rush-waiting")
	case !r.over:
		return msg.New("practice.rush-misses", "missed", r.Score().Missed(), "most", rushMisses, "best", r.record)
	case best > r.record && r.Score().Solved == best:
		return msg.New("practice.rush-record")
	case best == 0:
		return msg.Message{}
	}
	return msg.New("practice.rush-best", "best", best)
}

func (r *Rush) Scene() activity.Scene {
	const low = 20 * time.Second
	scene, left := seated(r.env, r.Drill), r.left()
	scene.Players[scene.Facing].Clock = clock.Face{Timed: true, Left: left, Running: r.ends != 0 && !r.over, Low: left < low}
	return scene
}

func (r *Rush) Commands() []activity.Command {
	running := r.ends != 0 && !r.over
	commands := []activity.Command{
		{ID: "practice.rush-pass", Icon: "next", Do: r.pass, Once: true, Disabled: !running || r.Attempt.State != drill.Asking},
		{ID: "practice.rush-stop", Icon: "flag", Do: r.end, Disabled: !running},
		{ID: "practice.rush-again", Icon: "timer", Key: "n", Do: r.Restart, Once: true, Disabled: !r.over, Main: r.over},
	}
	if failed(r.lack) && !r.over {
		commands[0] = retry(r.env)
	}
	return commands
}

// Undo does nothing, since a miss stands.
func (*Rush) Undo() {}

// Restart begins another rush.
func (r *Rush) Restart() { r.env.Lead(RushKind.Mode, &store.Document{}) }

func (r *Rush) pass() {
	r.count(solving.Skipped)
	r.next()
}

func (r *Rush) next() {
	if r.Score().Missed() >= rushMisses {
		r.end()
		return
	}
	r.problem = nil
	r.Ask(0)
}

func (r *Rush) end() {
	r.stopped, r.over, r.problem = r.left(), true, nil
	r.env.Voice.Sound(voice.SoundEnd)
	r.Ask(0)
	r.env.Voice.Say(r.Caption())
}

// The keys of its timers.
type (
	tick   struct{ count time.Duration }
	moveOn struct{ from *drill.Attempt }
)

func (r *Rush) Settle(tasks *task.Set) {
	if r.ends == 0 && r.Attempt.Last().Ply() > 0 {
		r.ends, r.record = r.env.Time.Now()+rushTime, solving.Of(r.env).BestRush()
	}
	if !r.over && r.left() == 0 {
		r.end() // before the drill can count a move that came too late
	}
	r.Drill.Settle(tasks)
	if r.over || r.ends == 0 {
		return
	}
	r.keepTime(tasks)
	if outcome := r.Attempt.Outcome; outcome != "" {
		delay := missedDelay
		if outcome == drill.Passed {
			delay = solvedDelay
		}
		r.env.After(tasks, moveOn{r.Attempt}, delay, r.next)
	}
}

// keepTime wakes the board whenever the clock's face changes.
func (r *Rush) keepTime(tasks *task.Set) {
	left := r.left()
	step := clock.Step(left)
	r.env.After(tasks, tick{left.Truncate(step)}, left%step+time.Millisecond, func() {})
}

func (r *Rush) Save(d *store.Document) {
	r.Drill.Save(d)
	r.problem.save(d)
	d.Set("rush", r.id)
	d.SetDuration("ends", r.ends)
	d.SetDuration("stopped", r.stopped)
	d.SetBool("over", r.over)
	d.SetInt("record", r.record)
}
