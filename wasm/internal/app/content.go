package app

import (
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// content is what the element is told to show.
type content struct{ fen, src, text string }

// origin tells the games of one embedded board from those that were saved
// under the same key when it showed something else.
func (o *Options) origin() string {
	return store.Checksum(string(o.mode) + "\n" + o.content.fen + "\n" + o.content.src + "\n" + o.content.text)
}

// markup is origin with the players and their terms as well: a snapshot that
// was taken under others would override what the page now asks for.
func (o *Options) markup() string {
	p := o.pairing
	return store.Checksum(strings.Join([]string{
		o.origin(), p.kind(chess.White), p.kind(chess.Black), p.Level.String(), p.Clock.String(),
		pick(p.Chess960, "chess960", "standard"), pick(o.oriented, o.orientation.String(), ""),
	}, "\n"))
}

// textFromStart is the text, played from the fen if it has no FEN of its own.
func (o *Options) textFromStart() string {
	if o.start == nil || strings.Contains(o.content.text, "[FEN") {
		return o.content.text
	}
	// On the text's first line, so that an error counts lines as its author does.
	return pick(o.start.Chess960(), `[Variant "Chess960"] `, "") + `[FEN "` + o.start.FEN() + `"] ` + o.content.text
}

// contentSince lets the source that was set last win: it drops a src that would
// hide a new fen or text, and a text that cannot be played from a new fen.
func (o *Options) contentSince(old content) content {
	c := o.content
	newFEN := c.fen != old.fen && c.fen != ""
	if c.src == old.src && (newFEN || c.text != old.text && c.text != "") {
		c.src = ""
	}
	if newFEN && c.text == old.text {
		if _, err := pgn.Parse(o.textFromStart()); err != nil || strings.Contains(c.text, "[FEN") {
			c.text = ""
		}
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
		a.startGame(pairing, nil)
		return
	}
	a.open(newSession(chess.NewGame(a.startingPosition(pairing.Chess960))), mode)
	a.faceThePerson()
}

// show loads c: the file at src, or else the text, or else the fen.
func (a *App) show(c content, done func()) {
	a.loading.markup = true
	finish := func(_ int, err error) {
		a.loading.markup, a.session.unsaved = false, true
		a.changeMode()
		switch {
		case err == nil:
			a.checkPuzzle()
		case !abandoned(err):
			a.fail(err.Error())
		}
		done()
	}
	switch o := &a.Options; {
	case c.src != "":
		a.fetch(c.src, finish)
	case c.text == "" && c.fen != "" && a.loadingMode() == Edit:
		finish(1, a.editFEN(c.fen))
	case c.fen != "" && o.start == nil:
		finish(0, nil) // reading the attributes has reported it
	case c.text != "":
		a.Load([]byte(o.textFromStart()), 0, finish)
	case c.fen != "":
		finish(1, a.openFEN(c.fen, a.loadingMode()))
	default:
		finish(0, nil)
	}
}

func (a *App) checkPuzzle() {
	if a.Drill != nil && a.Drill.State == Empty && !a.Notice.Error {
		a.fail("A puzzle needs its solution: give the moves as the element's text")
	}
}
