// Package exportview draws the ways of taking the board into someone's own work: as a
// picture, a page to print, or an element of their site.
package exportview

import (
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/cause"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/share"
	"github.com/tabiya/tabiya/wasm/internal/snippet"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
	"github.com/tabiya/tabiya/wasm/internal/view/handout"
	"github.com/tabiya/tabiya/wasm/internal/view/picture"
)

// Rows is their part of the Share dialog.
func Rows(c *view.Context) *ui.Node {
	env := c.Env
	name := func(title, extension string) string {
		return strings.TrimSuffix(share.FileName(title, c.Tags()), ".pgn") + extension
	}
	image := func(id, extension string) *ui.Node {
		return c.Button("row", "image", id, func() {
			c.Page.DownloadImage(name(title(c), extension), picture.Shown(env).File(c.Page.Art()), func(err error) {
				env.Dialogs.Problem = msg.Sentence(cause.Of(err))
			})
		})
	}
	return ui.Div("",
		image("export.svg", ".svg"),
		image("export.png", ".png"),
		c.Button("row", "print", "export.print", func() {
			collect(env, func(all session.Collected) {
				title := view.Pick(all.Name == "", fileTitle(c, all.Games), all.Name)
				c.Page.Download(name(title, ".html"), handout.HTML(c.Catalog, c.Page.Art().Symbols, title, all.Games))
			})
		}).Enabled(c.Scene.Node != nil).When(!c.Apart()),
		c.CommandButton("row", Embed(env)).When(!c.Apart()),
	)
}

// Embed opens the builder of embed code.
func Embed(env *activity.Env) activity.Command {
	return activity.Command{ID: "export.embed", Icon: "code", Do: func() {
		collect(env, func(all session.Collected) { env.Dialogs.Show(snippet.New(env, all.Games, all.Index)) })
	}}
}

// collect gives the open game with the rest of its study or file.
func collect(env *activity.Env, done func(session.Collected)) {
	if study, found := session.Find[session.Collection](env.Session()); found {
		done(study.Collect())
		return
	}
	env.Opener.Collect(done)
}

func title(c *view.Context) string { return c.Word(session.Title(c.Tags())) }

// fileTitle is the event, if the games share one.
func fileTitle(c *view.Context, games []*chess.Game) string {
	event := games[0].Tags.Get("Event")
	switch {
	case !session.Unknown(event) && event == games[len(games)-1].Tags.Get("Event"):
		return event
	case len(games) == 1:
		return title(c)
	}
	return c.Say("handout.title")
}
