//go:build js && wasm

package element

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/msg"
)

// These make an element a voice.Listener.

func (e *element) emit(kind string, detail any) { e.host.Call("emit", kind, detail) }

func (e *element) Moved(node *chess.Node)      { e.emit("tabiya-move", moveObject(node)) }
func (e *element) Ended(outcome chess.Outcome) { e.emit("tabiya-gameover", outcomeObject(outcome)) }

func (e *element) Failed(problem msg.Message) {
	e.emit("tabiya-error", map[string]any{"message": msg.English.Word(problem)})
}

func (e *element) Allows(position chess.Position, move chess.Move) bool {
	return e.host.Call("ask", "tabiya-beforemove", notations(&position, move)).Bool()
}

func (e *element) Loaded(index, games int) {
	e.emit("tabiya-load", map[string]any{"games": games, "index": index})
}

func (e *element) Graded(index int, state string) {
	e.emit("tabiya-puzzle", map[string]any{"state": state, "index": index})
}

// tellPosition leaves it to the loader to pass on only what is new, since that outlasts the program.
func (e *element) tellPosition() {
	env := &e.shell.Env
	scene, ply := env.Scene(), 0
	if scene.Node != nil {
		ply = scene.Node.Ply()
	}
	if s := env.Session(); scene.Node != s.Cursor && scene.Node == s.Shown() {
		ply = s.GlimpsePly()
	}
	e.host.Call("showing", scene.FEN(), ply)
}
