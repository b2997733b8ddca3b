package frame

import (
	"cmp"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/board"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/shell"
	"github.com/tabiya/tabiya/wasm/internal/speech"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// A Key is one that has gone down, with no modifier but Shift. The shortcuts
// to undo and redo count as the keys of those names.
type Key struct {
	Name          string
	Shift, Repeat bool
	// Square is the one that has the focus, or NoSquare.
	Square chess.Square
	In     Place
	// Text is what the move field holds, if the key is in it.
	Text string
}

// A Place is somewhere that keys mean something else.
type Place uint8

// The places.
const (
	Elsewhere Place = iota
	InMoveField
	InCompletions
	InOtherField
)

// A Keyboard gives keys their meaning.
type Keyboard struct {
	// Cursor is the grid's one tab stop.
	Cursor chess.Square

	shell *shell.Shell
	page  view.Page
}

// Press acts on a key, and reports whether it meant anything.
func (k *Keyboard) Press(key Key) (taken bool) {
	k.shell.Do(func() {
		scene := k.shell.Env.Scene()
		switch {
		case scene.Mover != nil && scene.Mover.Promoting != nil:
			// The Enter that opened the choice must not, by being held down, make it.
			taken = key.Repeat || k.promotionKey(key.Name, scene.Mover)
		case key.In == InMoveField:
			taken = k.entryKey(key)
		case key.In == InCompletions && key.Name == "Escape":
			k.page.Focus(MoveField)
			taken = true
		case key.In == InCompletions:
			taken = k.neighbourKey(key.Name)
		case key.In == Elsewhere:
			taken = k.gridKey(key, &scene) || k.stepKey(key, &scene) || k.letterKey(key.Name, &scene)
		}
	})
	return taken
}

// FocusCursor goes to the grid.
func (k *Keyboard) FocusCursor() { k.page.Focus(`[data-square="` + k.Cursor.String() + `"]`) }

// roleOf reads a piece's letter in either case.
func roleOf(key string) chess.Role {
	if len(key) != 1 {
		return chess.NoRole
	}
	return chess.Role(1 + strings.IndexByte("pnbrqk", key[0]|0x20))
}

func (k *Keyboard) promotionKey(key string, hand *board.Mover) bool {
	role := roleOf(key)
	switch {
	case key == "Escape":
		hand.Cancel()
	case chess.Knight <= role && role <= chess.Queen:
		hand.Choose(role)
	default:
		return k.neighbourKey(key)
	}
	return true
}

func (k *Keyboard) entryKey(key Key) bool {
	typed := &k.shell.Entry
	switch key.Name {
	case "Enter":
		typed.Enter(key.Text)
	case "Escape":
		if typed.Text == "" {
			k.FocusCursor()
			k.page.Focus(".moves")
		}
		typed.Type("")
	case "ArrowDown", "ArrowUp":
		k.page.Focus(".completions button")
	case "Undo", "Redo":
		return key.Text == "" && k.commandKey(key.Name)
	default:
		return false
	}
	return true
}

// neighbourKey moves the focus along a row of buttons.
func (k *Keyboard) neighbourKey(key string) bool {
	switch key {
	case "ArrowDown", "ArrowRight":
		k.page.Focus("button:focus + button")
	case "ArrowUp", "ArrowLeft":
		k.page.Focus("button:has(+ :focus)")
	default:
		return false
	}
	return true
}

func (k *Keyboard) gridKey(key Key, scene *activity.Scene) bool {
	if key.Square == chess.NoSquare {
		return false
	}
	orientation := k.shell.Env.Orientation()
	column, row := view.CellOf(key.Square, orientation)
	switch key.Name {
	case "ArrowLeft":
		column--
	case "ArrowRight":
		column++
	case "ArrowUp":
		row--
	case "ArrowDown":
		row++
	case "Home":
		column = 0
	case "End":
		column = 7
	case "Enter", " ":
		scene.Hand.Press(key.Square)
	default:
		piece, places := pieceOf(key.Name)
		if !places || scene.Arranger == nil {
			return false
		}
		scene.Arranger.Place(key.Square, piece)
	}
	k.Cursor = view.SquareAt(min(max(column, 0), 7), min(max(row, 0), 7), orientation)
	k.FocusCursor()
	return true
}

// pieceOf is what a key puts on a square that is being set up.
func pieceOf(key string) (piece chess.Piece, places bool) {
	role := roleOf(key)
	switch {
	case role == chess.NoRole:
		return chess.NoPiece, key == "Delete" || key == "Backspace"
	case key[0] < 'a':
		return chess.NewPiece(chess.White, role), true
	}
	return chess.NewPiece(chess.Black, role), true
}

func (k *Keyboard) stepKey(key Key, scene *activity.Scene) bool {
	env, s := &k.shell.Env, k.shell.Env.Session()
	switch {
	case key.Name == "Escape" && scene.Hand.Look().Busy():
		scene.Hand.Cancel()
		env.Voice.Say(msg.New("said.cancelled"))
	case !scene.Browsable:
		return false
	case key.Name == "ArrowLeft":
		env.GoTo(previous(s))
	case key.Name == "ArrowRight":
		env.GoTo(next(s))
	case key.Name == "ArrowUp" && key.Shift:
		env.GoTo(s.Alternative(-1))
	case key.Name == "ArrowDown" && key.Shift:
		env.GoTo(s.Alternative(1))
	case key.Name == "ArrowUp" || key.Name == "Home":
		env.GoTo(first(s))
	case key.Name == "ArrowDown" || key.Name == "End":
		env.GoTo(last(s))
	default:
		return false
	}
	return true
}

func (k *Keyboard) letterKey(key string, scene *activity.Scene) bool {
	env := &k.shell.Env
	switch key {
	case "f":
		env.Flip()
	case "m":
		k.page.Focus(MoveField)
	case "g":
		k.FocusCursor()
	case "l":
		env.Voice.Say(speech.Move(cmp.Or(scene.Node, env.Session().Cursor)))
	case "c":
		env.Voice.Say(clocks(scene))
	case "p":
		env.Voice.Say(speech.Pieces(new(scene.Hand.Look().Pieces)))
	case "s":
		env.Voice.Say(env.Status())
	case "?":
		env.Dialogs.Show(keyList{})
	default:
		return k.commandKey(key)
	}
	return true
}

func (k *Keyboard) commandKey(key string) bool {
	for _, command := range k.shell.Activity().Commands() {
		if command.Key == key && !command.Disabled {
			command.Do()
			return true
		}
	}
	return false
}

func clocks(scene *activity.Scene) msg.Message {
	var times []msg.Message
	for side := chess.White; side <= chess.Black; side++ {
		if face := scene.Players[side].Clock; face.Timed {
			times = append(times, msg.New("said.clock", "side", side, "time", speech.Time(face.Left)))
		}
	}
	if times == nil {
		return msg.New("said.no-clock")
	}
	return msg.Join(times...)
}
