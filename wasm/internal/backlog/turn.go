package backlog

import (
	"time"

	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// askAgain is how soon a tab finds that the one which did the work has closed.
const askAgain = 3 * time.Second

// A turn is this tab's to do the work. The tab that last came into sight takes it,
// since only there is it known whether the person is playing.
type turn struct {
	held, refused bool

	inSight, steal bool
	asks           int
}

type (
	lockKey struct {
		turn *turn
		asks int
	}
	retryKey lockKey
)

func (t *turn) settle(env *activity.Env, l *library.Library, tasks *task.Set) {
	inSight := !env.Time.Hidden()
	if inSight && !t.inSight && !t.held {
		t.ask(true)
	}
	t.inSight = inSight
	key := lockKey{t, t.asks}
	tasks.Keep(key, func() func() {
		return l.Lock(jobKey, t.steal, func(held bool) { t.held, t.refused = held, !held })
	})
	if t.refused {
		env.After(tasks, retryKey(key), askAgain, func() { t.ask(false) })
	}
}

func (t *turn) ask(steal bool) { t.asks, t.steal = t.asks+1, steal }
