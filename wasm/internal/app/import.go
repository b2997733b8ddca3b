package app

import (
	"github.com/tabiya/tabiya/wasm/internal/catalog"
	"github.com/tabiya/tabiya/wasm/internal/speech"
)

// Import is the file that was opened last.
type Import struct {
	// File lists its games, if it has more than one.
	File *catalog.Catalog
	// Problem is why the last thing tried in a dialog did not open.
	Problem string
}

// Open opens what a person pasted, dropped or chose: a position, a game, or
// the list of a file's games.
func (a *App) Open(data []byte) {
	switch fen, ok := catalog.FEN(data); {
	case ok && a.Mode == Edit:
		a.Refuse(a.editFEN(fen))
		return
	case ok:
		a.Refuse(a.openFEN(fen, a.readingMode()))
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
		case abandoned(err):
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
func (a *App) readingMode() Mode {
	if a.Mode == Viewer {
		return Viewer
	}
	return Analysis
}

func (a *App) list(file *catalog.Catalog) {
	a.Import.File = nil
	if len(file.Items) > 1 {
		a.Import.File = file
	}
}
