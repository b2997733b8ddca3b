package match

import (
	"slices"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// Friend is the seat of a person elsewhere, whose moves come by links.
const Friend Seat = "friend"

// FriendSide is the side that such a person has, if either.
func (t Terms) FriendSide() (side chess.Color, found bool) {
	i := slices.Index(t.Seats[:], Friend)
	return chess.Color(max(i, 0)), i >= 0
}

// ByLinks reports whether one side is a friend's.
func (t Terms) ByLinks() bool { return slices.Contains(t.Seats[:], Friend) }

// Here reports whether both sides are played at this board.
func (t Terms) Here() bool { return t == t.AtOneBoard() }

// AtOneBoard gives a person here the seat of any player who is elsewhere.
func (t Terms) AtOneBoard() Terms {
	for side, seat := range t.Seats {
		if seat != Computer {
			t.Seats[side] = Person
		}
	}
	return t
}

// Inviting is the terms of a game by links, in which the friend has side. No clock can run between two links.
func (t Terms) Inviting(side chess.Color) Terms {
	invited := Terms{Seats: [2]Seat{Person, Person}, Level: t.Level, Chess960: t.Chess960}
	invited.Seats[side] = Friend
	return invited
}

// rules allows no help where the other player could not see it.
func (t Terms) rules() Rules {
	switch {
	case t.ByLinks():
		return Rules{TakeBacks: true} // of a move that has not been sent
	case t.Live():
		return Rules{}
	}
	return casual
}

// Post is where the last thing that happened in a game by links has got to.
type Post string

// The states of the post.
const (
	Unsent   Post = ""
	Sent     Post = "sent"
	Received Post = "received"
)

// Post says whether the friend has yet to hear of the last event.
func (m *Match) Post() Post { return m.post }

// Sent notes that a link to the game as it stands has gone to the friend.
func (m *Match) Sent() { m.share(Sent) }

// Hear notes that the game stands as a link from the friend has it, and ends it if that says so.
func (m *Match) Hear(outcome chess.Outcome, now time.Duration) {
	if outcome.Over() && !m.Over() {
		m.Declare(outcome, now)
	}
	m.lastPlayed = now
	m.share(Received)
}

func (m *Match) share(post Post) {
	m.post, m.sharedPlies, m.session.Unsaved = post, m.session.End().Ply(), true
}

// unshared reports whether the last move is side's, and is known to nobody else.
func (m *Match) unshared(side chess.Color) bool {
	return !m.Over() && side != m.Turn() && m.session.End().Ply() > m.sharedPlies
}

// passOffer follows a move in a game by links. An offer goes with its maker's move, and the answering move declines it.
func (m *Match) passOffer(mover chess.Color) {
	if m.offer != nil && m.offer.By == mover {
		m.offer.Node = m.session.End()
	} else {
		m.offer = nil
	}
}

// writePost saves what only a game by links has. Its offer may wait for days.
func (m *Match) writePost(record *store.Document) {
	if !m.ByLinks() {
		return
	}
	record.Set("post", string(m.post))
	record.SetInt("shared-plies", m.sharedPlies)
	if m.offer != nil {
		record.Set("offer", m.offer.By.String())
	}
}

// rereadPost also follows another tab that has begun, or given up, playing by links.
func (m *Match) rereadPost(record *store.Document) {
	terms, _ := ReadTerms(record)
	if !terms.ByLinks() && !m.ByLinks() {
		return
	}
	m.Terms, m.Rules, m.Seed = terms, terms.rules(), record.Int("seed")
	m.post, m.sharedPlies, m.offer = Post(record.Get("post")), record.Int("shared-plies"), nil
	if side, named := record.Side("offer"); named {
		m.offer = &Offer{By: side, Node: m.session.End()}
	}
}
