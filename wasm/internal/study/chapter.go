package study

import (
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/reviewing"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/variation"
)

// nameTag holds a chapter's name, as it does in the studies of other programs.
const nameTag = session.ChapterTag

// parts reads all that a chapter has beside its game. It has no players and no clock.
var parts = []session.Reader{reviewing.Read, variation.Read}

// A Chapter is one game of a study.
type Chapter struct {
	// id stays with it however the list changes.
	id int
	// record is in the format of a game's.
	record *store.Document

	// tags are read when they are first needed.
	tags chess.Tags
	// session is kept once it has been edited, for its history.
	session *session.Session
}

// recordOf is s as a chapter holds it.
func recordOf(s *session.Session) *store.Document {
	record := &store.Document{Body: s.PGN()}
	for _, part := range s.Parts() {
		if _, isMark := part.(*bookmark); !isMark {
			part.Write(record, 0)
		}
	}
	return record
}

func sameWork(a, b *store.Document) bool {
	return a.Body == b.Body && a.Get("review") == b.Get("review")
}

// Tags are those of its game.
func (c *Chapter) Tags() chess.Tags {
	if c.tags == nil {
		entry, _ := pgn.NewReader(strings.NewReader(c.record.Body)).Skim() // opening it says what is wrong
		c.tags = entry.Tags
	}
	return c.tags
}

// Title is its name, or else its players or its event.
func (c *Chapter) Title() msg.Message {
	if name := c.Tags().Get(nameTag); name != "" {
		return msg.Text(name)
	}
	return session.Title(c.Tags())
}

func (c *Chapter) open(st *Study) (*session.Session, error) {
	if c.session != nil && Of(c.session) == st {
		return c.session, nil
	}
	s, err := session.Read(c.record, parts)
	if err != nil {
		return nil, err
	}
	s.Cursor, s.Kept, s.Origin = s.Game().Root(), true, st.env.Options.Origin
	s.Attach(&bookmark{study: st, chapter: c.id, session: s, stored: c.record, filed: recordOf(s)})
	return s, nil
}
