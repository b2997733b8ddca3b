// Package play is the activity of playing a game: it joins a match to its two
// seats, runs its clock, and gives the person their buttons.
package play

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/board"
	"github.com/tabiya/tabiya/wasm/internal/coach"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/newgame"
	"github.com/tabiya/tabiya/wasm/internal/seat"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/task"
	"github.com/tabiya/tabiya/wasm/internal/voice"
)

// Kind is play, as the shell knows it.
var Kind = activity.Kind{Mode: activity.Play, Open: open, Blank: blank, Plays: true, Address: "play"}

// Play is a match on the board.
type Play struct {
	Coach *coach.Coach

	env     *activity.Env
	session *session.Session
	match   *match.Match
	seats   [2]seat.Seat
	// seated is the kinds of player that seats were taken for.
	seated [2]match.Seat
	hand   *board.Mover
	timer  timer
	hint   hint
	// turned is the position for which a turning board last turned.
	turned *chess.Node
	// plies is how long a live game was when it last settled.
	plies int
}

func blank(env *activity.Env) {
	terms := env.Options.Terms
	if env.Options.Standalone {
		terms = newgame.Choice(env)
	}
	newgame.Start(env, terms, nil)
}

func open(env *activity.Env, from activity.Start) activity.Activity {
	s := env.Session()
	s.Cursor = s.End()
	activity.StopJobs(s, nil)
	p := &Play{env: env, session: s, match: match.Of(s)}
	if p.match == nil {
		p.match = newgame.Seat(env, s, nextTerms(env, match.Of(from.Before)))
	}
	if p.match.Asked == (match.Terms{}) {
		p.match.Asked = env.Options.Terms
	}
	if from.Saved.Bool("turned") {
		p.turned = s.End()
	}
	if from.Saved.Bool("running") {
		env.Archive.TakeOver() // the page that had it is gone, even if its lock is not yet
	}
	p.hand = env.NewMover(p.Move)
	p.timer = timer{env: env, match: p.match}
	p.Coach = coach.New(env, p.match)
	p.takeSeats()
	return p
}

// nextTerms has the players of the last match, if there was one, take up the next game.
func nextTerms(env *activity.Env, last *match.Match) match.Terms {
	if last == nil || last.Asked == (match.Terms{}) {
		return env.Options.Terms
	}
	return last.AtOneBoard().Following(last.Asked, env.Options.Terms)
}

func (p *Play) takeSeats() {
	p.seated = p.match.Seats
	for side := chess.White; side <= chess.Black; side++ {
		p.seats[side] = seat.Take(seat.Table{Env: p.env, Match: p.match, Side: side, Hand: p.hand, Send: p.send})
	}
}

// send is the one way in which the game goes on, whoever the event is from.
func (p *Play) send(e match.Event) error {
	// The flag may have fallen since the last tick, in a hidden tab above all.
	if e.Kind != match.Flags {
		p.takeOver()
		p.checkFlag()
	}
	if t := p.table(); t != nil {
		return t.Send(p.env, e)
	}
	p.keepFinished(e)
	if err := p.match.Apply(e, p.env.Time.Now()); err != nil {
		return err
	}
	switch e.Kind {
	case match.Moves:
		p.env.Voice.Moved(p.session.End())
	case match.TakesBack:
		p.env.Voice.Withdraw(voice.Latest)
		p.env.Voice.Say(msg.New("play.taken-back", "side", p.match.Turn()))
	case match.PlaysOn:
		p.env.Voice.Withdraw(voice.Latest)
		p.env.Voice.Say(p.Status())
	case match.OffersDraw:
		p.relayOffer()
	default:
	}
	if p.match.Over() {
		p.end()
	}
	return nil
}

// request sends an event from a button, which does nothing if its moment has passed.
func (p *Play) request(kind match.Kind, side chess.Color) {
	_ = p.send(match.Event{Kind: kind, Side: side})
}

func (p *Play) checkFlag() {
	if p.match.OutOfTime(p.match.Turn(), p.env.Time.Now()) {
		p.request(match.Flags, p.match.Turn())
	}
}

func (p *Play) end() {
	p.hand.Reset()
	if _, asking := p.env.Dialogs.Current().(*activity.Question); asking {
		p.env.Dialogs.Close()
	}
	p.env.Voice.Ended(p.session.Outcome())
	rate(p.env, p.match)
}

func (p *Play) Move(move chess.Move) (*chess.Node, error) {
	if move == chess.NullMove {
		return nil, activity.ErrNoPassing
	}
	side := p.match.Turn()
	if p.match.Seats[side] == match.Computer {
		p.match.Unrate() // the host page is moving for it
	}
	err := p.send(match.Event{Kind: match.Moves, Side: side, Move: move})
	return p.session.End(), err
}

// Restart begins another game between the same players.
func (p *Play) Restart() { newgame.Start(p.env, nextTerms(p.env, p.match), nil) }

func (p *Play) Save(d *store.Document) {
	d.SetBool("turned", p.turned != nil)
	d.SetBool("running", (p.session.InProgress() || p.table() != nil) && !p.standingBy())
}

func (p *Play) Leave() {
	p.checkFlag()
	p.match.StopClock(p.env.Time.Now())
}

func (p *Play) Settle(tasks *task.Set) {
	p.checkFlag()
	p.followAttributes()
	if p.seated != p.match.Seats {
		p.takeSeats()
	}
	if t := p.table(); t != nil {
		p.followTable(t)
	}
	if p.standingBy() {
		p.match.StopClock(p.env.Time.Now())
	} else {
		p.run(tasks)
	}
	p.settleHint(tasks)
	p.hand.Show(p.session.Cursor.Position(), p.access())
	p.turnBoard()
	if p.session.End().Ply() > 0 {
		p.env.Openings.Want(tasks)
	}
}

// run has the seats and the clock do their work.
func (p *Play) run(tasks *task.Set) {
	// A seat may move at once, which is a new turn.
	for asked := (*chess.Node)(nil); asked != p.session.End(); {
		asked = p.session.End()
		p.claimUnasked()
		p.timer.run(p.going(), p.seats[p.match.Turn()])
		p.checkFlag() // a longer allowance may have made it fall
		if !p.Coach.Holds() {
			p.seats[p.match.Turn().Other()].Act()
			p.seats[p.match.Turn()].Act()
		}
	}
	p.Coach.Settle(tasks)
	for _, player := range p.seats {
		if !p.Coach.Holds() {
			player.Settle(tasks)
		}
	}
	p.timer.settle(tasks)
}

// followAttributes gives a game in progress the players and the clock that the
// host page has changed to. A finished game keeps those that it had.
func (p *Play) followAttributes() {
	m, asked := p.match, p.env.Options.Terms
	if m.Asked == asked || m.Over() || m.Live() {
		return
	}
	reseated := m.Asked.Seats != asked.Seats
	m.Reseat(m.Following(m.Asked, asked), p.env.Time.Now(), p.env.Time.Today())
	m.Asked = asked
	p.takeSeats()
	p.hand.Reset()
	if reseated {
		p.env.FacePerson()
	}
}

func (p *Play) turnBoard() {
	_, alone := p.match.Person()
	if p.match.TurnBoard && !alone && !p.match.Watching() && !p.match.Over() && p.turned != p.session.End() {
		p.turned = p.session.End()
		p.env.Face(p.match.Turn())
	}
}

// Character is the id of whoever plays side, or empty.
func (p *Play) Character(side chess.Color) string {
	if p.match.Seats[side] != match.Computer {
		return ""
	}
	return p.match.Character
}
