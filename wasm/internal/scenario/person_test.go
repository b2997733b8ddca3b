package scenario

import (
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/newgame"
	"github.com/tabiya/tabiya/wasm/internal/opener"
	"github.com/tabiya/tabiya/wasm/internal/reviewing"
	"github.com/tabiya/tabiya/wasm/internal/settings"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
	"github.com/tabiya/tabiya/wasm/internal/view/frame"
)

// What a person does to a board.

// draw renders the board, as a frame would.
func (e *element) draw() *ui.Node {
	tree := e.frame.Describe(view.Touch{}, false)
	tree.Compare(e.tree)
	e.tree = tree
	e.frame.Drawn(tree)
	return tree
}

func (e *element) fire(id string, index int, event ui.Event) {
	e.t.Helper()
	if control := e.draw().Find(id, index); control == nil || control.Get("aria-disabled") != "" {
		e.t.Fatalf("there is no control %s (%d) to use; the board says %q", id, index, e.tree.Content())
	}
	e.frame.Fire(id, index, event)
}

func (e *element) clickItem(id string, index int) { e.t.Helper(); e.fire(id, index, ui.Event{}) }
func (e *element) click(id string)                { e.t.Helper(); e.clickItem(id, 0) }
func (e *element) tick(id string)                 { e.t.Helper(); e.fire(id, 0, ui.Event{Checked: true}) }
func (e *element) fill(id, text string)           { e.t.Helper(); e.fire(id, 0, ui.Event{Value: text}) }

// linked has the entries of a guest's menu that the game's own page has in its navigation.
var linked = map[string]activity.Mode{"analysis.place": activity.Analysis, "games.place": activity.Games}

// menu chooses from the menu, and closes it if that stays open.
func (e *element) menu(id string) {
	e.t.Helper()
	if mode, found := linked[id]; found && e.Env.Options.Standalone {
		e.Do(func() { e.Env.Switch(mode) })
		return
	}
	e.click("menu.title")
	e.click(id)
	if e.dialog() == "Menu" {
		e.click("board.close")
	}
}

func (e *element) key(name string) {
	e.frame.Keyboard.Press(frame.Key{Name: name, Square: chess.NoSquare})
}

func (e *element) enter(text string) {
	e.frame.Keyboard.Press(frame.Key{Name: "Enter", In: frame.InMoveField, Text: text})
}

// play types moves, and waits for the computer's answer to each.
func (e *element) play(moves string) {
	e.t.Helper()
	for move := range strings.FieldsSeq(moves) {
		e.enter(move)
		if e.refusal() != "" {
			e.t.Fatalf("%s is refused: %s", move, e.refusal())
		}
		e.waitUntil("the computer has moved", func() bool { return !e.thinking() })
	}
}

// press clicks squares, as in "e2 e4".
func (e *element) press(squares string) {
	for name := range strings.FieldsSeq(squares) {
		e.Do(func() { e.Env.Scene().Hand.Press(square(name)) })
	}
}

func (e *element) drop(on chess.Square) { e.Do(func() { e.Env.Scene().Hand.Drop(on) }) }

// promote chooses a piece, if the board is asking for one.
func (e *element) promote(role chess.Role) {
	e.draw()
	e.frame.Fire("board.promote-role", int(role), ui.Event{})
}

func (e *element) resign() {
	e.t.Helper()
	e.click("play.resign")
	e.click("play.resign-yes")
}

func (e *element) choose(terms match.Terms) { e.Do(func() { newgame.Choose(&e.Env, terms, nil) }) }

func (e *element) adjust(change func(*settings.Settings)) {
	e.Do(func() { e.Env.Settings.Adjust(func() { change(&e.Env.Settings) }) })
}

func (e *element) open(text string) { e.Do(func() { e.Opener.Open([]byte(text), nil) }) }

func (e *element) review() {
	e.t.Helper()
	e.Do(func() { reviewing.Start(&e.Env) })
	e.waitUntil("the review is over", func() bool { return !e.reviewing() })
}

// The element's methods.

func (e *element) undo()        { e.Do(func() { e.Activity().Undo() }) }
func (e *element) newGame()     { e.Do(func() { e.Activity().Restart() }) }
func (e *element) goTo(ply int) { e.Do(func() { e.Env.GoTo(e.Env.Session().At(ply)) }) }

func (e *element) load(text string, index int) (games int, err error) {
	e.t.Helper()
	settled := false
	e.Do(func() {
		e.Opener.Load([]byte(text), opener.Request{Index: index}, func(l opener.Loaded, problem error) { games, err, settled = l.Games, problem, true })
	})
	e.waitUntil("the load is over", func() bool { return settled })
	return games, err
}

func (e *element) move(text string) (node *chess.Node, err error) {
	e.Do(func() { node, err = e.Move(text) })
	return node, err
}
