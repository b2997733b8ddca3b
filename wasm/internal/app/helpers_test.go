package app_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/app"
	"github.com/tabiya/tabiya/wasm/internal/fake"
)

const (
	startFEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
	// aWhile is long enough for the computer to move.
	aWhile = 3 * time.Second
)

// tab is a page in a fake browser.
type tab struct {
	*fake.Browser
	page   *app.Page
	sounds []app.Sound
}

func newTab(browser *fake.Browser) *tab {
	tab := &tab{Browser: browser}
	tab.page = app.NewPage(tab)
	return tab
}

func (tab *tab) Play(sound app.Sound) { tab.sounds = append(tab.sounds, sound) }

// element is a board, with a log of what its host page would hear.
type element struct {
	*app.App
	t          *testing.T
	tab        *tab
	attributes map[string]string
	text       string

	ready    bool
	snapshot string
	moved    []app.Played
	ended    []chess.Outcome
	errors   []string
}

func (e *element) Changed()                    {}
func (e *element) Moved(move app.Played)       { e.moved = append(e.moved, move) }
func (e *element) Ended(outcome chess.Outcome) { e.ended = append(e.ended, outcome) }
func (e *element) Failed(message string)       { e.errors = append(e.errors, message) }
func (e *element) Remember(snapshot string)    { e.snapshot = snapshot }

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

// mount starts another board with the same markup.
func (e *element) mount(tab *tab, snapshot string) *element {
	next := &element{t: e.t, tab: tab, attributes: e.attributes, text: e.text}
	next.App = tab.page.New(next, e.attributes, e.text, snapshot, func() { next.ready = true })
	return next
}

func (e *element) write(markup []string) {
	attributes := map[string]string{}
	maps.Copy(attributes, e.attributes)
	for _, item := range markup {
		if name, value, _ := strings.Cut(item, "="); name == "text" {
			e.text = value
		} else {
			attributes[name] = value
		}
	}
	e.attributes = attributes
}

// set changes the markup.
func (e *element) set(markup ...string) {
	e.write(markup)
	e.Do(func() { e.Configure(e.attributes, e.text) })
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

// play types moves, and waits for the computer's answer to each.
func (e *element) play(moves string) {
	e.t.Helper()
	for move := range strings.FieldsSeq(moves) {
		e.enter(move)
		if e.Entry.Refusal != "" {
			e.t.Fatalf("%s is refused: %s", move, e.Entry.Refusal)
		}
		if e.Thinking() {
			e.waitUntil("the computer has moved", func() bool { return !e.Thinking() })
		}
	}
}

func (e *element) enter(text string) { e.Do(func() { e.Enter(text) }) }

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

// press clicks squares, as in "e2 e4".
func (e *element) press(squares string) {
	for name := range strings.FieldsSeq(squares) {
		e.Do(func() { e.Press(square(name)) })
	}
}

// script sets what the computer will play.
func (e *element) script(moves string) { e.tab.Engine.Script = strings.Fields(moves) }

func (e *element) goTo(ply int) { e.Do(func() { e.GoToPly(ply) }) }

func (e *element) open(text string) { e.Do(func() { e.Open([]byte(text)) }) }

// load and move are the element's methods.
func (e *element) load(text string, index int) (games int, err error) {
	e.t.Helper()
	settled := false
	e.Do(func() {
		e.Load([]byte(text), index, func(n int, problem error) { games, err, settled = n, problem, true })
	})
	e.waitUntil("the load is over", func() bool { return settled })
	return games, err
}

func (e *element) move(text string) (played app.Played, err error) {
	e.Do(func() { played, err = e.Move(text) })
	return played, err
}

func (e *element) review() {
	e.t.Helper()
	e.Do(e.StartReview)
	e.waitUntil("the review is over", func() bool { return !e.Reviewing() })
}

func (e *element) past() []app.PastGame {
	e.Do(func() { e.Show(app.PastGamesDialog) })
	e.Do(e.CloseDialog)
	return e.PastGames()
}

// savedMoves is the moves of each readable past game, oldest first.
func (e *element) savedMoves() []string {
	e.past()
	var games []string
	for reader := pgn.NewReader(strings.NewReader(e.ExportPast())); ; {
		game, err := reader.Read()
		if err != nil {
			return games
		}
		games = append(games, mainLine(game))
	}
}

func (e *element) game() *chess.Game {
	e.t.Helper()
	game, err := pgn.Parse(e.PGN())
	if err != nil {
		e.t.Fatalf("the PGN does not read back: %v\n%s", err, e.PGN())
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

func (e *element) movetext() string { return withoutTags(e.PGN()) }

// withoutTags is the rest of a PGN, on one line.
func withoutTags(text string) string {
	_, moves, _ := strings.Cut(text, "\n\n")
	return strings.Join(strings.Fields(moves), " ")
}

func (e *element) left(side chess.Color) time.Duration {
	shown, _ := e.Time(side)
	return shown.Left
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
	return fmt.Sprintln(e.Mode, e.Orientation, e.FEN(), e.Status(), e.CanResume(), e.PGN())
}

// gameKeys lists the keys of the stored games.
func (e *element) gameKeys() []string {
	return slices.DeleteFunc(e.tab.Lasting.Keys(), func(key string) bool { return !strings.HasPrefix(key, "tabiya:game:") })
}

func (e *element) follow(fragment string) { e.Do(func() { e.OpenLink(fragment) }) }
