package app

import "strings"

// start brings back what was on the board or, failing that, shows what the
// attributes ask for.
func (a *App) start(attributes map[string]string, text, snapshot string, ready func()) {
	var problems []string
	a.Options, problems = defaultOptions().read(attributes, text)
	problems = append(problems, a.openStorage()...)
	restored, unreadable := a.restore(snapshot)
	// Nothing is saved until there is something to come back to.
	begin := func() {
		a.started = true
		ready()
	}
	if !restored {
		a.showEmpty(a.Options.mode)
	}
	a.report(append(problems, unreadable...))
	switch c := a.Options.content; {
	case restored && !a.loading.markup:
		begin()
	case c.src == "" && c.text == "" && a.Mode != Edit:
		a.checkPuzzle()
		begin() // the empty game starts from the fen
	default:
		a.show(c, begin)
	}
	if !a.Notice.Error {
		a.Speech = Speech{}
	}
}

func (a *App) report(problems []string) {
	if len(problems) > 0 {
		a.fail(strings.Join(problems, " "))
	}
}

// Configure applies the attributes and the text as they now are.
func (a *App) Configure(attributes map[string]string, text string) {
	old := a.Options
	o, problems := old.read(attributes, text)
	if a.Notice.Error || o.engine != old.engine {
		a.Dismiss()
	}
	a.Options, a.session.unsaved = o, true
	if o.storageKey != old.storageKey {
		problems = append(problems, a.changeStorage()...)
	}
	// What the host page sets now outranks what the person chose before.
	if o.theme != old.theme && a.Settings.Theme != "auto" {
		a.Adjust(func(s *Settings) { s.Theme = "auto" })
	}
	if o.pairing != old.pairing && a.Settings.chosen {
		a.Adjust(func(s *Settings) { s.chosen = false })
	}
	a.report(problems)
	// The content comes first, so that a game on its way out keeps its players.
	a.changeContent(&old)
	if m := a.session.match; m != nil && o.pairing != old.pairing {
		a.pair(a.session, m.following(old.pairing, o.pairing))
		a.Input.Reset()
	}
	if o.oriented != old.oriented || o.orientation != old.orientation || o.pairing.Computer != old.pairing.Computer {
		a.faceThePerson()
	}
}

// changeContent shows what the markup now holds, in the mode it now asks for.
func (a *App) changeContent(old *Options) {
	o := &a.Options
	changed := o.content != old.content || o.pairing.Chess960 != old.pairing.Chess960
	if changed {
		a.abandonLoad(errSuperseded)
	}
	if o.mode != old.mode {
		a.loading.mode = o.mode
	}
	switch {
	case changed && o.content == content{}:
		a.loading.markup = true
		a.showEmpty(a.loadingMode())
		a.loading.markup = false
	case changed:
		a.show(o.contentSince(old.content), func() {})
	}
	if !a.loading.markup {
		a.changeMode()
	}
	if !changed && o.mode != old.mode {
		a.session.origin = o.origin()
	}
}

// changeMode puts into effect the mode that was waiting for the markup to load.
func (a *App) changeMode() {
	mode := a.loading.mode
	if a.loading.mode = ""; mode == "" {
		return
	}
	if err := a.switchTo(mode); err != nil {
		a.setMode(mode)
		a.fail("The editor was left, but " + err.Error())
	}
	if mode == Puzzle {
		a.faceThePerson()
	}
}
