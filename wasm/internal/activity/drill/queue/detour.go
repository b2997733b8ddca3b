package queue

import (
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// A detour keeps a sitting's plan while the person is where a card has led them, such as at a puzzle.
type detour struct {
	env *activity.Env
	// plan is nil unless they are in mode.
	plan *store.Document
	mode activity.Mode
}

func detourOf(env *activity.Env) *detour {
	return activity.ServiceOf(env, func(env *activity.Env) *detour { return &detour{env: env} })
}

// Settle forgets the plan once they have gone on to something else.
func (d *detour) Settle(*task.Set) {
	if d.env.Kind().Mode != d.mode {
		d.plan = nil
	}
}

// take does a card's action, and keeps the way back.
func (d *detour) take(action func(), from *plan) {
	saved := &store.Document{}
	from.save(saved)
	action()
	d.plan, d.mode = saved, d.env.Kind().Mode
}

// resume is the plan to go on with, unless the wish has one of its own.
func (d *detour) resume(wish *store.Document) *store.Document {
	kept := d.plan
	d.plan = nil
	if kept == nil || wish.Get("supplier") != "" || wish.Get("behind") != "" {
		return wish
	}
	return kept
}
