package share

import (
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/match"
)

// EmbedCode is HTML that puts what is on the board into another page: a game to
// look at or to solve, and a position as something to play or analyse from.
func EmbedCode(env *activity.Env, script string) string {
	attributes, text := "", ""
	add := func(name, value string) { attributes += " " + name + `="` + escapeHTML(value) + `"` }
	scene, s := env.Scene(), env.Session()
	position, illegal := scene.Position()
	switch {
	case scene.Node != nil && s.End().Ply() > 0:
		mode := activity.Viewer
		if env.Kind().Fixed {
			mode = env.Kind().Mode
		}
		add("mode", string(mode))
		text = "\n" + escapeHTML(strings.TrimSpace(s.PGN())) + "\n"
	case env.Kind().Plays:
		terms := match.Of(s).AtOneBoard()
		add("white", string(terms.Seats[chess.White]))
		add("black", string(terms.Seats[chess.Black]))
		if terms.Character != "" {
			add("opponent", terms.Character)
		} else {
			add("level", terms.Level.String())
		}
		if terms.Clock.Timed() {
			add("clock", terms.Clock.String())
		}
	case illegal == nil:
		add("mode", string(activity.Analysis))
	default:
		add("mode", string(activity.Editor))
	}
	if text == "" && position != chess.Start() {
		add("fen", scene.FEN())
		if position.Chess960() {
			add("variant", "chess960")
		}
	}
	if env.Orientation() == chess.Black {
		add("orientation", "black")
	}
	return `<script type="module" src="` + escapeHTML(script) + "\"></script>\n<tabiya-board" + attributes + ">" + text + "</tabiya-board>"
}

// escapeHTML is enough for an element's text, and for the attributes above,
// none of which can hold a quotation mark.
func escapeHTML(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "&", "&amp;"), "<", "&lt;")
}
