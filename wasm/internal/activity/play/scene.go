package play

import (
	"slices"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/board"
	"github.com/tabiya/tabiya/wasm/internal/correspondence"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/speech"
)

// going reports whether the side to move is expected to.
func (p *Play) going() bool {
	return !p.match.Over() && !p.paused() && !p.Coach.Warns() && p.liveHitch() == nil
}

// paused reports whether play stands still, by choice or for want of a player.
func (p *Play) paused() bool {
	return !p.match.Over() && (p.match.Paused() || p.seats[p.match.Turn()].Absent())
}

// ourTurn reports whether a person here is to move.
func (p *Play) ourTurn() bool { return p.going() && p.match.Seats[p.match.Turn()] == match.Person }

// theirTurn reports whether someone else is choosing a move.
func (p *Play) theirTurn() bool { return p.going() && !p.ourTurn() }

func (p *Play) access() board.Access {
	_, alone := p.match.Person()
	switch {
	case !p.session.AtEnd():
		return board.Locked
	case p.ourTurn():
		return board.Move
	case p.theirTurn() && alone && !p.match.ByLinks():
		return board.Premove
	}
	return board.Locked
}

var (
	errLookingBack = msg.NewError("play.looking-back")
	errPaused      = msg.NewError("play.is-paused")
	errCoached     = msg.NewError("coach.waiting")
)

func (p *Play) Scene() activity.Scene {
	s, remark := p.session, p.Coach.Remark()
	scene := activity.Scene{
		Node: s.Cursor, Outcome: s.Outcome(), Shapes: slices.Concat(s.Cursor.Shapes, p.hint.shapes(s.Cursor), remark.Shapes), Badge: remark.Mark,
		Live: !p.over(), Browsable: true, Hand: p.hand, Mover: p.hand, Sketch: p.sketch,
		Players: [2]activity.Player{p.player(chess.White), p.player(chess.Black)},
	}
	scene.Facing, _ = p.match.Person()
	switch {
	case p.over():
		scene.Closed = match.ErrOver
	case !s.AtEnd():
		scene.Closed = errLookingBack
	}
	switch {
	case p.paused():
		scene.Barred = errPaused
	case p.Coach.Warns():
		scene.Barred = errCoached
	case p.liveHitch() != nil:
		scene.Barred = p.liveHitch()
	case p.theirTurn():
		scene.Barred = match.ErrOutOfTurn
	}
	return scene
}

func (p *Play) player(side chess.Color) activity.Player {
	player := activity.Player{Name: p.match.Name(side), Clock: p.match.Time(side, p.env.Time.Now())}
	if player.Name.Empty() || p.match.Over() {
		player.Name = p.session.Name(side)
	}
	if player.Name.Empty() && p.match.Seats[side] != match.Person && !p.match.Watching() {
		player.Name = msg.New("link.friend")
	}
	player.ToMove = !p.over() && p.match.Turn() == side
	player.Thinking = player.ToMove && p.theirTurn() && p.match.Here()
	return player
}

// sketch does not make a game of one that has not begun.
func (p *Play) sketch(shape chess.Shape) {
	p.env.Voice.Say(speech.Shape(shape, p.session.ToggleShape(shape)))
}

func (p *Play) Status() msg.Message {
	position := p.session.End().Position()
	_, alone := p.match.Person()
	switch {
	case p.elsewhere().Empty() && !correspondence.Status(p.session).Empty():
		return correspondence.Status(p.session)
	case !p.liveStatus().Empty():
		return p.liveStatus()
	case p.match.Over():
		return speech.Outcome(p.session.Outcome())
	case !p.session.AtEnd():
		return msg.New("play.earlier-position")
	case !p.elsewhere().Empty():
		return p.elsewhere()
	case p.paused():
		return msg.New("play.paused")
	case p.Coach.Warns():
		return msg.New("coach.stop", "move", msg.SAN(p.session.End().SAN()))
	case p.theirTurn():
		return msg.New("play.thinking", "name", p.match.Speaker())
	case p.hint.node != nil:
		return p.hint.text()
	case alone:
		return msg.New("play.your-move", "check", position.InCheck())
	}
	return speech.Turn(&position)
}
