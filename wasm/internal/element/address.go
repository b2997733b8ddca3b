//go:build js && wasm

package element

import (
	"strings"
	"syscall/js"

	"github.com/tabiya/tabiya/wasm/internal/browser"
	"github.com/tabiya/tabiya/wasm/internal/shell"
)

// placePrefix starts a fragment that names a place, as in "#/games".
const placePrefix = "#/"

// An addressBar keeps the page's address and a standalone board in step.
type addressBar struct {
	shell *shell.Shell
	// shown is the place that the address stands for.
	shown   string
	reading bool
}

// watchAddress calls ready once the board shows what the address says.
func watchAddress(s *shell.Shell, ready func()) (bar *addressBar, release func()) {
	bar = &addressBar{shell: s}
	// An address with no fragment leaves a board that has just started as it is.
	bar.read(false, ready)
	return bar, browser.Listen(js.Global().Get("window"), "hashchange", func(js.Value) { bar.read(true, func() {}) })
}

// watchInvitations is for any board, since an invitation leads to the page that it was made on.
func watchInvitations(s *shell.Shell) (release func()) {
	answer := func(js.Value) {
		s.Do(func() { s.Env.Friends.Answer(js.Global().Get("location").Get("hash").String()) })
	}
	answer(js.Undefined())
	return browser.Listen(js.Global().Get("window"), "hashchange", answer)
}

// read goes where the address says. A game in it is opened and then taken out,
// so that a reload brings back the game as it has become.
func (b *addressBar) read(navigated bool, done func()) {
	fragment := js.Global().Get("location").Get("hash").String()
	place, named := strings.CutPrefix(fragment, placePrefix)
	arrive := func(rewrite bool) {
		b.reading, b.shown = false, b.shell.Address()
		switch {
		case !rewrite:
		case b.shown == b.shell.Home() && !named:
			setFragment("replaceState", "")
		default:
			setFragment("replaceState", fragmentOf(b.shown))
		}
		browser.Soon(done)
	}
	b.reading = true
	b.shell.Do(func() {
		switch {
		case named || fragment == "" && navigated:
			b.shell.Visit(place)
			arrive(!named || place != b.shell.Address())
		case !b.shell.Equipment.Follow(fragment, func() { arrive(true) }):
			arrive(fragment == "")
		}
	})
}

// write follows every action, and gives each change of place its step in the history.
func (b *addressBar) write() {
	if b.reading || b.shown == b.shell.Address() {
		return
	}
	b.shown = b.shell.Address()
	// A frame's steps would be added to those of the page around it.
	if window := js.Global().Get("window"); window.Equal(window.Get("top")) {
		setFragment("pushState", fragmentOf(b.shown))
	} else {
		setFragment("replaceState", fragmentOf(b.shown))
	}
}

func fragmentOf(place string) string {
	if place == "" {
		return ""
	}
	return placePrefix + place
}

func setFragment(method, fragment string) {
	// Safari refuses more than a hundred changes in ten seconds.
	_ = browser.Try(func() { js.Global().Get("history").Call(method, nil, "", browser.Address()+fragment) })
}
