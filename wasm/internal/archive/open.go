package archive

import (
	"cmp"
	"slices"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/cause"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// ErrDeleted says why a record that was listed cannot be opened.
var ErrDeleted = msg.NewError("library.was-deleted")

func (a *Archive) read(r library.Record) (*session.Session, error) {
	if r.Document == nil {
		return nil, cmp.Or(r.Err, ErrDeleted)
	}
	s, err := session.Read(r.Document, a.page.Parts)
	if err == nil {
		s.ID, s.Kept = r.ID, true
		s.Filed(r.Document, s.Record(0))
	}
	return s, err
}

// ReadMany gives those of the saved games that can be read.
func (a *Archive) ReadMany(keys []library.Key, done func([]*session.Session)) {
	a.Library.LoadMany(keys, func(records []library.Record, _ error) {
		var games []*session.Session
		for _, r := range records {
			if s, err := a.read(r); err == nil {
				games = append(games, s)
			}
		}
		done(games)
	})
}

// Open puts a saved game on the board, to go on with it or to look at it, and then calls opened.
func (a *Archive) Open(key library.Key, opened func()) {
	env, asked := a.env, a.env.Session()
	a.Library.Load(key, func(r library.Record, failure error) {
		if env.Session() != asked {
			return // by a second click, say
		}
		s, err := a.read(r)
		if err != nil {
			env.Voice.Fail(msg.NewError("library.cannot-open", "cause", cause.Of(cmp.Or(failure, err))))
			return
		}
		mode := activity.Analysis
		if s.InProgress() {
			mode = activity.Play
		}
		env.Open(s, mode)
		env.FacePerson()
		env.Voice.Say(msg.New("open.opened"), env.Status())
		opened()
	})
}

// sign notes what the board's attributes were at its start. That is what they
// will be after a reload, whatever a script has made of them since.
func (a *Archive) sign() {
	o := &a.env.Options
	seats := string(o.Terms.Seats[chess.White]) + " " + string(o.Terms.Seats[chess.Black])
	terms := &store.Document{Body: o.Orientation}
	o.Terms.WriteTo(terms)
	a.players, a.terms = "-"+store.Checksum(seats), "+"+store.Checksum(terms.Encode())
}

// Latest implements keeper.Archive.
func (a *Archive) Latest(playing bool, done func(*session.Session, error)) {
	field, origin, asked := "saved", a.env.Options.Origin, a.Library
	if playing {
		field = "played"
	}
	wanted := []library.Latest{{Field: field, Tag: origin + a.players}, {Field: field, Tag: origin + a.terms}, {Field: field, Tag: origin}}
	a.Library.LoadLatest(wanted, func(found []library.Record) {
		if a.Library != asked { // the storage key has changed
			done(nil, nil)
			return
		}
		r, fromVersionOne := found[0], found[2]
		if a.hasNeighbour() {
			r = found[1]
		}
		if !r.Exists() && fromVersionOne.Document != nil && fromVersionOne.Document.Get("board") == "" {
			r = fromVersionOne
		}
		if !r.Exists() {
			done(nil, a.Library.Unmigrated())
			return
		}
		s, err := a.read(r)
		done(s, cmp.Or(err, a.Library.Unmigrated()))
	})
}

// hasNeighbour reports whether another board on the page has the same storage key.
func (a *Archive) hasNeighbour() bool {
	return slices.ContainsFunc(a.page.archives, func(other *Archive) bool { return other != a && other.storageKey == a.storageKey })
}
