package session

import (
	"time"

	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// Record writes the game in the format that docs/storage.md describes.
func (s *Session) Record(now time.Duration) *store.Document {
	record := &store.Document{Body: s.PGN()}
	record.Set("origin", s.Origin)
	record.Set("source", s.Source)
	for _, part := range s.parts {
		part.Write(record, now)
	}
	return record
}

// A Reader attaches its part to s, if the record has one.
type Reader func(s *Session, record *store.Document)

// Read is the inverse of Record.
func Read(record *store.Document, parts []Reader) (*Session, error) {
	game, err := pgn.Parse(record.Body)
	if err != nil {
		return nil, store.ErrDamaged
	}
	s := New(game)
	s.Origin, s.Source = record.Get("origin"), record.Get("source")
	for _, read := range parts {
		read(s, record)
	}
	s.Written = Fingerprint(s.Record(0))
	return s, nil
}

// Reread gives the parts a later record of the same game, in which only its state has changed.
func (s *Session) Reread(record *store.Document) {
	ReadOwnSide(s, record) // an import may have named it
	for _, part := range s.parts {
		if reader, ok := part.(interface{ Reread(*store.Document) }); ok {
			reader.Reread(record)
		}
	}
}
