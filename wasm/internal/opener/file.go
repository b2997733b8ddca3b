package opener

import (
	"cmp"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/catalog"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// A provider is who opened a file.
type provider uint8

const (
	byPerson provider = iota
	byScript
	// byMarkup is the element's own src or text, which can be read again.
	byMarkup
)

// Place implements activity.Opener.
func (o *Opener) Place() (index, games int) {
	switch {
	case o.visit.source == "" || o.visit.source != o.env.Session().Source:
		return 0, 1
	case o.File == nil:
		return o.visit.index, o.visit.games
	}
	return o.visit.index, len(o.File.Items)
}

// SavePlace adds to a snapshot what RestorePlace needs. The file itself stays out of it.
func (o *Opener) SavePlace(d *store.Document) {
	if index, games := o.Place(); games > 1 && o.provider == byMarkup {
		d.SetInt("file-index", index)
		d.SetInt("file-games", games)
	}
}

// RestorePlace comes once a snapshot's game is on the board.
func (o *Opener) RestorePlace(d *store.Document) {
	if games := d.Int("file-games"); games > 1 {
		o.provider, o.visit = byMarkup, visit{d.Int("file-index"), games, o.env.Session().Source}
	}
}

// withFile gives File, which a board that was restored from a snapshot has to read again.
func (o *Opener) withFile(use func(*catalog.Catalog)) {
	if o.File != nil {
		use(o.File)
	}
	if o.File != nil || o.provider != byMarkup {
		return
	}
	read := func(data []byte, err error) {
		if err != nil {
			o.refuse(err)
			return
		}
		o.readFile(data, "", func(file *catalog.Catalog, err error) {
			o.refuse(err)
			if err == nil {
				o.File = file
				use(file)
			}
		})
	}
	if src := o.env.Options.Content.Src; src != "" {
		o.download(src, read)
	} else {
		read([]byte(o.env.Options.TextFromStart()), nil)
	}
}

func (o *Opener) refuse(err error) {
	if !Abandoned(err) {
		o.env.Refuse(err)
	}
}

// Turn implements activity.Opener. A game that cannot be read at all is passed over.
func (o *Opener) Turn(index int) {
	from, before := o.visit.index, o.env.Session()
	o.withFile(func(file *catalog.Catalog) {
		o.SameFile = true
		defer func() { o.SameFile = false }()
		for step := cmp.Or(cmp.Compare(index, from), 1); 0 <= index && index < len(file.Items); index += step {
			o.OpenItem(file.Items[index])
			if o.env.Session() != before || o.env.Dialogs.Current() != nil {
				return
			}
		}
	})
}

// Turning implements activity.Opener.
func (o *Opener) Turning() bool { return o.SameFile }

// ShowList implements activity.Opener.
func (o *Opener) ShowList() {
	o.withFile(func(file *catalog.Catalog) {
		if o.listed == nil {
			o.listed = &List{Opener: o, File: file, Legacy: o.legacy}
		}
		o.env.Dialogs.Show(o.listed)
	})
}

// Collect implements activity.Opener.
func (o *Opener) Collect(done func(session.Collected)) {
	index, games := o.Place()
	collect := func(file *catalog.Catalog) {
		done(o.env.Session().Collect(index, games, func(index int) *chess.Game {
			item, err := file.Item(index)
			if err != nil {
				return nil
			}
			game, _, _ := item.Read(pgn.Options{Salvage: true}) // one that cannot be read is left out
			return game
		}))
	}
	if games == 1 {
		collect(nil)
		return
	}
	o.withFile(collect)
}
