package reviewing

import (
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// An Unattended review is of a game that is not on the board. It asks the engine
// what a review on the board would, but gives up a worker to anyone who is waiting.
type Unattended struct{ job *Job }

// Unattend reviews s, from as far as its review has got.
func Unattend(env *activity.Env, s *session.Session) (*Unattended, error) {
	job := Of(s)
	if job == nil {
		fresh, err := review.New(s.Game())
		if err != nil {
			return nil, err
		}
		job = attach(s, fresh)
	}
	job.AskPeople(review.Ratings(s.Game(), estimates(env, s)))
	job.unattended = true
	return &Unattended{job}, nil
}

// Review is what has been found so far.
func (u *Unattended) Review() *review.Review { return u.job.Review }

// Search keeps one worker busy or, with all, as many as a review on the board would.
func (u *Unattended) Search(env *activity.Env, tasks *task.Set, all bool) {
	if !u.job.readBook(env, tasks) {
		return
	}
	count := 1
	if all {
		count = workers(env)
	}
	u.job.search(env, tasks, count)
}
