package scenario

import (
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/activity/analysis"
	"github.com/tabiya/tabiya/wasm/internal/activity/drill"
	"github.com/tabiya/tabiya/wasm/internal/board"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/reviewing"
	"github.com/tabiya/tabiya/wasm/internal/share"
)

// What can be seen of a board.

var word = msg.English.Word

func (e *element) mode() activity.Mode          { return e.Env.Kind().Mode }
func (e *element) node() *chess.Node            { return e.Env.Scene().Node }
func (e *element) look() board.Look             { return e.Env.Scene().Hand.Look() }
func (e *element) fen() string                  { return e.Env.Scene().FEN() }
func (e *element) pgn() string                  { return share.PGN(&e.Env) }
func (e *element) annotated() string            { return share.AnnotatedPGN(&e.Env) }
func (e *element) status() string               { return word(e.Env.Status()) }
func (e *element) refusal() string              { return word(e.Entry.Refusal) }
func (e *element) problem() string              { return word(e.Env.Dialogs.Problem) }
func (e *element) dialog() string               { return e.draw().Find("backdrop", 0).Get("aria-label") }
func (e *element) label(id string) string       { return e.draw().Find(id, 0).Content() }
func (e *element) name(side chess.Color) string { return word(e.Env.Scene().Players[side].Name) }
func (e *element) terms() match.Terms           { return match.Of(e.Env.Session()).Terms }
func (e *element) job() *reviewing.Job          { return reviewing.Of(e.Env.Session()) }
func (e *element) reviewing() bool              { return reviewing.Running(e.Env.Session()) }
func (e *element) analysis() *analysis.Analysis { return e.Activity().(*analysis.Analysis) }

func (e *element) attempt() *drill.Attempt {
	return e.Activity().(interface{ Current() *drill.Attempt }).Current()
}

func (e *element) left(side chess.Color) time.Duration { return e.Env.Scene().Players[side].Clock.Left }

func (e *element) thinking() bool {
	players := e.Env.Scene().Players
	return players[chess.White].Thinking || players[chess.Black].Thinking
}

// offers reports whether a control is there to be used.
func (e *element) offers(id string) bool {
	control := e.draw().Find(id, 0)
	return control != nil && control.Get("aria-disabled") == ""
}

func (e *element) speech() string {
	said, _ := e.Env.Voice.Speech()
	return word(said)
}

// notice is the text of all that stand.
func (e *element) notice() (text string) {
	for _, n := range e.Env.Voice.Notices() {
		text += word(n.Text)
	}
	return text
}
