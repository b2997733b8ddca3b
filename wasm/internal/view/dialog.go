//go:build js && wasm

package view

import (
	"syscall/js"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/app"
	"github.com/tabiya/tabiya/wasm/internal/catalog"
	"github.com/tabiya/tabiya/wasm/internal/speech"
)

// forms is what has been entered in the open dialog, and not yet acted on.
type forms struct {
	game newGameForm
	// from is the position that a new game starts from, if not the usual one.
	from *chess.Position
	// text is a comment, a pasted game, a search or what was copied.
	text string
	// extra is how many rows beyond the first page a list shows.
	extra int
	// copied says how the last copy went.
	copied string
	// deleting is the past game whose deletion waits for a second click, plus one.
	deleting int
	// spoken counts the announcements made before the dialog opened.
	spoken int
	// file is the one whose games are listed.
	file *catalog.Catalog
}

func (f *forms) reset(a *app.App) {
	*f = forms{from: f.from, game: newGameFormFor(a.Choice()), spoken: a.Speech.Count, file: a.Import.File}
	if a.Dialog == app.CommentDialog {
		f.text = a.Node().Comment
	}
}

// dialog is one permanent element, which the browser makes modal.
func (r *Root) dialog() *node {
	title, content := r.dialogContent()
	dialog := el("dialog", "")
	if content != nil {
		dialog.named(title).add(div("dialog",
			div("dialog-head", text("h2", "", title), r.iconButton("close", "Close", r.app.CloseDialog)),
			alert(r.app.Import.Problem),
			content,
			// The page behind a modal dialog is silent.
			r.announcement(r.app.Speech.Count != r.forms.spoken),
		))
	}
	return r.on(dialog, "backdrop", func(control, event js.Value) {
		// Text being entered is too much to lose to a stray click.
		if target(event).Equal(control) && r.forms.text == "" {
			r.app.CloseDialog()
		}
	})
}

func (r *Root) dialogContent() (title string, content *node) {
	switch a := r.app; a.Dialog {
	case app.MenuDialog:
		return "Menu", r.menu()
	case app.NewGameDialog:
		return "New game", r.newGame()
	case app.ResignDialog:
		return "Resign?", r.question(speech.Side(a.Resigner().Other())+" will win the game.", "Resign", "Keep playing", a.Resign)
	case app.DrawDialog:
		return "Draw?", r.question("The game is drawn if both players agree.", "Agree to a draw", "Keep playing", a.AgreeDraw)
	case app.OpenDialog:
		return "Open a game or position", r.open()
	case app.FileDialog:
		return "Games in this file", r.file()
	case app.ShareDialog:
		return "Share and export", r.share()
	case app.PastGamesDialog:
		return "Past games", r.pastGames()
	case app.SettingsDialog:
		return "Settings", r.settings()
	case app.KeysDialog:
		return "Keyboard shortcuts", keyList()
	case app.CommentDialog:
		return "Comment", div("form",
			r.field("textarea", "Comment on this move", r.forms.text, r.setText).attr("rows", "5").first(),
			div("buttons", r.button("primary", "", "Save", func() { a.SetComment(r.forms.text) })),
		)
	default:
		return "", nil
	}
}

func (r *Root) setText(text string) { r.forms.text, r.forms.extra = text, 0 }

func (r *Root) question(detail, yes, no string, action func()) *node {
	return div("form", text("p", "", detail), div("buttons",
		r.button("secondary", "", no, r.app.CloseDialog).first(),
		r.button("primary", "", yes, action),
	))
}
