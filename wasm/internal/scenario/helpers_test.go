// Package scenario tests whole boards natively: the largest program, with its
// activities and their views, on a fake browser. A test presses the controls that
// the view describes, as a person would.
package scenario

import (
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"maps"
	"strings"
	"testing"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/fake"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/program/trainer"
	"github.com/tabiya/tabiya/wasm/internal/shell"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
	"github.com/tabiya/tabiya/wasm/internal/view/frame"
	"github.com/tabiya/tabiya/wasm/internal/voice"
)

const (
	startFEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
	// aWhile is long enough for the computer to move.
	aWhile = 3 * time.Second
)

// tab is a page in a fake browser.
type tab struct {
	*fake.Browser
	program *frame.Program
	sounds  []voice.Sound
}

func newTab(browser *fake.Browser) *tab {
	tab := &tab{Browser: browser}
	tab.program = trainer.Program(tab)
	return tab
}

func (tab *tab) Play(sound voice.Sound) { tab.sounds = append(tab.sounds, sound) }

// element is a board, with a log of what its host page would hear.
type element struct {
	*shell.Shell
	t      *testing.T
	tab    *tab
	markup shell.Markup
	frame  *frame.Frame
	tree   *ui.Node

	ready    bool
	snapshot string
	moved    []*chess.Node
	ended    []chess.Outcome
	errors   []string
	// told has the loads and the puzzles' grades, and veto is the move that it refuses.
	told []string
	veto string
	// downloaded is the last file's name and text.
	downloaded [2]string
	copied     string
}

func (e *element) Changed() {
	if e.frame != nil {
		e.frame.Follow()
	}
}

func (e *element) Moved(node *chess.Node)      { e.moved = append(e.moved, node) }
func (e *element) Ended(outcome chess.Outcome) { e.ended = append(e.ended, outcome) }
func (e *element) Failed(problem msg.Message)  { e.errors = append(e.errors, word(problem)) }
func (e *element) Remember(snapshot string)    { e.snapshot = snapshot }

func (e *element) MoveUp(failed func()) { e.tab.After(0, func() { e.Do(failed) }) }

func (e *element) Allows(pos chess.Position, move chess.Move) bool { return pos.SAN(move) != e.veto }
func (e *element) Loaded(index, games int) {
	e.told = append(e.told, fmt.Sprint("load ", index, "/", games))
}
func (e *element) Graded(index int, state string) {
	e.told = append(e.told, fmt.Sprint(state, " ", index))
}

func (e *element) DownloadImage(name, svg string, _ func(error)) { e.Download(name, svg) }
func (e *element) Art() view.Art                                 { return view.Art{Light: "white", Dark: "grey"} }

func (e *element) Focus(string)                      {}
func (e *element) Download(name, text string)        { e.downloaded = [2]string{name, text} }
func (e *element) Copy(text string, done func(bool)) { e.copied = text; done(true) }
func (e *element) Send(_ string, unable func())      { unable() }
func (e *element) Moment(int) (string, string)       { return "2026.12.25", "12:00" }
func (e *element) Address() string                   { return "" }
func (e *element) Bundle() string                    { return "" }

// embed puts a board on a new page. Markup is "name=value" for an attribute,
// and "text=…" for the element's text.
func embed(t *testing.T, markup ...string) *element {
	return newTab(fake.NewBrowser(1)).embed(t, markup...)
}

// home is the game's own page, which saves.
func home(t *testing.T, markup ...string) *element {
	return embed(t, append(markup, "standalone=on", "storage-key=tabiya")...)
}

func (tab *tab) embed(t *testing.T, markup ...string) *element {
	e := &element{t: t}
	e.write(markup)
	return e.mount(tab, "")
}

// mount starts another board with the same markup, and lets its library open.
func (e *element) mount(tab *tab, snapshot string) *element {
	next := e.start(tab, snapshot)
	settle(next)
	return next
}

func (e *element) start(tab *tab, snapshot string) *element {
	next := &element{t: e.t, tab: tab, markup: e.markup}
	next.Shell = shell.New(tab.program.ShellProgram(), tab, next, e.markup, snapshot, func() { next.ready = true })
	next.frame = frame.New(next.Shell, tab.program, next)
	return next
}

func (e *element) write(markup []string) {
	attributes := map[string]string{}
	maps.Copy(attributes, e.markup.Attributes)
	for _, item := range markup {
		if name, value, _ := strings.Cut(item, "="); name == "text" {
			e.markup.Text = value
		} else {
			attributes[name] = value
		}
	}
	e.markup.Attributes = attributes
}

// set changes the markup.
func (e *element) set(markup ...string) {
	e.write(markup)
	e.Do(func() { e.Configure(e.markup) })
}

// remount moves the element in the document.
func (e *element) remount() *element {
	e.Close()
	return e.mount(e.tab, e.snapshot)
}

// reload brings the tab back after a crash, so nothing is saved on the way out.
func (e *element) reload() *element { return e.mount(newTab(e.tab.Reload()), "") }

func (e *element) anotherTab() *element { return e.mount(newTab(e.tab.NewTab()), "") }

func (e *element) hide(hidden bool) { e.Do(func() { e.SetHidden(hidden) }) }

func (e *element) wait(d time.Duration) { e.tab.Pass(d) }

func (e *element) waitUntil(what string, done func() bool) {
	e.t.Helper()
	const step = 50 * time.Millisecond
	for waited := time.Duration(0); !done(); waited += step {
		if waited > time.Hour {
			e.t.Fatalf("an hour has gone by, and it is still not so that %s", what)
		}
		e.wait(step)
	}
}

// script sets what the computer will play.
func (e *element) script(moves string) { e.tab.Engine.Script = strings.Fields(moves) }

func (e *element) game() *chess.Game {
	e.t.Helper()
	game, err := pgn.Parse(e.pgn())
	if err != nil {
		e.t.Fatalf("the PGN does not read back: %v\n%s", err, e.pgn())
	}
	return game
}

func mainLine(game *chess.Game) string {
	var moves []string
	for _, node := range game.MainLine() {
		moves = append(moves, node.SAN())
	}
	return strings.Join(moves, " ")
}

func (e *element) movetext() string { return withoutTags(e.pgn()) }

// withoutTags is the rest of a PGN, on one line.
func withoutTags(text string) string {
	_, moves, _ := strings.Cut(text, "\n\n")
	return strings.Join(strings.Fields(moves), " ")
}

func square(name string) chess.Square {
	square, err := chess.ParseSquare(name)
	if err != nil {
		panic(err)
	}
	return square
}

// describe is what a person would see of the board.
func (e *element) describe() string {
	return fmt.Sprintln(e.mode(), e.Env.Orientation(), e.fen(), e.status(), e.CanResume(), e.pgn())
}

func gzipped(t *testing.T, text string) string {
	var packed strings.Builder
	w := gzip.NewWriter(&packed)
	_, err := io.WriteString(w, text)
	equal(t, "the error", errors.Join(err, w.Close()), nil)
	return packed.String()
}
