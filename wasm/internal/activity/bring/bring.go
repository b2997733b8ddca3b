// Package bring is the page on which a person brings their games from Lichess, Chess.com or a file, and has them all reviewed.
package bring

import (
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/backlog"
	"github.com/tabiya/tabiya/wasm/internal/bringing"
	"github.com/tabiya/tabiya/wasm/internal/cause"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/sites"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// Kind is the page, as the shell knows it. It is a part of My games, and the open game waits behind it.
var Kind = activity.Kind{Mode: activity.Bring, Open: open, Within: activity.Play, Address: "games"}

// Bring is the page.
type Bring struct {
	activity.Sheet
	Imports *bringing.Service
	Reviews *backlog.Backlog
	// Site and Typed are the form, and Refusal says what is wrong with it.
	Site    sites.Site
	Typed   string
	Refusal msg.Message
	File    File

	env *activity.Env
}

var errNoBoard = msg.NewError("games.no-board")

func open(env *activity.Env, from activity.Start) activity.Activity {
	if !env.Options.Standalone {
		return nil
	}
	wish := from.Saved
	b := &Bring{Imports: bringing.Of(env), Reviews: backlog.Of(env), Site: sites.Lichess, Typed: wish.Get("bring-typed"), env: env}
	b.Sheet, b.File = activity.NewSheet(env, errNoBoard), File{env: env, imports: b.Imports}
	if wish.Get("bring-site") == string(sites.ChessCom) {
		b.Site = sites.ChessCom
	}
	if !b.Imports.Busy() {
		b.Imports.Run = nil // it is old news
	}
	b.Reviews.Recount()
	env.Voice.Say(b.Status())
	b.grant(wish)
	return b
}

// grant does what the page was opened for. None of these is saved, so a reload does not do it again.
func (b *Bring) grant(wish *store.Document) {
	switch address := wish.Get(bringing.GameWish); {
	case address != "":
		b.Typed = address
		b.Submit()
	case wish.Bool("bring-file"):
		b.File.takeListed()
	// A wish that waits for the trainer lies in a snapshot, where `review` is the open game's.
	case wish.Get("review") == "all" || wish.Bool("bring-reviews"):
		b.Reviews.Start()
	}
}

// Type notes what is in the field. An address chooses its own site.
func (b *Bring) Type(text string) {
	b.Typed, b.Refusal = text, msg.Message{}
	if player, err := sites.ParsePlayer(b.Site, text); err == nil {
		b.Site = player.Site
	}
}

// Choose sets the site, unless the field holds an address.
func (b *Bring) Choose(site sites.Site) {
	b.Site = site
	b.Type(b.Typed)
}

// WantsOneGame reports whether the field holds a game's address.
func (b *Bring) WantsOneGame() bool {
	_, found := sites.ParseGameAddress(b.Typed)
	return found
}

// Notice names the host that Submit would contact, and says what for.
func (b *Bring) Notice() msg.Message {
	player, err := sites.ParsePlayer(b.Site, b.Typed)
	switch {
	case b.WantsOneGame():
		return msg.New("bring.asks-game", "host", sites.Lichess.Host())
	case err == nil && b.Imports.Account(player).Had != sites.Span{}:
		return msg.New("bring.asks-new", "host", player.Site.Host())
	}
	return msg.New("bring.asks-latest", "host", player.Site.Host(), "count", sites.Batch)
}

// Submit brings what the form asks for.
func (b *Bring) Submit() {
	b.Refusal = msg.Message{}
	if address, found := sites.ParseGameAddress(b.Typed); found {
		b.Imports.FetchGame(address)
		return
	}
	player, err := sites.ParsePlayer(b.Site, b.Typed)
	if err != nil {
		b.Refusal = msg.Sentence(cause.Of(err))
		return
	}
	b.Imports.FetchGames(player, false)
}

func (b *Bring) Save(d *store.Document) {
	const longest = 200
	d.Set("bring-site", string(b.Site))
	if len(b.Typed) <= longest {
		d.Set("bring-typed", b.Typed)
	}
}

func (*Bring) Status() msg.Message { return msg.New("bring.title") }
