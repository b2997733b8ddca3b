package app

import (
	"strconv"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/app/engine"
)

// player is anything that is asked for a move and answers, at once or later.
type player interface {
	ask(node *chess.Node, answer func(chess.Move)) (cancel func())
}

// person answers with a premove, or with whatever comes from the board.
type person struct{ *App }

func (p person) ask(node *chess.Node, answer func(chess.Move)) func() {
	p.answer = answer
	if move := p.Input.NextPremove(node.Position()); move != chess.NoMove {
		answer(move)
	}
	return func() { p.answer = nil }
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
		c.hurry = func() { answer(found.Best) }
		cancel = c.after(wait, c.hurry)
	})
	return func() {
		c.hurry = nil
		cancel()
	}
}

// thought is the most that a search may take.
func (c computer) thought() time.Duration {
	clock := &c.session.match.clock
	if !clock.Running(c.Turn()) {
		return untimedThought
	}
	left := clock.Left(c.Turn(), c.now())
	return max(min(left/35+clock.Increment/2, left/5, longestThought), 5*time.Millisecond)
}

// pause is how long the move should seem to take.
func (c computer) pause(node *chess.Node, move chess.Move) time.Duration {
	pause := hesitation(node, move) * time.Duration(75+c.page.platform.Random()%51) / 100
	if c.session.match.Watching() {
		pause /= 2
	}
	clock := &c.session.match.clock
	if !clock.Timed() {
		return min(pause, longestPause)
	}
	left := clock.Left(c.Turn(), c.now())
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
