package live

import (
	"encoding/base64"
	"strconv"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/correspondence"
	"github.com/tabiya/tabiya/wasm/internal/live/protocol"
	"github.com/tabiya/tabiya/wasm/internal/live/room"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// A Table is the part of a session that joins it to the other board. At a rematch it moves on to the next session.
type Table struct {
	*protocol.Party

	key     room.Key
	session *session.Session
	shown   shown
	line    connection
	// activeAt is when anything last happened in the game.
	activeAt time.Duration
	// answeredAt is when the person last answered the friend.
	answeredAt time.Duration
}

// Of is the table at which s is played, or nil.
func Of(s *session.Session) *Table {
	t, _ := session.Find[*Table](s)
	if t == nil || !match.Of(s).Live() {
		return nil // it has gone on by links
	}
	return t
}

func (t *Table) terms() match.Terms {
	terms := match.Terms{Seats: [2]match.Seat{match.Remote, match.Remote}, Level: match.DefaultLevel, Clock: t.Clock, Chess960: t.Start != protocol.Standard}
	if t.Playing() {
		terms.Seats[t.Side()] = match.Person
	}
	return terms
}

// begin puts the present round's game on the board.
func (t *Table) begin(env *activity.Env) {
	s := session.New(chess.NewGame(t.Position()))
	match.New(s, t.terms(), t.Seed(t.Round), env.Time.Today())
	if t.Playing() {
		s.ID, s.Kept = recordPrefix(t.Invitation)+strconv.Itoa(t.Round+1), true
	}
	s.Attach(t)
	t.session, t.shown = s, shown{round: t.Round, version: -1, seated: t.Seated()}
	env.Begin(s)
	env.Archive.TakeOver()
	env.Face(t.Side())
	t.show(env)
	env.Voice.Say(msg.New("new-game.started"), env.Status())
}

// Binds implements session.Bond.
func (t *Table) Binds() bool { return !t.Game.Over() && Of(t.session) == t }

// acts has the events that play makes alike for every game. Offers and their answers come by Ask.
var acts = [...]protocol.Kind{
	match.Moves: protocol.Moves, match.ClaimsDraw: protocol.ClaimsDraw, match.Resigns: protocol.Resigns, match.TakesBack: protocol.AsksTakeBack,
}

// Send is the way in for a match's events. Only the person's own are taken.
func (t *Table) Send(env *activity.Env, e match.Event) error {
	switch {
	case int(e.Kind) >= len(acts) || acts[e.Kind] == 0:
		return match.ErrNotAllowed
	case t.act(env, acts[e.Kind], e.Move):
		return nil
	case t.Game.Over():
		return match.ErrOver
	case t.Playing() && !t.Ready():
		return ErrNotBegun
	}
	return match.ErrOutOfTurn
}

// ErrNotBegun refuses a guest's move in a timed game, until the host is there.
var ErrNotBegun = msg.NewError("live.not-begun")

// Ask does something other than move, if its moment has not passed.
func (t *Table) Ask(env *activity.Env, kind protocol.Kind) {
	// An answer's button gives way to an offer's, which the second half of a double click would press.
	const doubleClick = 400 * time.Millisecond
	now := env.Time.Now()
	if (now - t.answeredAt).Abs() < doubleClick {
		return
	}
	if t.Asked() != 0 {
		t.answeredAt = now
	}
	env.Archive.TakeOver()
	t.act(env, kind, chess.NoMove)
}

func (t *Table) act(env *activity.Env, kind protocol.Kind, move chess.Move) (done bool) {
	if Of(env.Session()) != t {
		return false
	}
	done = t.Do(kind, move, env.Time.Now())
	t.speak(env)
	t.show(env)
	return done
}

// HandOut shows the link, in the tab that will then wait for whoever opens it.
func (t *Table) HandOut(env *activity.Env) {
	env.Archive.TakeOver()
	env.Dialogs.Show(&Handout{Table: t, Address: ServiceOf(env).address(t.Invitation)})
}

// GoOnByLinks leaves the brokers. Both sides' matches have one seed, so the first link finds the friend's copy.
func (t *Table) GoOnByLinks(env *activity.Env) {
	if Of(env.Session()) == t && t.Playing() {
		t.leave(env)
		correspondence.Invite(env, t.Side().Other())
		env.Dialogs.Close()
		env.Voice.Say(env.Status())
	}
}

func (t *Table) leave(env *activity.Env) {
	t.session.Detach(t)
	t.session.Unsaved = true
	env.Voice.Withdraw(troubleTopic)
}

const field = "live"

// Write implements session.Part.
func (t *Table) Write(record *store.Document, _ time.Duration) {
	if Of(t.session) == t {
		d := t.Record()
		d.Set("key", string(t.key))
		d.SetDuration("active", t.activeAt)
		record.Set(field, base64.RawURLEncoding.EncodeToString([]byte(d.Text())))
	}
}

// Read is the session.Reader for tables. It follows the match's.
func Read(s *session.Session, record *store.Document) {
	m, t := match.Of(s), &Table{session: s}
	switch {
	case m == nil || !m.Live():
	case t.read(record):
		s.Attach(t)
	case !m.Over():
		m.Reseat(m.AtOneBoard(), 0, "") // the moves are whole, but the seat is lost
	}
}

// Reread follows another tab that runs the game.
func (t *Table) Reread(record *store.Document) {
	if !t.read(record) && record.Get(field) == "" {
		t.session.Detach(t) // it has gone on to a rematch
	}
}

// read takes the party from a record, unless that is behind what is known here.
func (t *Table) read(record *store.Document) bool {
	text, _ := base64.RawURLEncoding.DecodeString(record.Get(field)) // a damaged one has no invitation
	d := store.Parse(string(text))
	party, err := protocol.Read(d)
	if err != nil || t.Party != nil && (party.Round != t.Round || party.Acts() < t.Acts()) {
		return false
	}
	t.Party, t.key, t.activeAt = party, room.Key(d.Get("key")), d.Duration("active")
	t.shown = t.toShow()
	return true
}
