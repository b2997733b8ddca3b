package app

import (
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/clock"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// record writes the game in the format that docs/storage.md describes.
func (s *session) record(now time.Duration) *store.Document {
	d := &store.Document{Body: s.pgn()}
	d.Add("origin", s.origin)
	d.Add("review", s.encodedReview())
	if m := s.match; m != nil {
		m.write(d)
		for side := chess.White; side <= chess.Black && m.clock.Timed(); side++ {
			d.AddInt(side.String()+"-time", int(m.clock.Left(side, now)/time.Millisecond))
		}
		d.AddInt("clock-from", m.clockFrom)
		d.AddInt("seed", m.seed)
		d.AddInt("played", int(m.lastPlayed/time.Millisecond))
		d.AddBool("paused", m.paused)
		d.AddBool("counted", m.counted)
	}
	return d
}

// readRecord is the inverse of record.
func readRecord(d *store.Document) (*session, error) {
	game, err := pgn.Parse(d.Body)
	if err != nil {
		return nil, store.ErrDamaged
	}
	s := newSession(game)
	s.origin = d.Get("origin")
	s.decodeReview(d.Get("review"))
	if pairing, played := readPairing(d); played {
		s.match = &match{
			Pairing: pairing, clock: clock.New(pairing.Clock), clockFrom: d.Int("clock-from"), seed: d.Int("seed"),
			lastPlayed: time.Duration(d.Int("played")) * time.Millisecond, paused: d.Bool("paused"), counted: d.Bool("counted"),
		}
		for side := chess.White; side <= chess.Black; side++ {
			s.match.clock.Set(side, time.Duration(d.Int(side.String()+"-time"))*time.Millisecond)
		}
	}
	s.written = store.Checksum(s.record(0).Encode())
	return s, nil
}

// checkpoint is the open game's record, with its place among the past games.
func (a *App) checkpoint() *store.Document {
	s := a.session
	d := s.record(a.now())
	d.AddBool("kept", s.kept)
	d.Add("id", s.id)
	d.Add("seen", s.seen)
	return d
}

// readCheckpoint is the inverse of checkpoint.
func readCheckpoint(d *store.Document) (*session, error) {
	s, err := readRecord(d)
	if err == nil {
		s.kept, s.id, s.seen = d.Bool("kept"), d.Get("id"), d.Get("seen")
	}
	return s, err
}

func (s *session) encodedReview() string {
	if s.review == nil {
		return ""
	}
	return s.review.Encode()
}

// decodeReview attaches a saved review. One that does not fit the game is
// left out: it can be made again.
func (s *session) decodeReview(text string) {
	s.review = nil
	if text != "" {
		s.review, _ = review.Decode(s.game, text)
	}
}
