package app

import (
	"errors"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/app/catalog"
	"github.com/tabiya/tabiya/wasm/internal/app/speech"
)

// readSlice is how long a file is read before the page gets a turn.
const readSlice = 25 * time.Millisecond

const errSuperseded = failure("something else was loaded before this had finished")

// Import is the file that was opened last.
type Import struct {
	// File lists its games, if it has more than one.
	File *catalog.Catalog
	// Problem is why the last thing tried in a dialog did not open.
	Problem string

	// abandon ends a load that is under way.
	abandon func()
}

func (a *App) stopImport() {
	if abandon := a.Import.abandon; abandon != nil {
		a.Import.abandon = nil
		abandon()
	}
}

// Load opens a FEN, or game index of a PGN, for the host page. The mode stays.
func (a *App) Load(data []byte, index int, done func(games int, err error)) {
	mode := a.Mode
	if a.Drill != nil && a.Drill.Mistakes != nil {
		mode = Analysis
	}
	a.load(data, index, mode, done)
}

func (a *App) load(data []byte, index int, mode Mode, done func(games int, err error)) {
	if fen, ok := catalog.FEN(data); ok {
		if index != 0 {
			done(0, catalog.NoSuchGame(index, 1))
			return
		}
		a.stopImport()
		done(1, a.openFEN(fen, mode))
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
		a.openGame(game, mode)
		a.session.kept = true
		a.list(file)
		done(len(file.Items), nil)
	})
}

func (a *App) fetch(address string, mode Mode, done func(games int, err error)) {
	a.stopImport()
	wanted := true
	a.Import.abandon = func() {
		wanted = false
		done(0, errSuperseded)
	}
	a.page.platform.Fetch(address, func(data []byte, err error) {
		a.Do(func() {
			if !wanted {
				return
			}
			a.Import.abandon = nil
			named := func(games int, err error) {
				if err != nil && !errors.Is(err, errSuperseded) {
					err = failure("could not load " + address + ": " + err.Error())
				}
				done(games, err)
			}
			if err != nil {
				named(0, err)
			} else {
				a.load(data, 0, mode, named)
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
	a.stopImport()
	file := catalog.New(data)
	var slice func()
	slice = func() {
		a.Import.abandon = nil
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
		a.Import.abandon = func() {
			cancel()
			file.Stop()
			done(nil, errSuperseded)
		}
	}
	slice()
}

func (a *App) list(file *catalog.Catalog) {
	a.Import.File = nil
	if len(file.Items) > 1 {
		a.Import.File = file
	}
}

// Open opens what a person pasted, dropped or chose: a position, a game, or
// the list of a file's games.
func (a *App) Open(data []byte) {
	if fen, ok := catalog.FEN(data); ok {
		a.Refuse(a.openFEN(fen, pickMode(a.Mode == Edit, Edit, a.readingMode())))
		return
	}
	listed := false
	showList := func(file *catalog.Catalog) {
		if !listed && len(file.Items) > 1 {
			listed = true
			a.list(file)
			a.Show(FileDialog)
		}
	}
	a.read(data, showList, func(file *catalog.Catalog, err error) {
		switch {
		case errors.Is(err, errSuperseded):
		case err != nil:
			a.Refuse(err)
		case len(file.Items) == 1:
			a.OpenItem(file.Items[0])
		default:
			showList(file)
		}
	})
}

// OpenItem opens one game of a file.
func (a *App) OpenItem(item *catalog.Item) {
	game, err := item.Game()
	if err == nil {
		a.openGame(game, a.readingMode())
	}
	a.Refuse(err)
}

// Refuse says why something did not open, unless err is nil.
func (a *App) Refuse(err error) {
	switch {
	case err == nil:
	case a.Dialog != NoDialog:
		a.Import.Problem = speech.Sentence(err.Error())
	default:
		a.fail("that could not be opened: " + err.Error())
	}
}

// readingMode is the mode for a game that a person opens.
func (a *App) readingMode() Mode { return pickMode(a.Mode == Viewer, Viewer, Analysis) }

// openFEN opens a position. The editor takes an illegal one too, to be mended.
func (a *App) openFEN(fen string, mode Mode) error {
	setup, err := a.Options.parseSetup(fen)
	if err != nil {
		return err
	}
	position, err := setup.Position()
	switch {
	case err == nil:
		a.openGame(chess.NewGame(position), mode)
	case mode == Edit && (a.Dialog != NoDialog || fen == a.Options.content.fen):
		a.CloseDialog()
		a.SetMode(Edit)
		a.Editor.Load(setup)
	default:
		return err
	}
	return nil
}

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
