// Package match is a game between two seats: its terms, its clock, and the
// events by which it goes on. It does not know where an event comes from, and
// has no timers, so a person, the computer and a test all play the same way.
package match

import (
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/clock"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// Rules say what help the players may have.
type Rules struct{ Hints, TakeBacks, Pauses bool }

// casual is the rules of a game on one device.
var casual = Rules{Hints: true, TakeBacks: true, Pauses: true}

// A Match is the part of a session that says who plays it and how they stand.
type Match struct {
	Terms
	Rules Rules
	// Seed fixes the computer's choices.
	Seed int
	// Rated holds while the result is still to go into the player's rating.
	Rated bool
	// ToMate keeps the computer from resigning.
	ToMate bool
	// OpeningPlies is how many moves were played for the players, who asked for an opening.
	OpeningPlies int
	// Asked is what the host page asked for when Terms last followed it. It is
	// zero until then, and is not saved.
	Asked Terms

	session *session.Session
	clock   clock.Clock
	// clockFrom is the ply at which the clock was set. It starts two plies later.
	clockFrom int
	paused    bool
	// lastPlayed is when the last move was made, or the game ended.
	lastPlayed time.Duration
	offer      *Offer
	// post and sharedPlies say how much of a game by links the friend may know.
	post        Post
	sharedPlies int
}

// An Offer is a draw that one side has proposed.
type Offer struct {
	By   chess.Color
	Node *chess.Node // the end of the game at the time
}

// New seats two players at s. Today is the date in PGN's form.
func New(s *session.Session, terms Terms, seed int, today string) *Match {
	m := &Match{Seed: seed, session: s}
	s.Attach(m)
	m.Reseat(terms, 0, today)
	return m
}

// Open plays an opening for the players, before their clocks start.
func (m *Match) Open(moves []chess.Move) {
	for _, move := range moves {
		if node, err := m.session.End().Play(move); err == nil {
			m.session.Cursor = node
			m.session.Changed()
		}
	}
	m.OpeningPlies, m.clockFrom = len(moves), len(moves)
}

// Of is the match that s is or was, or nil.
func Of(s *session.Session) *Match {
	m, _ := session.Find[*Match](s)
	return m
}

// Reseat changes the players or the terms.
func (m *Match) Reseat(terms Terms, now time.Duration, today string) {
	before := m.Terms
	m.clock.Stop(now)
	if terms.Clock != before.Clock {
		m.clock, m.clockFrom = clock.New(terms.Clock), m.session.End().Ply()
	}
	if m.session.End().Ply() > m.OpeningPlies && terms != before {
		m.Unrate()
	}
	m.Terms, m.Rules, m.offer, m.session.Unsaved = terms, terms.rules(), nil, true
	m.post, m.sharedPlies = Unsent, m.session.End().Ply()
	m.label(before, today)
}

// Begun reports whether both sides have made a move of their own. The match may be nil.
func (m *Match) Begun() bool { return m != nil && m.session.End().Ply() >= m.OpeningPlies+2 }

// Counts reports whether the game would change the player's rating if it ended now.
func (m *Match) Counts() bool {
	person, alone := m.Person()
	return m.Rated && m.Begun() && alone && m.Seats[person.Other()] == Computer
}

// Unrate keeps the game out of the player's rating, as any help does. The match may be nil.
func (m *Match) Unrate() {
	if m != nil && m.Rated {
		m.Rated, m.session.Unsaved = false, true
	}
}

// Turn is the side to move at the end of the game.
func (m *Match) Turn() chess.Color {
	position := m.session.End().Position()
	return position.Turn()
}

// Over reports whether the game has a result.
func (m *Match) Over() bool { return m.session.Outcome().Over() }

// Paused reports whether play has been stopped for a while.
func (m *Match) Paused() bool { return m.paused }

// Offer is the draw that waits for an answer, or nil.
func (m *Match) Offer() *Offer { return m.offer }

// Write implements session.Part.
func (m *Match) Write(record *store.Document, now time.Duration) {
	m.WriteTo(record)
	for side := chess.White; side <= chess.Black && m.clock.Timed(); side++ {
		record.SetDuration(side.String()+"-time", m.clock.Left(side, now))
	}
	record.SetInt("clock-from", m.clockFrom)
	record.SetInt("seed", m.Seed)
	record.SetDuration("played", m.lastPlayed)
	record.SetBool("paused", m.paused)
	record.SetBool("rated", m.Rated)
	record.SetBool("to-mate", m.ToMate)
	record.SetInt("opening-plies", m.OpeningPlies)
	m.writePost(record)
}

// Read is the session.Reader for matches.
func Read(s *session.Session, record *store.Document) {
	terms, played := ReadTerms(record)
	if !played {
		return
	}
	m := &Match{
		Terms: terms, Rules: terms.rules(), Seed: record.Int("seed"), OpeningPlies: record.Int("opening-plies"),
		session: s, clockFrom: record.Int("clock-from"), lastPlayed: record.Duration("played"),
	}
	m.Reread(record)
	s.Attach(m)
}

// Reread takes from a record of the same moves what may change between two of them.
func (m *Match) Reread(record *store.Document) {
	m.rereadPost(record)
	m.Rated, m.ToMate = record.Bool("rated"), record.Bool("to-mate")
	m.clock, m.paused = clock.New(m.Clock), record.Bool("paused")
	for side := chess.White; side <= chess.Black; side++ {
		m.clock.Set(side, record.Duration(side.String()+"-time"))
	}
}
