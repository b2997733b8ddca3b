// Package archive is the past games, each a record in the browser's storage that
// any tab may change.
package archive

import (
	"cmp"
	"strconv"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

const prefix = "game:"

// An Archive is one board's view of the past games.
type Archive struct {
	Env   *activity.Env
	Parts []session.Reader
	// Storage returns the store under the board's present key.
	Storage func() *store.Store
	// Deleted hears the id of each record that is deleted here.
	Deleted func(id string)
}

// File stores s. It never writes over what this tab has not seen: s gets a
// record of its own instead, if it has anything to lose.
func (a *Archive) File(s *session.Session) {
	now := a.Env.Time.Now()
	d := s.Record(now)
	mine, whole := fingerprint(d), store.Checksum(d.Encode())
	stored, err := a.Storage().Load(prefix + s.ID)
	switch {
	case s.ID == "":
	case stored != nil && (fingerprint(stored) == s.Seen || fingerprint(stored) == mine):
		if whole == s.Written && mine == s.Seen {
			return // looking at a game does not make it the latest
		}
	case mine == s.Seen && stored == nil && err == nil:
		return // another tab has deleted it
	case mine == s.Seen && stored != nil && supersedes(stored, s.Game()):
		a.standAside(s)
		return
	default:
		s.ID = ""
	}
	if s.Played() && s.End().Ply() == 0 && !s.Outcome().Over() && s.Game().Root().Comment == "" {
		a.forget(s.ID) // every move has been taken back
		s.Kept = false
		return
	}
	if s.ID == "" {
		s.ID = strconv.Itoa(int(now/time.Millisecond)) + "-" + strconv.Itoa(a.Env.Time.Random())
	}
	s.Seen, s.Written = mine, whole
	d.SetDuration("saved", now)
	d.Set("date", a.Env.Time.Today())
	_ = a.Storage().Save(prefix+s.ID, d.Encode()) // the store reports its own failures
}

// standAside stops the clock of a game that another tab has gone on with, or it
// would be lost on time here. A move made here after all starts a new record.
func (a *Archive) standAside(s *session.Session) {
	m, now := match.Of(s), a.Env.Time.Now()
	if m != nil && m.Time(m.Turn(), now).Running && m.Apply(match.Event{Kind: match.Pauses}, now) == nil {
		s.Filing = session.Filing{Origin: s.Origin}
		a.Env.Voice.Inform(msg.New("past.other-tab"))
	}
}

// Latest implements keeper.Archive.
func (a *Archive) Latest(origin string, playing bool) (s *session.Session, unreadable error) {
	field, id, latest := "saved", "", 0
	if playing {
		field = "played"
	}
	for _, game := range a.games() {
		if game.Err != nil {
			unreadable = game.Err
		} else if game.record.Int(field) > latest && game.record.Get("origin") == origin {
			id, latest = game.id, game.record.Int(field)
		}
	}
	if id == "" {
		return nil, unreadable
	}
	s, err := a.read(id)
	return s, cmp.Or(err, unreadable)
}

// Ahead implements keeper.Archive.
func (a *Archive) Ahead(s *session.Session) *session.Session {
	if stored, err := a.read(s.ID); err == nil && stored.Seen != s.Seen && continues(stored.Game(), s.Game()) {
		return stored
	}
	return s
}

var errDeleted = msg.NewError("past.was-deleted")

func (a *Archive) read(id string) (*session.Session, error) {
	d, err := a.Storage().Load(prefix + id)
	if d == nil {
		return nil, cmp.Or(err, errDeleted)
	}
	s, err := session.Read(d, a.Parts)
	if err == nil {
		s.ID, s.Seen, s.Kept = id, fingerprint(d), true
	}
	return s, err
}

// forget deletes a record. If its game is on the board it stays there, and is
// saved anew should it change.
func (a *Archive) forget(id string) {
	if id == "" {
		return
	}
	a.Storage().Delete(prefix + id)
	a.Deleted(id)
	if s := a.Env.Session(); s.ID == id {
		s.Filing, s.Unsaved = session.Filing{Origin: s.Origin}, true
	}
}

// fingerprint covers what must never be overwritten unseen: the moves, the
// notes and the review, but not the clocks.
func fingerprint(d *store.Document) string { return store.Checksum(d.Body + d.Get("review")) }

func supersedes(stored *store.Document, game *chess.Game) bool {
	later, err := pgn.Parse(stored.Body)
	return err == nil && continues(later, game)
}

// continues reports whether later's main line starts with all of earlier's.
func continues(later, earlier *chess.Game) bool {
	theirs := later.Root()
	for ours := earlier.Root().Next(); ours != nil; ours = ours.Next() {
		theirs = theirs.Next()
		if theirs == nil || theirs.Move() != ours.Move() {
			return false
		}
	}
	return true
}
