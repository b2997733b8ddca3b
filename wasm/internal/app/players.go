package app

import (
	"strconv"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/engine"
)

// player is anything that is asked for a move and answers, at once or later.
type player interface {
	ask(node *chess.Node, answer func(chess.Move)) (cancel func())
}

// awaited is how the move that has been asked for may arrive.
type awaited struct {
	// answer takes a person's move. It is nil unless a person is to move.
	answer func(chess.Move)
	// hurry cuts short the pause before the computer's move.
	hurry func()
}

// turnKey is all that a request for a move depends on.
type turnKey struct {
	node     *chess.Node
	computer bool
	level    Level
	engine   string
}

// settleTurn asks the side to move for its move.
func (a *App) settleTurn() {
	if !a.Playing() || a.Paused() || !a.started {
		a.tasks.turn.stop()
		return
	}
	s := a.session
	key := turnKey{s.end, s.match.Computer[a.Turn()], s.match.Level, a.Options.engine}
	var next player = person{a}
	if key.computer {
		next = computer{a}
	}
	a.tasks.turn.keep(key, func() func() { return next.ask(key.node, a.takeMove) })
}

// person answers with a premove, or with whatever comes from the board.
type person struct{ *App }

func (p person) ask(node *chess.Node, answer func(chess.Move)) func() {
	p.awaited.answer = answer
	if move := p.Input.NextPremove(node.Position()); move != chess.NoMove {
		answer(move)
	}
	return func() { p.awaited.answer = nil }
}

// computer asks the engine, then waits for as long as a person might have.
type computer struct{ *App }

const (
	untimedThought = 1500 * time.Millisecond
	longestThought = 6 * time.Second
	longestPause   = 2600 * time.Millisecond
	// Below scramble, the computer moves as fast as it can.
	scramble = 8 * time.Second
)

func (c computer) ask(node *chess.Node, answer func(chess.Move)) func() {
	m, asked := c.session.match, c.now()
	query := engine.Query{Node: node, Seed: m.seed, Limit: "movetime " + strconv.Itoa(int(c.thought()/time.Millisecond))}
	if m.Level != FullStrength {
		query.Level = int(m.Level)
	}
	var cancel func()
	cancel = c.search(query, func(found engine.Answer) {
		wait := c.pause(node, found.Best) - (c.now() - asked)
		if wait <= 0 {
			answer(found.Best)
			return
		}
		c.awaited.hurry = func() { answer(found.Best) }
		cancel = c.after(wait, c.awaited.hurry)
	})
	return func() {
		c.awaited.hurry = nil
		cancel()
	}
}

// thought is the most that a search may take.
func (c computer) thought() time.Duration {
	timer := &c.session.match.clock
	if !timer.Timed() {
		return untimedThought
	}
	left := timer.Left(c.Turn(), c.now())
	thought := min(left/35+timer.Increment/2, left/5, longestThought)
	if !timer.Running(c.Turn()) {
		thought = min(thought, untimedThought)
	}
	return max(thought, 5*time.Millisecond)
}

// pause is how long the move should seem to take.
func (c computer) pause(node *chess.Node, move chess.Move) time.Duration {
	pause := hesitation(node, move) * time.Duration(75+c.page.platform.Random()%51) / 100
	if c.session.match.Watching() {
		pause /= 2
	}
	timer := &c.session.match.clock
	if !timer.Timed() {
		return min(pause, longestPause)
	}
	left := timer.Left(c.Turn(), c.now())
	// A hidden tab's timers may be a minute late.
	if left < scramble || c.hidden {
		return 0
	}
	return min(pause, longestPause, left/60)
}

// hesitation grows with the choice on offer and with how much can be taken.
func hesitation(node *chess.Node, move chess.Move) time.Duration {
	position := node.Position()
	moves := position.Moves()
	switch {
	case len(moves) == 1:
		return 300 * time.Millisecond
	case node.Parent() != nil && node.Move().To() == move.To():
		return 450 * time.Millisecond // a recapture
	case position.FullMove() <= 5:
		return 550 * time.Millisecond
	}
	captures := len(position.AppendCaptures(nil))
	return time.Duration(350+15*len(moves)+170*captures) * time.Millisecond
}

// allowance is the most that a move can cost the computer, which is more than
// it ever takes by choice. Any further delay is the device's: a slow download,
// a worker's restart, sleep. So the computer never loses on time.
func allowance(left time.Duration) time.Duration { return min(left/4, longestThought+time.Second) }
