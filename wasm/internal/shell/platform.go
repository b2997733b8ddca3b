package shell

import (
	"time"

	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/language"
	"github.com/tabiya/tabiya/wasm/internal/opener"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/voice"
)

// Platform is what a board needs of a browser. Callbacks come later, never from within the call.
type Platform interface {
	Now() time.Duration
	Today() string
	Random() int
	After(d time.Duration, f func()) (cancel func())
	// Asset is the address of one of the bundle's files.
	Asset(name string) string
	language.Locales
	opener.Files
	activity.Compression
	Play(voice.Sound)
	// Storage returns what outlasts the tab, and what belongs to the tab alone.
	Storage() (lasting, tab store.Storage)
}

// Listener hears what happens on one board.
type Listener interface {
	voice.Listener
	// Changed says that there is something new to draw.
	Changed()
	// Remember is given what New needs to bring the board back.
	Remember(snapshot string)
	// MoveUp asks for the largest program to take the board over. Failed is an action.
	MoveUp(failed func())
}

// timekeeper is the platform's time, with timers that come back as actions.
type timekeeper struct {
	Platform
	shell *Shell
}

func (t timekeeper) Hidden() bool { return t.shell.hidden }

func (t timekeeper) After(d time.Duration, action func()) (cancel func()) {
	return t.Platform.After(d, func() { t.shell.Do(action) })
}

// loader implements activity.Loader.
type loader struct{ shell *Shell }

func (l loader) Fetch(name string, done func([]byte, error)) {
	platform := l.shell.platform
	platform.Fetch(platform.Asset(name), func(data []byte, err error) { l.shell.Do(func() { done(data, err) }) })
}

func (l loader) MoveUp(failed func()) { l.shell.listener.MoveUp(failed) }

// compression is the platform's, with answers that come back as actions.
type compression struct{ shell *Shell }

func (c compression) Deflate(data string, done func(string, error)) {
	c.shell.platform.Deflate(data, c.asAction(done))
}

func (c compression) Inflate(data string, limit int, done func(string, error)) {
	c.shell.platform.Inflate(data, limit, c.asAction(done))
}

func (c compression) asAction(done func(string, error)) func(string, error) {
	return func(data string, err error) { c.shell.Do(func() { done(data, err) }) }
}

func (s *Shell) sound(sound voice.Sound) {
	if s.Env.Settings.Sound {
		s.platform.Play(sound)
	}
}
