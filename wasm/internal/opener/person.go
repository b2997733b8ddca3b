package opener

import (
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/catalog"
)

// A Form is the dialog into which a game or a position is pasted.
type Form struct {
	Opener *Opener
	Text   string
}

// Drafting implements activity.Draft.
func (f *Form) Drafting() bool { return f.Text != "" }

// A List is the dialog that lists the games of a file.
type List struct {
	Opener *Opener
	File   *catalog.Catalog
	Query  string
	// Extra is how many rows beyond the first page it shows.
	Extra int
}

// Drafting implements activity.Draft.
func (l *List) Drafting() bool { return l.Query != "" }

// Command opens the form.
func (o *Opener) Command() activity.Command {
	return activity.Command{ID: "open.title", Icon: "open", Do: func() { o.env.Dialogs.Show(&Form{Opener: o}) }}
}

// ShowList opens the list of File's games.
func (o *Opener) ShowList() {
	if o.File != nil {
		o.env.Dialogs.Show(&List{Opener: o, File: o.File})
	}
}

// Open opens what a person pasted, dropped or chose: a position, a game, or the
// list of a file's games. If it could not be read, err says why.
func (o *Opener) Open(data []byte, err error) {
	fen, isFEN := catalog.FEN(data)
	switch {
	case err != nil:
		o.env.Refuse(err)
	case isFEN && o.env.Kind().Arranges:
		o.env.Refuse(o.Position(fen, o.env.Kind()))
	case isFEN:
		o.env.Refuse(o.openFEN(fen, o.target.Reading()))
	default:
		o.openFile(data)
	}
}

func (o *Opener) openFile(data []byte) {
	showList := func(file *catalog.Catalog) {
		if o.File != file && len(file.Items) > 1 {
			o.list(file)
			o.ShowList()
		}
	}
	o.reading.read(data, showList, func(file *catalog.Catalog, err error) {
		switch {
		case Abandoned(err):
		case err != nil:
			o.env.Refuse(err)
		case len(file.Items) == 1:
			o.OpenItem(file.Items[0])
		default:
			showList(file)
		}
	})
}

// OpenItem opens one game of a file.
func (o *Opener) OpenItem(item *catalog.Item) {
	game, err := item.Game()
	if err == nil {
		o.openGame(game, o.target.Reading())
	}
	o.env.Refuse(err)
}
