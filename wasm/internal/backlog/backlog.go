// Package backlog is Review all: it works through the person's games that have no
// review, in the background and in one tab, and keeps out of the way of play.
package backlog

import (
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/archive"
	"github.com/tabiya/tabiya/wasm/internal/cause"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/reviewing"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/task"
	"github.com/tabiya/tabiya/wasm/internal/voice"
)

// jobKey is that of a record which says whether the reviews are wanted. So
// a reload goes on with them, and any tab can stop them. It also names their lock.
var jobKey = library.Key{Kind: library.Job, ID: "review-all"}

const topic voice.Topic = "backlog"

// A Backlog is one board's service.
type Backlog struct {
	env     *activity.Env
	archive *archive.Archive
	survey  survey
	// turn is nil unless the reviews are wanted.
	turn *turn
	// job is that record as it was last read or written.
	job *store.Document
	// writes counts this tab's writes of it.
	writes int
	work   *work
	// passed holds the games that cannot be reviewed.
	passed map[library.Key]bool
	// made is set once this tab has made a review.
	made bool
}

// Of is a board's backlog. It goes on with the reviews if they were under way.
func Of(env *activity.Env) *Backlog {
	return activity.ServiceOf(env, func(env *activity.Env) *Backlog {
		b := &Backlog{env: env, archive: archive.Of(env), passed: map[library.Key]bool{}}
		b.survey = survey{library: b.archive.Library, seen: map[library.Key]sighting{}}
		b.archive.Library.Watch(b.hear)
		b.readJob()
		return b
	})
}

func (b *Backlog) hear(keys []library.Key) {
	for _, key := range keys {
		switch {
		case key == jobKey:
			b.readJob()
		case key.Kind == library.Game:
			b.survey.hear(key)
		}
	}
}

func (b *Backlog) readJob() {
	before := b.writes
	b.archive.Library.Load(jobKey, func(r library.Record, err error) {
		if err == nil && b.writes == before { // or else the person has spoken since
			b.job = r.Document
			b.want(r.Document != nil && r.Document.Get("summary") == "wanted")
		}
	})
}

// writeJob saves a file, since that outlasts a reload which follows at once.
func (b *Backlog) writeJob(summary string) {
	file := b.archive.Library.File(jobKey, b.job)
	file.Document.Set("summary", summary)
	file.Save()
	b.job, b.writes = file.Document, b.writes+1
}

func (b *Backlog) want(wanted bool) {
	switch {
	case !wanted:
		b.turn, b.work, b.made = nil, nil, false
	case b.turn == nil:
		b.turn = &turn{}
		b.Recount()
	}
}

// Start reviews every game that needs it, and any that come meanwhile.
func (b *Backlog) Start() {
	b.want(true)
	b.env.Engine.Retry()
	b.env.Voice.Withdraw(topic)
	b.writeJob("wanted")
}

// Stop ends that in every tab. The reviews that are finished stay.
func (b *Backlog) Stop() {
	b.want(false)
	b.writeJob("stopped")
}

// giveUpOn stops for a library that has failed, unless err is nil.
func (b *Backlog) giveUpOn(err error) {
	if err != nil {
		b.Stop()
		b.env.Voice.Post(voice.Notice{Topic: topic, Text: msg.New("bring.review.failed", "cause", cause.Of(err)), Error: true})
	}
}

// Recount has the games looked through again. The library does not tell of this board's own saves.
func (b *Backlog) Recount() { b.survey.stale = true }

// A State is how far the reviews have got.
type State struct {
	// Counted is set once the numbers are known. Waiting are those of the Games that have no review.
	Counted        bool
	Games, Waiting int
	// Running is set if that is being put right, and Elsewhere if by another tab.
	Running, Elsewhere bool
	// Share is how much of the game in hand is done.
	Share float64
}

// State is as of the last count, which is kept up while the reviews run or their page is shown.
func (b *Backlog) State() State {
	state := State{Counted: b.survey.listed, Running: b.turn != nil, Elsewhere: b.turn != nil && b.turn.refused}
	for _, game := range b.survey.games {
		if b.passed[game.Key] {
			continue
		}
		state.Games++
		if !b.survey.seen[game.Key].reviewed {
			state.Waiting++
		}
	}
	if b.work != nil {
		state.Share = b.work.share()
	}
	return state
}

// Settle implements activity.Service.
func (b *Backlog) Settle(tasks *task.Set) {
	if b.turn != nil && b.survey.current() {
		b.giveUpOn(b.survey.err)
	}
	if b.turn != nil || b.env.Kind().Mode == activity.Bring {
		b.survey.refresh()
	}
	if b.turn == nil {
		return
	}
	b.turn.settle(b.env, b.archive.Library, tasks)
	if !b.turn.held {
		b.work = nil
		return
	}
	if b.work == nil && b.survey.current() {
		b.takeNext()
	}
	if b.work != nil && !b.mustWait() {
		// With no board in use, nobody else has need of the device.
		scene := b.env.Scene()
		b.work.settle(tasks, b.env.Time.Hidden() || scene.Closed != nil && !scene.Browsable && scene.Mover == nil)
	}
}

// mustWait reports whether the engine or the device is needed for something that someone is waiting for.
func (b *Backlog) mustWait() bool {
	for _, player := range b.env.Scene().Players {
		if player.Thinking || player.Clock.Running {
			return true
		}
	}
	return b.env.Session().Bound() || reviewing.Running(b.env.Session()) || b.env.Engine.Failure() != nil
}

func (b *Backlog) takeNext() {
	for _, game := range b.survey.games {
		if !b.survey.seen[game.Key].reviewed && !b.passed[game.Key] {
			b.take(game.Key)
			return
		}
	}
	if b.made {
		b.env.Voice.Post(voice.Notice{Topic: topic, Text: msg.New("bring.review.finished")})
	}
	b.Stop()
}

func (b *Backlog) take(key library.Key) {
	w := &work{env: b.env, archive: b.archive, key: key}
	w.done = func(reviewed bool, err error) {
		if b.work != w {
			return
		}
		b.work, b.made, b.passed[key] = nil, b.made || reviewed, !reviewed && err == nil
		b.Recount()
		b.giveUpOn(err)
	}
	b.work = w
}
