package opener

import (
	"bytes"
	"cmp"
	"errors"
	"slices"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/catalog"
	"github.com/tabiya/tabiya/wasm/internal/link"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/store"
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
	if err == nil && o.Link != nil && len(data) <= link.MaxContents && o.Link(string(data)) {
		return
	}
	o.gather([]Input{{data, err}}, nil, nil)
}

// Unpack gives the files in a zip or gzip archive, and any other data as it is.
func (o *Opener) Unpack(data []byte, done func([]byte, error)) { o.reading.unpack(data, done) }

// An Input is a person's file, or why it could not be read.
type Input struct {
	Data []byte
	Err  error
}

// OpenAll lists the games of files that were dropped together, as if they were one.
func (o *Opener) OpenAll(inputs []Input) {
	if len(inputs) == 1 {
		o.Open(inputs[0].Data, inputs[0].Err)
	} else {
		o.gather(inputs, nil, nil)
	}
}

// gather unpacks each of the inputs in turn, and then opens all that gave a file.
func (o *Opener) gather(inputs []Input, files [][]byte, leftOut []error) {
	switch {
	case len(inputs) > 0 && catalog.Size(files) <= pgn.MaxInput:
		o.reading.unpack(inputs[0].Data, func(data []byte, err error) {
			err = cmp.Or(inputs[0].Err, err, refuseBackup(data))
			switch {
			case Abandoned(err):
			case err != nil:
				o.gather(inputs[1:], files, append(leftOut, err))
			default:
				o.gather(inputs[1:], append(files, data), leftOut)
			}
		})
	case files == nil:
		o.env.Refuse(leftOut[0])
	case slices.ContainsFunc(files, isLegacy):
		o.openFiles(files, &Legacy{Encoding: Encodings[0], opener: o, files: files, index: -1}, leftOut)
	default:
		o.openFiles(files, nil, leftOut)
	}
}

// refuseBackup keeps a backup from being read as the games that happen to be in it.
func refuseBackup(data []byte) error {
	if bytes.HasPrefix(data, []byte(store.BackupMagic)) {
		return msg.NewError("open.backup")
	}
	return nil
}

func (o *Opener) openFiles(files [][]byte, legacy *Legacy, leftOut []error) {
	reopen := legacy != nil && legacy.index >= 0
	showList := func(file *catalog.Catalog) {
		if o.File != file && len(file.Items) > 1 && !reopen {
			o.list(file, legacy)
			o.ShowList()
		}
	}
	o.reading.read(files, showList, func(file *catalog.Catalog, err error) {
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
		if err == nil {
			o.tellLeftOut(append(leftOut, file.LeftOut...))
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
