package app

import (
	"time"

	"github.com/tabiya/tabiya/wasm/internal/engine"
)

// task is work that goes on for as long as the state calls for it.
type task struct {
	key    any
	cancel func()
}

// keep makes sure that the work for key is under way, and no other. A nil key
// asks for none.
func (t *task) keep(key any, start func() (cancel func())) {
	if key == t.key {
		return
	}
	t.stop()
	if t.key = key; key != nil {
		t.cancel = start()
	}
}

func (t *task) stop() {
	if t.cancel != nil {
		t.cancel()
	}
	*t = task{}
}

// tasks is all the work that a board can have under way.
type tasks struct{ turn, tick, hint, offer, drill, review, analysis task }

func (t *tasks) stopAll() {
	for _, each := range []*task{&t.turn, &t.tick, &t.hint, &t.offer, &t.drill, &t.review, &t.analysis} {
		each.stop()
	}
}

func (a *App) now() time.Duration { return a.page.platform.Now() }

// after runs action later, as an action.
func (a *App) after(d time.Duration, action func()) (cancel func()) {
	return a.page.platform.After(d, func() { a.Do(action) })
}

// search runs a query, and done as an action.
func (a *App) search(query engine.Query, done func(engine.Answer)) (cancel func()) {
	query.Address = a.Options.engine
	query.Done = func(answer engine.Answer) { a.Do(func() { done(answer) }) }
	query.Trouble = func(cause string, final bool) { a.Do(func() { a.engineTrouble(cause, final) }) }
	return a.page.engines.Search(a, query)
}

func (a *App) engineTrouble(cause string, final bool) {
	if !final {
		a.inform("The engine stopped and is being restarted. Your game is safe.")
		return
	}
	message := "The engine could not run: " + cause + ". Your game is safe."
	a.stalled, a.hint = true, hint{}
	a.fail(message)
	a.propose("Try again", a.Dismiss)
	a.finishReview(failure(message))
}

// unstall lets the engine be tried again.
func (a *App) unstall() {
	if a.stalled {
		a.Dismiss()
	}
}
