package app

import (
	"errors"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/catalog"
)

// readSlice is how long a file is read before the page gets a turn.
const readSlice = 25 * time.Millisecond

const errSuperseded = failure("something else was loaded before this had finished")

// loading is the fetching or reading that is under way.
type loading struct {
	// abandon ends it early, for the reason given.
	abandon func(error)
	// markup is set while it is the element's own src, text or fen that loads.
	markup bool
	// mode, unless empty, is one that waits to take effect with the markup.
	mode Mode
}

func (a *App) abandonLoad(why error) {
	if abandon := a.loading.abandon; abandon != nil {
		a.loading.abandon = nil
		abandon(why)
	}
}

func abandoned(err error) bool { return errors.Is(err, errSuperseded) || errors.Is(err, errClosed) }

// Load opens a FEN, or game index of a PGN, for the host page. The mode stays.
func (a *App) Load(data []byte, index int, done func(games int, err error)) {
	if fen, ok := catalog.FEN(data); ok {
		err := catalog.NoSuchGame(index, 1)
		if index == 0 {
			err = a.openFEN(fen, a.loadingMode())
		}
		done(1, err)
		return
	}
	a.read(data, nil, func(file *catalog.Catalog, err error) {
		var game *chess.Game
		if err == nil {
			game, err = file.Game(index)
		}
		if err != nil {
			done(0, err)
			return
		}
		a.openGame(game, a.loadingMode())
		// The markup can show its game again, and a viewer has no past games.
		a.session.kept = !a.loading.markup && !a.Fixed()
		a.list(file)
		done(len(file.Items), nil)
	})
}

// loadingMode is the mode for what the host page loads.
func (a *App) loadingMode() Mode {
	if a.loading.mode != "" {
		return a.loading.mode
	}
	return a.lastingMode()
}

// fetch loads the first game of the file at address.
func (a *App) fetch(address string, done func(games int, err error)) {
	wanted := true
	finish := func(games int, err error) {
		wanted = false
		if err != nil && !abandoned(err) {
			err = failure("could not load " + address + ": " + err.Error())
		}
		done(games, err)
	}
	a.loading.abandon = func(why error) { finish(0, why) }
	a.page.platform.Fetch(address, func(data []byte, err error) {
		a.Do(func() {
			if !wanted {
				return
			}
			if a.loading.abandon = nil; err != nil {
				finish(0, err)
			} else {
				a.Load(data, 0, finish)
			}
		})
	})
}

// read lists the games in data, a slice at a time. It calls progress, if there
// is one, between slices.
func (a *App) read(data []byte, progress func(*catalog.Catalog), done func(*catalog.Catalog, error)) {
	if len(data) > pgn.MaxInput {
		done(nil, catalog.ErrTooLarge)
		return
	}
	a.abandonLoad(errSuperseded)
	file := catalog.New(data)
	var slice func()
	slice = func() {
		a.loading.abandon = nil
		var err error
		for until, n := a.now()+readSlice, 1; file.Reading() && (n%16 != 0 || a.now() < until); n++ {
			err = file.ReadOne()
		}
		if !file.Reading() {
			done(file, err)
			return
		}
		if progress != nil {
			progress(file)
		}
		cancel := a.after(0, slice)
		a.loading.abandon = func(why error) {
			cancel()
			file.Stop()
			done(nil, why)
		}
	}
	slice()
}

func (a *App) openFEN(fen string, mode Mode) error {
	position, err := a.Options.parseFEN(fen)
	if err == nil {
		a.abandonLoad(errSuperseded)
		a.openGame(chess.NewGame(position), mode)
	}
	return err
}

// editFEN opens a position in the editor, which takes an illegal one too, to
// be mended.
func (a *App) editFEN(fen string) error {
	setup, err := a.Options.parseSetup(fen)
	if err == nil && a.openFEN(fen, Edit) != nil {
		a.CloseDialog()
		a.setMode(Edit)
		a.Editor.Load(setup)
	}
	return err
}

// openGame puts game on the board. In play, the same players take it up.
func (a *App) openGame(game *chess.Game, mode Mode) {
	s := newSession(game)
	if mode == Play && a.Mode == Play && a.session.match != nil {
		a.seat(s, a.Pairing())
	}
	a.open(s, mode)
	if mode == Puzzle {
		a.faceThePerson()
	}
	a.Say("Opened. " + a.Status())
}
