// Package shell is one board: it holds an activity, gives it the element's
// attributes, and saves it. It knows no activity by name, and has no DOM in it.
//
// Everything that can change the state, be it a click, a tick or an engine's
// reply, enters through [Shell.Do]. An action changes what it is about and no
// more. Do then settles: the activity names the work that the new state calls
// for, the rest is cancelled, and the board is saved.
package shell

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/keeper"
	"github.com/tabiya/tabiya/wasm/internal/language"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/opener"
	"github.com/tabiya/tabiya/wasm/internal/task"
	"github.com/tabiya/tabiya/wasm/internal/voice"
)

// A Shell is one board.
type Shell struct {
	Env       activity.Env
	Opener    *opener.Opener
	Entry     Entry
	Equipment Equipment

	platform Platform
	listener Listener
	stage    stage
	markup   markup
	saves    saves
	words    words
	tasks    task.Set

	hidden, acting, closed bool
}

// Markup is what the host page's author wrote.
type Markup struct {
	Attributes map[string]string
	Text       string
}

// New starts a board from its markup, or from a snapshot that an earlier one
// left. It calls ready once the board takes input.
func New(program *Program, platform Platform, listener Listener, written Markup, snapshot string, ready func()) *Shell {
	s := &Shell{platform: platform, listener: listener}
	env := &s.Env
	env.Stage, env.Time, env.Voice = &s.stage, timekeeper{platform, s}, voice.New(listener, s.sound)
	env.Compression, env.Loader = compression{s}, loader{s}
	s.Opener = opener.New(env, &s.markup, platform, s.Do)
	env.Opener = s.Opener
	s.words = words{env: env, shelf: program.Languages, locales: platform}
	s.words.show(language.English)
	s.Entry = Entry{env: env, words: &s.words}
	s.stage = stage{env: env, program: program, saves: &s.saves, markup: &s.markup, entry: &s.Entry}
	s.markup = markup{env: env, stage: &s.stage, opener: s.Opener}
	s.saves = saves{env: env, stage: &s.stage, platform: platform, Keeper: keeper.Keeper{Parts: program.Parts, Remember: listener.Remember}}
	if program.Equip != nil {
		s.Equipment = program.Equip(s)
	}
	s.saves.Archive = s.Equipment.Archive
	s.Do(func() { s.markup.start(written, snapshot, func() { s.words.ready = ready }) })
	return s
}

// Activity is what the board is doing.
func (s *Shell) Activity() activity.Activity { return s.stage.activity }

// Do runs an action and settles what follows from it.
func (s *Shell) Do(action func()) {
	switch {
	case s.closed:
		return
	case s.acting:
		action()
		return
	}
	s.acting = true
	action()
	if !s.closed {
		s.settle()
	}
	s.tasks.Commit()
	s.acting = false
	s.listener.Changed()
}

func (s *Shell) settle() {
	s.words.settle(&s.tasks)
	s.Opener.Settle(&s.tasks)
	if !s.saves.started {
		return // nobody plays on the empty board that stands in for a src
	}
	s.saves.catchUp(&s.tasks)
	for _, part := range s.Env.Session().Parts() {
		if job, ok := part.(activity.Job); ok {
			job.Settle(&s.Env, &s.tasks)
		}
	}
	s.stage.activity.Settle(&s.tasks)
	s.Env.Services.Settle(&s.tasks)
	if s.Equipment.Settle != nil {
		s.Equipment.Settle(&s.tasks)
	}
	s.saves.settle(&s.tasks)
}

// Configure applies the attributes and the text as they now are.
func (s *Shell) Configure(written Markup) { s.markup.configure(written) }

// Loading reports whether what the markup holds is still on its way.
func (s *Shell) Loading() bool { return s.markup.loading }

// AwaitingWords reports whether the board's language is still on its way.
func (s *Shell) AwaitingWords() bool { return s.words.awaited() }

// Move plays a move for the host page, for whichever side is to move.
func (s *Shell) Move(text string) (*chess.Node, error) {
	move, err := parse(s.Env.Scene(), text, (*chess.Position).ParseMove)
	if err != nil {
		return nil, err
	}
	return s.stage.activity.Move(move)
}

// CanResume reports whether a game in progress is waiting off the board.
func (s *Shell) CanResume() bool { return s.stage.canResume() }

// Resume goes back to it.
func (s *Shell) Resume() { s.stage.resume() }

// Theme is "auto", "light" or "dark". A person's choice outranks the attribute.
func (s *Shell) Theme() string {
	if s.Env.Settings.Theme == "auto" {
		return s.Env.Options.Theme
	}
	return s.Env.Settings.Theme
}

// SetHidden says whether the tab is out of sight, and so may be closed without another word.
func (s *Shell) SetHidden(hidden bool) {
	s.hidden = hidden
	if hidden {
		s.Env.Dialogs.Commit()
		s.Env.Session().Unsaved = true
		s.saves.save()
	}
	if hidden && s.saves.Archive != nil {
		s.saves.Archive.Flush()
	}
}

var errClosed = msg.NewError("board.removed")

// Close saves the board and frees its timers and its share of the workers.
func (s *Shell) Close() {
	s.Do(func() {
		s.Env.Dialogs.Commit()
		activity.StopJobs(s.Env.Session(), errClosed)
		s.Env.Session().Unsaved = true
		s.saves.save()
		s.closed = true
		s.Opener.Abandon(errClosed)
	})
	if s.Equipment.Close != nil {
		s.Equipment.Close()
	}
}
