// Package opener puts positions and games on the board: those that the host page
// loads, and those that a person pastes, drops or chooses.
package opener

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/catalog"
	"github.com/tabiya/tabiya/wasm/internal/cause"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// An Opener opens one thing at a time.
type Opener struct {
	// File lists the games of the file that was opened last, if it has more than one.
	File *catalog.Catalog

	env     *activity.Env
	target  Target
	reading reading
}

// A Target says in which activity things open.
type Target interface {
	// Loading is the kind for what the host page loads. Markup is set while that
	// is the element's own src, text or fen.
	Loading() (kind *activity.Kind, markup bool)
	// Reading is the mode for what a person opens.
	Reading() activity.Mode
}

// A Fetcher downloads a file, and calls done as an action unless it is cancelled first.
type Fetcher func(address string, done func([]byte, error)) (cancel func())

// New returns an opener with nothing under way.
func New(env *activity.Env, target Target, fetch Fetcher) *Opener {
	return &Opener{env: env, target: target, reading: reading{time: env.Time, fetch: fetch}}
}

// Settle keeps a download or the reading of a long file under way.
func (o *Opener) Settle(tasks *task.Set) { o.reading.settle(tasks) }

// Abandon gives up on whatever is on its way. Its caller hears why, or that it was superseded.
func (o *Opener) Abandon(why error) { o.reading.abandon(why) }

// Load opens a FEN, or game index of a PGN, for the host page. The mode stays.
func (o *Opener) Load(data []byte, index int, done func(games int, err error)) {
	if fen, ok := catalog.FEN(data); ok {
		err := catalog.NoSuchGame(index, 1)
		if index == 0 {
			kind, _ := o.target.Loading()
			err = o.openFEN(fen, kind.Mode)
		}
		done(1, err)
		return
	}
	o.reading.read(data, nil, func(file *catalog.Catalog, err error) {
		var game *chess.Game
		if err == nil {
			game, err = file.Game(index)
		}
		if err != nil {
			done(0, err)
			return
		}
		kind, markup := o.target.Loading()
		o.openGame(game, kind.Mode)
		// The markup can show its game again, and a fixed board saves no games.
		o.env.Session().Kept = !markup && !kind.Fixed
		o.list(file)
		done(len(file.Items), nil)
	})
}

// Fetch loads the first game of the file at address.
func (o *Opener) Fetch(address string, done func(err error)) {
	finish := func(_ int, err error) {
		if err != nil && !Abandoned(err) {
			err = msg.NewError("open.src-failed", "address", address, "cause", cause.Of(err))
		}
		done(err)
	}
	o.reading.download(address, func(data []byte, err error) {
		if err != nil {
			finish(0, err)
		} else {
			o.Load(data, 0, finish)
		}
	})
}

// Position opens a FEN in an activity of that kind. One that arranges takes an
// illegal position too, to be mended.
func (o *Opener) Position(fen string, kind *activity.Kind) error {
	err := o.openFEN(fen, kind.Mode)
	setup, malformed := o.env.Options.ParseSetup(fen)
	if err == nil || malformed != nil || !kind.Arranges {
		return err
	}
	o.env.Switch(kind.Mode)
	o.env.Scene().Arranger.Load(setup)
	return nil
}

func (o *Opener) openFEN(fen string, mode activity.Mode) error {
	position, err := o.env.Options.ParseFEN(fen)
	if err == nil {
		o.Abandon(nil)
		o.openGame(chess.NewGame(position), mode)
	}
	return err
}

func (o *Opener) openGame(game *chess.Game, mode activity.Mode) {
	o.env.Open(session.New(game), mode)
	o.env.Voice.Say(msg.New("open.opened"), o.env.Status())
}

func (o *Opener) list(file *catalog.Catalog) {
	o.File = nil
	if len(file.Items) > 1 {
		o.File = file
	}
}
