package session

import (
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// OwnSideField is the field of a record that names the side which the person had in a game played elsewhere.
const OwnSideField = "own-side"

// ownSide is the part for that field. It belongs to the main line: other moves are not the person's game.
type ownSide chess.Color

func (o ownSide) Write(record *store.Document, _ time.Duration) {
	record.Set(OwnSideField, chess.Color(o).String())
}

// ReadOwnSide is the [Reader] for it.
func ReadOwnSide(s *Session, record *store.Document) {
	if earlier, found := Find[ownSide](s); found {
		s.Detach(earlier)
	}
	if side, named := record.Side(OwnSideField); named {
		s.Attach(ownSide(side))
	}
}
