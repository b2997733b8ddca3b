// Package archive joins one board to the library. It files the open game there,
// follows what other tabs do to it, and agrees with them on who runs it.
package archive

import (
	"slices"

	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/cause"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/opening"
	"github.com/tabiya/tabiya/wasm/internal/rating"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/task"
	"github.com/tabiya/tabiya/wasm/internal/voice"
)

// Platform is what an archive needs of a browser.
type Platform interface {
	library.Clock
	Storage() (lasting, tab store.Storage)
	Site(storageKey string) library.Site
}

// A Page is what the archives of all the boards on a page share.
type Page struct {
	Platform Platform
	Parts    []session.Reader
	Openings *opening.Download

	archives []*Archive
}

// A Board is the shell, as its archive knows it.
type Board interface {
	Do(action func())
	// Replace puts a later state of the open game in its place.
	Replace(*session.Session)
	// ParkedID is that of the game that waits off the board, and ForgetParked forgets that game.
	ParkedID() string
	ForgetParked()
}

// An Archive implements keeper.Archive and activity.Archive.
type Archive struct {
	// Library is the one under the board's present storage key.
	Library *library.Library
	// Rating is the player's, in that library.
	Rating *rating.Ledger
	// Filter is where My games left off.
	Filter string
	// Deleted holds what each deletion there has removed, until it is undone.
	Deleted [][]library.Record

	page       *Page
	env        *activity.Env
	board      Board
	storageKey string
	// players and terms tell this board from others that have its key and its origin.
	players, terms string

	filer    filer
	follower follower
	claim    claim
}

// New returns an archive that is of no use until Attach.
func (p *Page) New(env *activity.Env, board Board) *Archive {
	a := &Archive{page: p, env: env, board: board}
	p.archives = append(p.archives, a)
	return a
}

// Of is a board's archive.
func Of(env *activity.Env) *Archive { return env.Archive.(*Archive) }

// Attach opens the library under the board's storage key, or one in memory if it has none.
func (a *Archive) Attach() {
	platform := a.page.Platform
	if a.Library != nil {
		a.Library.Close()
	}
	a.storageKey, a.filer, a.follower, a.claim = a.env.Options.StorageKey, filer{}, follower{}, claim{}
	a.Deleted = nil
	a.sign()
	config := library.Config{Clock: platform, Name: a.storageKey, Openings: a.page.Openings.Get, Do: a.board.Do, Trouble: a.report}
	if a.storageKey == "" {
		config.Site = library.Memory{Clock: platform, Texts: map[string]string{}}
	} else {
		config.Site = platform.Site(a.storageKey)
		config.Local, _ = platform.Storage()
	}
	a.Library = library.Open(config)
	a.Library.Watch(a.hear)
	a.Rating = rating.Open(a.Library)
}

// Close leaves the library.
func (a *Archive) Close() {
	a.Library.Flush()
	a.Library.Close()
	a.page.archives = slices.DeleteFunc(a.page.archives, func(other *Archive) bool { return other == a })
}

// Replace is [Board.Replace].
func (a *Archive) Replace(later *session.Session) { a.board.Replace(later) }

// Word words a message as the page does.
func (a *Archive) Word(m msg.Message) string { return a.env.Words.Word(m) }

// Flush implements keeper.Archive.
func (a *Archive) Flush() { a.Library.Flush() }

// Settle implements keeper.Archive.
func (a *Archive) Settle(tasks *task.Set) {
	a.follow(tasks)
	a.keepClaim(tasks)
	a.nameOpenings(tasks)
	a.Rating.Follow() // not before the board has started, since it grows with every game
}

// troubleTopic is apart from that of the settings, which are stored elsewhere.
const troubleTopic voice.Topic = "library"

func (a *Archive) report(err error) {
	if err == nil {
		a.env.Voice.Withdraw(troubleTopic)
		return
	}
	a.env.Voice.Post(voice.Notice{Topic: troubleTopic, Text: msg.New("library.failing", "cause", cause.Of(err)), Error: true})
}
