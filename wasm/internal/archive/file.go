package archive

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// worthKeeping is how many plies an unfinished game needs before the browser is asked to keep it.
const worthKeeping = 10

// filer is what an archive remembers of its own saves.
type filer struct {
	// file is that of the game that was filed last.
	file *library.File
	// unnamed holds the games that were filed before the names of openings had come.
	unnamed map[library.Key]*chess.Game
	// asked is set once persistent storage has been asked for.
	asked bool
}

func keyOf(id string) library.Key { return library.Key{Kind: library.Game, ID: id} }

// revisionOf is that of the record that s last read or wrote.
func revisionOf(s *session.Session) string { return s.Stored().Get("revision") }

// A Binder is a part that saves its session inside some other record, as a study does a chapter.
type Binder interface{ File() }

// File implements keeper.Archive.
func (a *Archive) File(s *session.Session) {
	if binder, bound := session.Find[Binder](s); bound {
		binder.File()
		return
	}
	record := s.Record(a.env.Time.Now())
	written := session.Fingerprint(record)
	switch {
	case s.ID != "" && written == s.Written:
		return // looking at a game does not make it the latest
	case s.ID != "" && written.Work == s.Written.Work && a.claim.lost(s):
		return // the clocks belong to the tab that runs the game
	case s.Played() && !s.InProgress() && !s.Outcome().Over() && s.Game().Root().Comment == "":
		a.discard(s) // every move has been taken back
		return
	}
	if s.ID == "" {
		s.ID = a.Library.NewKey(library.Game).ID
		a.claim = claim{id: s.ID, answered: true, held: true}
	}
	file := a.filer.file
	if file == nil || file.Key != keyOf(s.ID) || file.Revision() != revisionOf(s) {
		file = a.Library.File(keyOf(s.ID), s.Stored())
	}
	file.Document = s.Stored()
	file.Document.Merge(record)
	file.Document.Body = record.Body
	a.describe(file, s)
	file.Save()

	s.Filed(file.Document, record)
	s.AtRisk = file.AtRisk()
	a.filer.file, a.follower.later = file, nil
	a.askToPersist(s, record)
}

// describe sets the fields by which a game is listed and found.
func (a *Archive) describe(file *library.File, s *session.Session) {
	d, openings := file.Document, a.page.Openings.Table()
	d.Set("date", a.env.Time.Today())
	tags := s.Origin + a.players + " " + s.Origin + a.terms
	if s.Source != "" {
		tags += " " + sourceTag(s.Source)
	}
	d.Set("board", tags)
	d.Set("summary", library.Summarize(s.Game(), d, openings).String())
	if openings != nil {
		return
	}
	if a.filer.unnamed == nil {
		a.filer.unnamed = map[library.Key]*chess.Game{}
	}
	a.filer.unnamed[file.Key] = s.Game()
}

// nameOpenings completes the summaries that could not name an opening.
func (a *Archive) nameOpenings(tasks *task.Set) {
	if len(a.filer.unnamed) == 0 {
		return
	}
	a.env.Openings.Want(tasks)
	openings := a.page.Openings.Table()
	if openings == nil {
		return
	}
	for key, game := range a.filer.unnamed {
		eco, name := openings.Name(game.End())
		if name != "" {
			a.Library.NameOpening(key, eco, name)
		}
	}
	a.filer.unnamed = nil
}

// Refile implements activity.Archive.
func (a *Archive) Refile(filing session.Filing) {
	s := a.env.Session()
	if parked := a.board.ParkedID(); parked == s.ID && parked != "" || parked == filing.ID {
		a.board.ForgetParked()
	}
	a.discard(s)
	filing.Kept, filing.Written = true, session.Print{}
	s.Filing, s.Unsaved = filing, true
}

func (a *Archive) discard(s *session.Session) {
	if s.ID != "" {
		a.Library.Delete([]library.Key{keyOf(s.ID)}, func([]library.Record, error) {})
	}
	s.Filing = session.Filing{Origin: s.Origin}
}

// askToPersist waits until no clock is running, since a browser may put the question to the person.
func (a *Archive) askToPersist(s *session.Session, record *store.Document) {
	worthy := s.Outcome().Over() || s.End().Ply() >= worthKeeping && record.Get("clock") == ""
	if worthy && !a.filer.asked {
		a.filer.asked = true
		a.Library.Persist(true, func(bool) {})
	}
}
