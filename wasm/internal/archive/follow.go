package archive

import (
	"slices"

	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/speech"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// follower keeps the open game in step with its record.
type follower struct {
	// news counts the changes to the record that have been heard of.
	news int
	// later is the record's newer state, which waits to take the place of earlier.
	earlier, later *session.Session
}

type refreshKey struct {
	library *library.Library
	session *session.Session
	news    int
}

// hear is told of changed records.
func (a *Archive) hear(keys []library.Key) {
	s, file := a.env.Session(), a.filer.file
	if file != nil && file.ID != s.ID && file.Revision() == revisionOf(s) {
		s.ID, s.Unsaved = file.ID, true
		a.claim = claim{id: s.ID, answered: true, held: true}
		a.env.Voice.Inform(msg.New("library.forked"))
	}
	if slices.Contains(keys, keyOf(s.ID)) {
		a.follower.news++
	}
	if parked := keyOf(a.board.ParkedID()); slices.Contains(keys, parked) {
		a.Library.Load(parked, func(r library.Record, err error) {
			if err == nil && !r.Exists() && a.board.ParkedID() == r.ID {
				a.board.ForgetParked()
			}
		})
	}
}

// follow reads the record again whenever a game is opened or changed elsewhere.
func (a *Archive) follow(tasks *task.Set) {
	f := &a.follower
	// The game must not change under a dialog, or under an activity that works from a position of its own.
	if f.later != nil && f.earlier == a.env.Session() && a.env.Dialogs.Current() == nil && a.env.Scene().Browsable {
		a.adopt()
	}
	tasks.Once(refreshKey{a.Library, a.env.Session(), f.news}, a.Refresh)
}

func (a *Archive) adopt() {
	earlier, later := a.follower.earlier, a.follower.later
	a.follower.earlier, a.follower.later = nil, nil
	a.board.Replace(later)
	if later.End().Ply() != earlier.End().Ply() {
		a.env.Voice.Say(speech.Move(later.End()))
	}
}

// Refresh implements keeper.Archive.
func (a *Archive) Refresh() {
	s, id := a.env.Session(), a.env.Session().ID
	if id == "" {
		return
	}
	a.Library.Load(keyOf(id), func(r library.Record, err error) {
		if s == a.env.Session() && s.ID == id && r.Err == nil {
			a.compare(s, r, err)
		}
	})
}

// compare brings s into line with its record, or the record with s.
func (a *Archive) compare(s *session.Session, r library.Record, err error) {
	a.follower.later = nil
	if r.Exists() && r.Revision() == revisionOf(s) {
		s.Kept = true // its deletion may have been undone
		return
	}
	later, _ := a.read(r) // if it is unreadable, the next save here starts another record
	switch {
	case later != nil && later.Written.Work == s.Written.Work:
		// Only the clocks have gone on, which is no reason to take a piece out of someone's hand.
		s.Reread(r.Document)
		s.Filing, s.Unsaved = later.Filing, true
		s.Written = session.Fingerprint(s.Record(a.env.Time.Now()))
	case a.neverArrived(s, r):
		s.Written, s.Unsaved = session.Print{}, true
	case later != nil:
		a.follower.earlier, a.follower.later = s, later
	case err == nil && !r.Exists():
		s.Kept, s.Unsaved = false, true
	}
}

// neverArrived reports whether s comes from a snapshot that held its only copy.
func (a *Archive) neverArrived(s *session.Session, r library.Record) bool {
	filedHere := a.filer.file != nil && a.filer.file.Revision() == revisionOf(s)
	return s.Kept && !filedHere && (s.AtRisk || a.storageKey == "" && !r.Exists())
}
