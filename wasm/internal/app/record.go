package app

import (
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/app/clock"
	"github.com/tabiya/tabiya/wasm/internal/app/store"
)

// reasons spells each way that a game can end, for records and for the element.
var reasons = [...]string{
	chess.Checkmate: "checkmate", chess.Stalemate: "stalemate",
	chess.InsufficientMaterial: "insufficient-material", chess.DeadPosition: "dead-position",
	chess.ThreefoldRepetition: "repetition", chess.FivefoldRepetition: "repetition",
	chess.FiftyMoves: "fifty-moves", chess.SeventyFiveMoves: "fifty-moves",
	chess.Resignation: "resignation", chess.Agreement: "agreement", chess.Timeout: "timeout", chess.Recorded: "recorded",
}

// ReasonName is the element's word for why a game ended.
func ReasonName(reason chess.Reason) string { return reasons[reason] }

// record writes the open game in the format that docs/storage.md describes.
func (a *App) record() *store.Document {
	s, now := a.session, a.now()
	d := &store.Document{Body: s.pgn()}
	d.AddInt("saved", int(now/time.Millisecond))
	d.Add("origin", a.Options.origin())
	d.AddInt("ply", s.cursor.Ply())
	d.Add("review", s.encodedReview())
	if s.outcome.Over() {
		d.Add("reason", ReasonName(s.outcome.Reason))
	}
	if m := s.match; m != nil {
		m.write(d)
		for side := chess.White; side <= chess.Black && m.clock.Timed(); side++ {
			d.AddInt(side.String()+"-time", int(m.clock.Left(side, now)/time.Millisecond))
		}
		d.AddInt("clock-from", m.clockFrom)
		d.AddInt("seed", m.seed)
		d.AddBool("paused", m.paused)
		d.AddBool("counted", m.counted)
	}
	return d
}

// fingerprint covers what must never be overwritten unseen: the moves, the
// notes and the review, but not the clocks or the move being looked at.
func fingerprint(d *store.Document) string { return store.Checksum(d.Body + d.Get("review")) }

// readRecord is the inverse of record.
func (a *App) readRecord(d *store.Document) (*session, error) {
	game, err := pgn.Parse(d.Body)
	if err != nil {
		return nil, store.ErrDamaged
	}
	// PGN has no tag that tells a resignation from any other loss.
	for reason, name := range reasons {
		if outcome := game.Outcome(); outcome.Reason == chess.Recorded && name != "" && name == d.Get("reason") && name != "recorded" {
			game.SetOutcome(chess.Outcome{Result: outcome.Result, Reason: chess.Reason(reason)})
		}
	}
	s := newSession(game)
	s.cursor = s.at(d.Int("ply"))
	s.decodeReview(d.Get("review"))
	if pairing, played := readPairing(d); played {
		s.match = &match{
			Pairing: pairing, clock: clock.New(pairing.Clock), clockFrom: d.Int("clock-from"),
			seed: d.Int("seed"), paused: d.Bool("paused"), counted: d.Bool("counted"),
		}
		for side := chess.White; side <= chess.Black; side++ {
			s.match.clock.Set(side, time.Duration(d.Int(side.String()+"-time"))*time.Millisecond, a.now())
		}
	}
	return s, nil
}

// addView makes a record into a snapshot, which also says how the game was
// being looked at.
func (a *App) addView(d *store.Document) {
	mode := a.Mode
	switch {
	case a.Editor != nil:
		d.Add("setup", a.Editor.Setup.FEN())
	case a.Drill != nil && a.Drill.Mistakes != nil:
		mode = Analysis
	case a.Drill != nil:
		d.AddInt("solved", a.Drill.progress())
	}
	d.Add("mode", string(mode))
	d.Add("orientation", a.Orientation.String())
	d.Add("id", a.session.id)
	d.Add("seen", a.session.seen)
	d.AddBool("kept", a.session.kept)
}

// openSnapshot is the inverse of addView.
func (a *App) openSnapshot(d *store.Document) error {
	s, err := a.readRecord(d)
	if err != nil {
		return err
	}
	s.id, s.seen, s.kept = d.Get("id"), d.Get("seen"), d.Bool("kept")
	a.open(s, Mode(d.Get("mode")))
	if d.Get("orientation") == "black" {
		a.Orientation = chess.Black
	}
	if setup, err := a.Options.parseSetup(d.Get("setup")); err == nil && a.Editor != nil {
		a.Editor.Load(setup)
	}
	if a.Drill != nil {
		a.Drill.resume(d.Int("solved"))
	}
	return nil
}
