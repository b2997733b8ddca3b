package play

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/correspondence"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/movetext"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/newgame"
	"github.com/tabiya/tabiya/wasm/internal/reviewing"
)

func (p *Play) Commands() []activity.Command {
	if t := p.table(); t != nil {
		return p.liveCommands(t)
	}
	commands := []activity.Command{
		newgame.Command(p.env),
		{ID: "play.take-back", Icon: "undo", Do: p.Undo, Disabled: !p.match.CanTakeBack(p.taker())},
	}
	if p.match.CanPlayOn() {
		commands = append(commands, activity.Command{ID: "play.play-on", Icon: "play", Do: func() { p.request(match.PlaysOn, p.speaker()) }})
	}
	if p.match.ByLinks() && !p.match.Over() {
		commands = append(commands, activity.Command{ID: "link.both-sides", Icon: "flip", Do: func() { correspondence.Withdraw(p.env) }, Aside: true, Menu: true})
	}
	switch {
	case p.match.Over():
		return append(commands,
			reviewCommand(p.env),
			activity.Command{ID: "play.rematch", Icon: "retry", Do: p.rematch, Sequel: true},
		)
	case !p.elsewhere().Empty():
		return append(commands, p.takeOverCommand())
	case p.paused():
		return append(commands, activity.Command{ID: "play.resume", Icon: "play", Do: p.resume, Main: true})
	case p.match.Watching():
		pause := func() { p.request(match.Pauses, p.match.Turn()) }
		return append(commands, activity.Command{ID: "play.pause", Icon: "pause", Do: pause, Main: true})
	}
	return append(commands,
		activity.Command{ID: "play.hint", Icon: "hint", Do: p.askHint, Disabled: !p.canHint()},
		p.drawCommand(),
		activity.Command{ID: "play.resign", Icon: "flag", Do: p.askToResign},
	)
}

func reviewCommand(env *activity.Env) activity.Command {
	return activity.Command{ID: "review.start", Icon: "review", Do: func() { reviewing.Start(env) }, Main: true, Sequel: true}
}

// speaker is the side that the buttons speak for: the person's, or else the one to move.
func (p *Play) speaker() chess.Color {
	if side, alone := p.match.Person(); alone {
		return side
	}
	return p.match.Turn()
}

// taker is the side whose move a take-back undoes: the person's, or else the last to move.
func (p *Play) taker() chess.Color {
	if side, alone := p.match.Person(); alone {
		return side
	}
	return p.match.Turn().Other()
}

// Undo takes a move back.
func (p *Play) Undo() {
	p.hand.Reset()
	p.request(match.TakesBack, p.taker())
}

// HeedCoach takes back the move that the coach stopped, and no other after a double click.
func (p *Play) HeedCoach() {
	if p.Coach.Warns() {
		p.Undo()
	}
}

func (p *Play) resume() {
	p.env.Engine.Retry()
	p.request(match.Resumes, p.speaker())
}

// rematch plays again from the same start, with the colours swapped.
func (p *Play) rematch() {
	// A live game whose table has moved on has no way to its friend but a new invitation.
	if invite, offered := p.env.Friends.Command(); offered && p.match.Live() {
		invite.Do()
		return
	}
	terms := nextTerms(p.env, p.match).Swapped()
	if p.match.ByLinks() {
		terms = p.match.Swapped()
	}
	terms.RandomColor = false
	from := new(newgame.Outset)
	from.Position, from.Moves = movetext.Path(p.session.At(p.match.OpeningPlies))
	newgame.Start(p.env, terms, from)
}

func (p *Play) askToResign() {
	side := p.speaker()
	winner := side.Other().String()
	if p.session.End().Resign(side).Result == chess.Draw {
		winner = "nobody"
	}
	p.env.Dialogs.Show(&activity.Question{
		Title: msg.New("play.resign-title"), Detail: msg.New("play.resign-detail", "winner", winner),
		Yes: activity.Command{ID: "play.resign-yes", Do: func() { p.request(match.Resigns, side) }}, No: "play.keep-playing",
	})
}
