package opener

import (
	"errors"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/catalog"
	"github.com/tabiya/tabiya/wasm/internal/link"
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
	// Legacy is set if the file is not Unicode.
	Legacy *Legacy
	Query  string
	// Extra is how many rows beyond the first page it shows.
	Extra int
}

// Drafting implements activity.Draft.
func (l *List) Drafting() bool { return l.Query != "" }

// A Doubt is the dialog that asks in which alphabet a game is written.
type Doubt struct {
	// Move is the first that the readings differ on, as it was written.
	Move     string
	Readings []pgn.Reading
	Choose   func(chess.Alphabet)
}

// Command opens the form.
func (o *Opener) Command() activity.Command {
	return activity.Command{ID: "open.title", Icon: "open", Do: func() { o.env.Dialogs.Show(&Form{Opener: o}) }}
}

// Open opens what a person pasted, dropped or chose: a position, a game, or the
// list of a file's games. If it could not be read, err says why.
func (o *Opener) Open(data []byte, err error) {
	if err != nil {
		o.env.Refuse(err)
		return
	}
	if o.Link != nil && len(data) <= link.MaxContents && o.Link(string(data)) {
		return
	}
	o.reading.unpack(data, func(data []byte, err error) {
		switch {
		case Abandoned(err):
		case err != nil:
			o.env.Refuse(err)
		case catalog.IsUnicode(data):
			o.openFile(data, nil)
		default:
			o.openFile(data, &Legacy{Encoding: Encodings[0], opener: o, data: data, index: -1})
		}
	})
}

func (o *Opener) openFile(data []byte, legacy *Legacy) {
	reopen := legacy != nil && legacy.index >= 0
	showList := func(file *catalog.Catalog) {
		if o.File != file && len(file.Items) > 1 && !reopen {
			o.list(file, legacy)
			o.ShowList()
		}
	}
	o.reading.read(data, showList, func(file *catalog.Catalog, err error) {
		switch {
		case Abandoned(err):
		case err != nil:
			o.env.Refuse(err)
		case len(file.Items) == 1:
			o.choose(file.Items[0], legacy, 0)
		case reopen:
			o.list(file, legacy)
			o.choose(file.Items[min(legacy.index, len(file.Items)-1)], legacy, 0)
		default:
			showList(file)
		}
	})
}

// OpenItem opens one of File's games.
func (o *Opener) OpenItem(item *catalog.Item) { o.choose(item, o.legacy, 0) }

// choose opens a game for a person, as far as it is legal, and says how it was read.
func (o *Opener) choose(item *catalog.Item, legacy *Legacy, alphabet chess.Alphabet) {
	if item.IsPosition() && o.env.Kind().Arranges {
		o.env.Refuse(o.Position(item.Tags.Get("FEN"), o.env.Kind()))
		return
	}
	report, err := o.openItem(item, pgn.Options{Salvage: true, Alphabet: alphabet}, o.target.Reading())
	if doubt, ok := errors.AsType[*pgn.AlphabetError](err); ok {
		where, _ := errors.AsType[*pgn.GameError](err)
		o.env.Dialogs.Show(&Doubt{where.Token, doubt.Readings, func(a chess.Alphabet) { o.choose(item, legacy, a) }})
		return
	}
	o.env.Refuse(err)
	if err == nil {
		o.tell(report)
		if o.note(item) && o.env.Archive != nil {
			o.env.Archive.Recall()
		}
		if index, games := o.Place(); games > 1 && o.provider != byPerson {
			o.env.Voice.Host.Loaded(index, games)
		}
	}
	// In the wrong encoding a game may not open at all, so the offer stands either way.
	if legacy != nil {
		legacy.index = item.Number - 1
		legacy.post()
	}
}
