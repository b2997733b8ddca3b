// Package share is what is on the board in the forms that leave it: PGN, a
// diagram, a link, and HTML for another page.
package share

import (
	"cmp"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/link"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/speech"
)

// A Panel is the dialog that offers them.
type Panel struct {
	// Purpose is that of the link, if one has been chosen.
	Purpose link.Purpose
	Linker  Linker
	// Text is what was last copied, and Result how that went.
	Text   string
	Result msg.Message
}

// Copied says how copying went. It shows the text too, for where there is no clipboard.
func (p *Panel) Copied(text, what string, copied bool) {
	p.Text, p.Result = text, msg.New("share.not-copied", "what", what)
	if copied {
		p.Result = msg.New("share.copied", "what", what)
	}
}

// Drafting implements activity.Draft.
func (p *Panel) Drafting() bool { return p.Text != "" }

// PGN is the whole game. A position that has been set up is a game of its own, once it is legal.
func PGN(env *activity.Env) string {
	scene, s := env.Scene(), env.Session()
	position, err := scene.Position()
	switch {
	case scene.Game != nil:
		return pgn.Format(scene.Game)
	case scene.Node == nil && err == nil && position != s.Cursor.Position():
		return pgn.Format(chess.NewGame(position))
	}
	return s.PGN()
}

// AnnotatedPGN is the game with its review written in.
func AnnotatedPGN(env *activity.Env) string {
	if critic, found := session.Find[session.Critic](env.Session()); found {
		return pgn.Format(critic.Annotated())
	}
	return PGN(env)
}

// Diagram is the position on the board as text. It is empty for an illegal one.
func Diagram(env *activity.Env) string {
	position, err := env.Scene().Position()
	if err != nil {
		return ""
	}
	return position.Diagram(env.Orientation())
}

// FileName is a name for the PGN file of a game with that title, safe on any system.
func FileName(title string, tags chess.Tags) string {
	words := strings.FieldsFunc(title+" "+tags.Get("Date"), isSign)
	return cmp.Or(strings.TrimSuffix(speech.Shorten(strings.Join(words, "-")), "…"), "game") + ".pgn"
}

// isSign covers the controls and punctuation that a shell, a spreadsheet or a file
// system might act on, without linking Unicode's tables of letters.
func isSign(r rune) bool {
	within := func(first, last rune) bool { return first <= r && r <= last }
	if r < 'À' {
		return !within('0', '9') && !within('A', 'Z') && !within('a', 'z')
	}
	return within('\u2000', '\u2bff') || within('\ufe00', '\uff20')
}
