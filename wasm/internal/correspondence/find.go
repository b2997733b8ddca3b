package correspondence

import (
	"slices"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/archive"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// mostCandidates bounds how many records are read to find a game by its moves.
const mostCandidates = 30

// find gives the person's own copy of the letter's game, or nil.
func find(env *activity.Env, letter Letter, done func(*session.Session)) {
	saved := archive.Of(env)
	saved.Library.List(library.Game, func(entries []library.Entry, _ error) { // it is a new game if they cannot be read
		saved.ReadMany(candidates(entries, letter), func(games []*session.Session) { done(nearest(games, letter)) })
	})
}

// candidates lists the games with the letter's seed and, failing those, the newest between the same players.
func candidates(entries []library.Entry, letter Letter) []library.Key {
	var named, alike []library.Key
	wanted := library.Summarize(letter.Game, &store.Document{}, nil)
	for _, entry := range entries {
		got := library.ParseSummary(entry.Summary)
		samePlayers := got.White == wanted.White && got.Black == wanted.Black && (wanted.Date == "" || got.Date == wanted.Date)
		switch {
		case letter.Seed != 0 && got.Seed == letter.Seed:
			named = append(named, entry.Key)
		case samePlayers && got.Played != "" && len(alike) < mostCandidates:
			alike = append(alike, entry.Key)
		}
	}
	if named != nil {
		return named
	}
	return alike
}

// nearest is the one of the games that the letter is most likely about, or nil.
func nearest(games []*session.Session, letter Letter) (best *session.Session) {
	for _, s := range games {
		if fits(s, letter) && (best == nil || distance(s, letter) < distance(best, letter)) {
			best = s
		}
	}
	return best
}

// ahead is how many plies the letter has that s lacks. It is negative for an old link.
func ahead(s *session.Session, letter Letter) int { return letter.Game.End().Ply() - s.End().Ply() }

// distance puts a game that the letter goes on with first, then one that has left it behind, then one with other moves.
func distance(s *session.Session, letter Letter) int {
	lead := ahead(s, letter)
	switch {
	case !agree(s.Game(), letter.Game):
		return 3 * pgn.MaxPlies
	case lead < 0 || s.Outcome().Over() && s.Outcome() != letter.Game.Outcome():
		return pgn.MaxPlies + max(lead, -lead)
	}
	return lead
}

// fits reports whether s is the letter's game. Without its seed, the moves must say so: that
// is for version 1, and for the first answer in version 2 to a game that had no seed in common.
func fits(s *session.Session, letter Letter) bool {
	m, lead, ends := match.Of(s), ahead(s, letter), letter.Game.Outcome().Over()
	switch {
	case m == nil || slices.Contains(m.Seats[:], match.Computer):
		return false
	case letter.Seed != 0 && m.Seed == letter.Seed:
		return true
	case !agree(s.Game(), letter.Game):
		return false
	case letter.Seed != 0:
		return !m.Over() && (lead == 1 || lead == 0 && ends)
	case m.Over():
		return m.ByLinks() && (lead == 0 || lead < 0 && !ends)
	case m.ByLinks():
		return !ends || -1 <= lead && lead <= 2 // any finished game may begin with the same few moves
	}
	// Version 1 could not tell a game by links from one at a single board.
	return lead == 0 || lead == 1
}

// agree reports whether one game's main line is the start of the other's.
func agree(a, b *chess.Game) bool {
	for x, y := a.Root().Next(), b.Root().Next(); x != nil && y != nil; x, y = x.Next(), y.Next() {
		if x.Move() != y.Move() {
			return false
		}
	}
	return a.Root().Position() == b.Root().Position()
}
