package library

import (
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// unite makes one record of two versions of a person's game from elsewhere, of which neither writer
// saw the other. Such a game may have been brought twice, and have got its notes in one place and its
// review in the other. It does not apply if each has notes of its own.
func unite(stored, incoming Record) (united Record, applies bool) {
	if stored.field(session.OwnSideField)+incoming.field(session.OwnSideField) == "" || stored.Document == nil || incoming.Document == nil ||
		stored.follows(incoming) || incoming.follows(stored) {
		return Record{}, false
	}
	base, other := stored, incoming
	if !coversBody(base, other) {
		base, other = incoming, stored
		if !coversBody(base, other) {
			return Record{}, false
		}
	}
	d := base.Document.Clone()
	if theirs := other.field("review"); d.Get("review") == "" || review.Finished(theirs) && !review.Finished(d.Get("review")) {
		d.Set("review", theirs)
	}
	if d.Get(session.OwnSideField) == "" {
		SetOwnSide(d, other.field(session.OwnSideField))
	}
	if d.Encode() == stored.text {
		return stored, true
	}
	d.SetInt("saved", max(stored.time("saved"), incoming.time("saved")))
	d.Set("revision", revision(store.Checksum(stored.text+incoming.text), 1))
	d.Set("parent", parentsAfter(stored.Document)+" "+incoming.Revision())
	return newRecord(stored.Key, d), true
}

// SetOwnSide names the person's side in a game's record, and in its summary.
func SetOwnSide(d *store.Document, side string) {
	s := ParseSummary(d.Get("summary"))
	s.Played = side
	d.Set(session.OwnSideField, side)
	d.Set("summary", s.String())
}

// KeepPlace has [InOrderOfPlay] go by playedAt, unless the game has such a time already.
func KeepPlace(d *store.Document, playedAt int) {
	s := ParseSummary(d.Get("summary"))
	if s.PlayedAt == 0 && playedAt != 0 {
		s.PlayedAt = playedAt
		d.SetInt(PlayedAtField, playedAt)
		d.Set("summary", s.String())
	}
}
