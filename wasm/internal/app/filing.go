package app

import (
	"strconv"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// filing is a game's place among the past games.
type filing struct {
	// kept gives it one. A game that was only looked at has none.
	kept bool
	// id is its key there, and seen the fingerprint of what this tab last knew
	// to be under that key.
	id, seen string
	// written is the checksum of the record as this tab last wrote or read it.
	written string
	origin  string
}

// file stores s among the past games. It never writes over what this tab has
// not seen: s gets a record of its own instead, if it has anything to lose.
func (a *App) file(s *session) {
	d := s.record(a.now())
	mine, whole := fingerprint(d), store.Checksum(d.Encode())
	stored, err := a.saves.lasting.Load(gamePrefix + s.id)
	switch {
	case s.id == "":
	case stored != nil && (fingerprint(stored) == s.seen || fingerprint(stored) == mine):
		if whole == s.written && mine == s.seen {
			return // looking at a game does not make it the latest
		}
	case mine == s.seen && stored == nil && err == nil:
		return // another tab has deleted it
	case mine == s.seen && stored != nil && supersedes(stored, s.game):
		a.standAside()
		return
	default:
		s.id = ""
	}
	if s.match != nil && s.end.Ply() == 0 && !s.outcome.Over() && s.game.Root().Comment == "" {
		a.forget(s.id) // every move has been taken back
		s.kept = false
		return
	}
	now := int(a.now() / time.Millisecond)
	if s.id == "" {
		s.id = strconv.Itoa(now) + "-" + strconv.Itoa(a.page.platform.Random())
	}
	s.seen, s.written = mine, whole
	d.AddInt("saved", now)
	d.Add("date", a.page.platform.Today())
	a.write(gamePrefix+s.id, d)
}

// standAside stops the clock of a game that another tab has gone on with, or
// it would be lost on time here. A move made here after all starts a new record.
func (a *App) standAside() {
	if s := a.session; s.match != nil && s.match.clock.Running(a.Turn()) {
		s.match.clock.Stop(a.now())
		s.match.paused, s.filing = true, filing{origin: s.origin}
		a.inform("This game has gone on in another tab, so it is paused here.")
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
		if theirs = theirs.Next(); theirs == nil || theirs.Move() != ours.Move() {
			return false
		}
	}
	return true
}
