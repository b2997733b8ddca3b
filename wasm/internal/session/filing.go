package session

import "github.com/tabiya/tabiya/wasm/internal/store"

// Filing is a game's place in the library.
type Filing struct {
	// Kept gives it one. A game that was only looked at has none.
	Kept bool
	// ID is its key there, once it has been filed.
	ID string
	// Origin tells apart the games of boards that share a storage key.
	Origin string
	// Written is its record as this tab last wrote or read it.
	Written Print
	// Extra holds the record's other fields: the library's, and any that this release does not know.
	Extra *store.Document
	// AtRisk is set if its last save found no room.
	AtRisk bool
}

// Deleted reports whether the game's record has been deleted since the game last changed.
func (f *Filing) Deleted() bool { return f.ID != "" && !f.Kept }

// Stored is a copy of Extra, and never nil.
func (f *Filing) Stored() *store.Document {
	if f.Extra == nil {
		return &store.Document{}
	}
	return f.Extra.Clone()
}

// Filed notes that the library holds stored, of which own is what the session writes.
func (f *Filing) Filed(stored, own *store.Document) {
	f.Extra, f.Written = stored.Without(own), Fingerprint(own)
}

// A Print tells one state of a record from another.
type Print struct {
	// Work covers the moves, the notes and the review, but not the clocks.
	Work, Whole string
}

// Fingerprint is a record's print.
func Fingerprint(record *store.Document) Print {
	return Print{Work: store.Checksum(record.Body + record.Get("review")), Whole: store.Checksum(record.Encode())}
}
