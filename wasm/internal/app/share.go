package app

import (
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/link"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/review/wording"
	"github.com/tabiya/tabiya/wasm/internal/speech"
)

// FEN is the position on the board.
func (a *App) FEN() string {
	if a.Editor != nil {
		return a.Editor.Setup.FEN()
	}
	position := a.Node().Position()
	return position.FEN()
}

// PGN is the whole game. In the editor it is the position, once that is legal.
func (a *App) PGN() string {
	if position, err := a.Position(); a.Editor != nil && err == nil && position != a.session.cursor.Position() {
		return pgn.Format(chess.NewGame(position))
	}
	if a.puzzling() {
		return pgn.Format(a.Drill.game)
	}
	return a.session.pgn()
}

// AnnotatedPGN is the game with its review written in.
func (a *App) AnnotatedPGN() string {
	if a.session.review == nil {
		return a.PGN()
	}
	return pgn.Format(wording.Annotated(a.session.review, msg.English))
}

// Diagram is the position on the board as text. It is empty for an illegal one.
func (a *App) Diagram() string {
	position, err := a.Position()
	if err != nil {
		return ""
	}
	return position.Diagram(a.Orientation)
}

// LinkFragment holds the whole game. While it is being played, the link
// invites whoever opens it to make the next move.
func (a *App) LinkFragment() string { return link.Link{PGN: a.PGN(), Play: a.Playing()}.Fragment() }

// OpenLink opens a link's game. The game in progress is parked, not dropped.
func (a *App) OpenLink(fragment string) {
	shared, err := link.Parse(fragment)
	var game *chess.Game
	if err == nil {
		game, err = pgn.Parse(shared.PGN)
	}
	if err != nil {
		a.fail(err.Error())
		return
	}
	s := newSession(game)
	if !shared.Play || s.outcome.Over() {
		a.open(s, Analysis)
		a.faceThePerson()
		return
	}
	a.seat(s, Pairing{Level: defaultLevel})
	a.open(s, Play)
	a.Orientation = a.Turn()
	a.inform("You have " + speech.Side(a.Turn()) + " in a shared game. Make your move, then share the link to send it back.")
	if a.saves.parked != nil {
		a.propose("Back to your game", a.Resume)
	}
}

// EmbedCode is HTML that puts what is on the board into another page: a game
// as a viewer, and a position as something to play or analyse from.
func (a *App) EmbedCode(script string) string {
	attributes, text := "", ""
	add := func(name, value string) { attributes += " " + name + `="` + escapeHTML(value) + `"` }
	position, illegal := a.Position()
	switch pairing := a.Pairing(); {
	case a.Editor == nil && a.session.end.Ply() > 0:
		add("mode", pick(a.puzzling(), "puzzle", "viewer"))
		text = "\n" + escapeHTML(strings.TrimSpace(a.session.pgn())) + "\n"
	case a.Mode == Play:
		add("white", pairing.kind(chess.White))
		add("black", pairing.kind(chess.Black))
		add("level", pairing.Level.String())
		if pairing.Clock.Timed() {
			add("clock", pairing.Clock.String())
		}
	default:
		add("mode", pick(illegal == nil, "analysis", "editor"))
	}
	if text == "" && position != chess.Start() {
		add("fen", a.FEN())
		if position.Chess960() {
			add("variant", "chess960")
		}
	}
	if a.Orientation == chess.Black {
		add("orientation", "black")
	}
	return `<script type="module" src="` + escapeHTML(script) + "\"></script>\n<tabiya-board" + attributes + ">" + text + "</tabiya-board>"
}

// escapeHTML is enough for an element's text, and for the attributes above,
// none of which can hold a quotation mark.
func escapeHTML(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "&", "&amp;"), "<", "&lt;")
}
