package app

import (
	"errors"
	"strings"

	"github.com/tabiya/tabiya/chess"
)

// start brings back what was on the board or, failing that, shows what the
// attributes ask for.
func (a *App) start(attributes map[string]string, text, snapshot string, ready func()) {
	var problems []string
	a.Options, problems = defaultOptions().read(attributes, text)
	problems = append(problems, a.openStorage()...)
	restored, problem := a.restore(snapshot)
	if problem != "" {
		problems = append(problems, problem)
	}
	// Nothing is saved until there is something to come back to.
	begin := func() {
		a.started = true
		ready()
	}
	if restored {
		begin()
	} else {
		a.showEmpty(a.Options.mode)
		a.showContent(begin)
	}
	a.Speech = Speech{}
	a.report(problems)
}

func (a *App) report(problems []string) {
	if len(problems) > 0 {
		a.fail(strings.Join(problems, " "))
	}
}

// Configure applies the attributes and the text as they now are.
func (a *App) Configure(attributes map[string]string, text string) {
	old := a.Options
	var problems []string
	a.Options, problems = old.read(attributes, text)
	o := &a.Options
	if a.Notice.Error {
		a.Dismiss()
	}
	if o.storageKey != old.storageKey {
		a.leave()
		problems = append(problems, a.openStorage()...)
		a.session.id, a.session.unsaved = "", true
	}
	if o.theme != old.theme {
		a.Settings.Theme = "auto"
	}
	if o.pairing != old.pairing {
		a.Settings.chosen = false
		if m := a.session.match; m != nil {
			a.pair(a.session, m.Pairing.following(old.pairing, o.pairing))
			a.Input.Reset()
		}
	}
	badFEN := o.content.fen != "" && o.start == nil && o.mode != Edit
	switch changed := o.content != old.content || o.pairing.Chess960 != old.pairing.Chess960; {
	case changed && o.content == content{}:
		a.showEmpty(o.mode)
	case changed && !badFEN:
		// Of two sources, the one that was just set wins.
		a.show(o.content.newSince(old.content), pickMode(o.mode != old.mode, o.mode, a.Mode), func() {})
	case o.mode != old.mode:
		if err := a.switchTo(o.mode); err != nil {
			problems = append(problems, "The editor was left, but "+err.Error()+".")
			a.SetMode(o.mode)
		}
		if o.mode == Puzzle {
			a.faceThePerson()
		}
	}
	if o.oriented != old.oriented || o.orientation != old.orientation || o.pairing.Computer != old.pairing.Computer {
		a.faceThePerson()
	}
	a.report(problems)
}

func pickMode(condition bool, yes, no Mode) Mode {
	return Mode(pick(condition, string(yes), string(no)))
}

// following applies to p what changed from before to after.
func (p Pairing) following(before, after Pairing) Pairing {
	if after.Computer != before.Computer {
		p.Computer, p.RandomColor = after.Computer, false
	}
	if after.Level != before.Level {
		p.Level = after.Level
	}
	if after.Clock != before.Clock {
		p.Clock = after.Clock
	}
	return p
}

// newSince drops a src that would hide a fen or a text that was set after it.
func (c content) newSince(old content) content {
	if c.src == old.src && (c.fen != old.fen && c.fen != "" || c.text != old.text && c.text != "") {
		c.src = ""
	}
	return c
}

// showEmpty opens a game with no moves.
func (a *App) showEmpty(mode Mode) {
	pairing := a.Options.pairing
	if a.Options.Standalone {
		pairing = a.Choice()
	}
	if mode == Play {
		a.Start(pairing, nil)
		return
	}
	a.open(newSession(chess.NewGame(a.startingPosition(pairing.Chess960))), mode)
	a.faceThePerson()
}

func (a *App) showContent(done func()) {
	if c := a.Options.content; c.src == "" && c.text == "" && a.Mode != Edit {
		a.checkPuzzle()
		done() // the empty game starts from the fen
	} else {
		a.show(c, a.Options.mode, done)
	}
}

// show loads c: the file at src, or else the text, played from the fen if it
// has no FEN of its own, or else the fen alone.
func (a *App) show(c content, mode Mode, done func()) {
	finish := func(_ int, err error) {
		if err != nil && !errors.Is(err, errSuperseded) {
			a.fail(err.Error())
		} else if err == nil {
			a.session.kept = false
			a.checkPuzzle()
		}
		done()
	}
	switch o := &a.Options; {
	case c.src != "":
		a.fetch(c.src, mode, finish)
	case c.text != "" && o.start != nil && !strings.Contains(c.text, "[FEN"):
		variant := pick(o.start.Chess960(), "[Variant \"Chess960\"]\n", "")
		a.load([]byte(variant+"[FEN \""+o.start.FEN()+"\"]\n"+c.text), 0, mode, finish)
	case c.text != "" && (c.fen == "" || o.start != nil):
		a.load([]byte(c.text), 0, mode, finish)
	case c.text == "" && c.fen != "":
		a.stopImport()
		finish(1, a.openFEN(c.fen, mode))
	default:
		done()
	}
}

func (a *App) checkPuzzle() {
	if a.Drill != nil && a.Drill.State == Empty {
		a.fail("A puzzle needs its solution: give the moves as the element's text")
	}
}

// Theme is "auto", "light" or "dark". A person's choice outranks the attribute.
func (a *App) Theme() string {
	return pick(a.Settings.Theme == "auto", a.Options.theme, a.Settings.Theme)
}

// Fixed reports whether the board shows what its host page chose and no more,
// as a viewer or a puzzle does.
func (a *App) Fixed() bool { return a.Mode == Viewer || a.Drill != nil && a.Drill.Mistakes == nil }
