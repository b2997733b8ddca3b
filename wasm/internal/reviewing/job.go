// Package reviewing runs a game's review on the page's engine, as a part of its
// session. It goes on whatever the activity, and is saved with the game.
package reviewing

import (
	"cmp"
	"time"

	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// saveInterval is there because saving at every answer would cost a long game more than its searches.
const saveInterval = time.Second

// A Job is a review, whole or in part.
type Job struct {
	*review.Review
	Tour Tour
	Demo Demo

	session *session.Session
	// estimates are the ratings to go by where the game names none.
	estimates [2]int
	running   bool
	hasBook   bool
	// unattended is set if the game is not on the board.
	unattended bool
	// changes counts what has changed its marks, other than answers.
	changes int
	// waiting tells the host page when the review stops.
	waiting []func(error)
}

var (
	errNoGame    = msg.NewError("review.no-game")
	errCancelled = msg.NewError("review.cancelled")
	errChanged   = msg.NewError("review.game-changed")
)

func attach(s *session.Session, r *review.Review) *Job {
	job := &Job{session: s}
	job.Tour.job = job
	job.take(r)
	s.Attach(job)
	return job
}

func (j *Job) take(r *review.Review) {
	r.AskPeople(review.Ratings(r.Game(), j.estimates))
	j.Review, j.hasBook = r, false
}

// Of is the review of s, or nil.
func Of(s *session.Session) *Job {
	job, _ := session.Find[*Job](s)
	return job
}

// Running reports whether the review of s is being worked on.
func Running(s *session.Session) bool { return Of(s) != nil && Of(s).running }

// Start opens the game for analysis and reviews it, or says why not.
func Start(env *activity.Env) {
	_, err := begin(env)
	env.Voice.Fail(err)
	if err == nil {
		env.Switch(activity.Analysis)
	}
	env.Dialogs.Close()
}

// Request reviews the game for the host page, and leaves the activity alone.
func Request(env *activity.Env, done func(*review.Review, error)) {
	job, err := begin(env)
	if err != nil {
		done(nil, err)
		return
	}
	job.waiting = append(job.waiting, func(err error) { done(job.Review, err) })
}

func begin(env *activity.Env) (*Job, error) {
	s := env.Session()
	if env.Scene().Node == nil {
		return nil, errNoGame
	}
	if s.Bound() {
		return nil, activity.ErrNoHelp
	}
	job := Of(s)
	if job == nil || !job.fits() {
		fresh, err := review.New(s.Game())
		if err != nil {
			return nil, err
		}
		job = attach(s, fresh)
	}
	job.estimates = estimates(env, s)
	job.AskPeople(review.Ratings(s.Game(), job.estimates))
	job.Tour.Summarise()
	env.Engine.Retry()
	job.running, s.Kept = true, s.Kept || !env.Kind().Fixed
	return job, nil
}

// fits reports whether the review is still of the session's game. If not, it leaves the session.
func (j *Job) fits() bool {
	if j.Matches(j.session.Game()) {
		return true
	}
	j.finish(errChanged)
	j.Demo.Close()
	j.session.Detach(j)
	return false
}

// Stop implements activity.Job.
func (j *Job) Stop(why error) { j.finish(cmp.Or(why, errCancelled)) }

func (j *Job) finish(err error) {
	if !j.running {
		return
	}
	waiting := j.waiting
	j.changes++
	j.running, j.waiting, j.session.Unsaved = false, nil, true
	for _, done := range waiting {
		done(err)
	}
}

// Settle keeps the review's searches under way, and its tour in step with the board.
func (j *Job) Settle(env *activity.Env, tasks *task.Set) {
	if !j.fits() {
		return
	}
	j.readBook(env, tasks)
	j.Tour.follow()
	j.Demo.settle(env, tasks)
	switch {
	case !j.running:
	case !j.Done() && env.Engine.Failure() != nil:
		j.finish(env.Engine.Failure())
	case !j.Done():
		j.search(env, tasks, workers(env))
	case j.hasBook || len(j.waiting) == 0: // the host page gets the labels only once
		j.finish(nil)
		env.Voice.Say(msg.New("review.ready"))
	}
}

// readBook reports whether the review knows its book moves, or never will.
func (j *Job) readBook(env *activity.Env, tasks *task.Set) bool {
	env.Openings.Want(tasks)
	if !j.hasBook && !env.Openings.Awaited() {
		j.SetBook(env.Openings.Has)
		j.hasBook = true
		j.changes++
	}
	return j.hasBook
}

// Write implements session.Part.
func (j *Job) Write(record *store.Document, _ time.Duration) {
	record.Set("review", j.Encode())
	j.Tour.write(record)
}

// Read is the session.Reader for reviews. One that does not fit the game is left
// out: it can be made again.
func Read(s *session.Session, record *store.Document) {
	if saved, err := review.Decode(s.Game(), record.Get("review")); err == nil {
		attach(s, saved).Tour.read(record)
	}
}

// Rebind implements session.Rebinder.
func (j *Job) Rebind() {
	if again, err := review.Decode(j.session.Game(), j.Encode()); err == nil {
		j.take(again)
	}
}
