package reviewing

import (
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/movetext"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/review/reason"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/speech"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

const (
	demoDelay = 900 * time.Millisecond
	// advicePlies is how much of a better line is shown.
	advicePlies = 6
)

// A Demo plays one of a verdict's lines on the board, in a game of its own. The
// open game and the place in it stay as they are.
type Demo struct {
	session *session.Session
	mode    activity.Mode // in which it began
	line    *chess.Game
	playing bool
}

// Why shows the line that proves the reason for a bad move.
func (d *Demo) Why(env *activity.Env, m *review.Move) {
	f := &m.Reason
	d.open(env, f.Start, f.Line)
	d.line.End().Shapes = reason.Circles(*f)
	if !f.Missed { // the bad move is on the board already
		d.Show(env, 2)
		d.playing = true
	}
}

// Better shows the line that is advised in place of a bad move.
func (d *Demo) Better(env *activity.Env, m *review.Move) {
	line, _ := m.Advice()
	d.open(env, m.Reason.Start, line[:min(len(line), advicePlies)])
}

func (d *Demo) open(env *activity.Env, start chess.Position, moves []chess.Move) {
	*d = Demo{session: env.Session(), mode: env.Kind().Mode, line: movetext.Game(start, moves), playing: true}
	node := d.line.Root()
	node.Shapes = []chess.Shape{arrow(moves[0])}
	d.session.Glimpse(node)
}

// Line returns the moves that are being shown, or nil.
func (d *Demo) Line() []*chess.Node {
	if d.line == nil || !d.session.Glimpsing() {
		return nil
	}
	return d.line.MainLine()
}

// Show stops at so many plies into the line.
func (d *Demo) Show(env *activity.Env, plies int) {
	line := d.Line()
	if len(line) == 0 {
		return
	}
	node := line[min(plies, len(line))-1]
	d.playing = false
	d.session.Glimpse(node)
	env.Voice.Say(speech.Move(node))
}

// Close goes back to the game.
func (d *Demo) Close() {
	if d.line != nil {
		d.session.Glimpse(nil)
	}
	*d = Demo{}
}

type demoStep struct{ from *chess.Node }

func (d *Demo) settle(env *activity.Env, tasks *task.Set) {
	line := d.Line()
	if line == nil || env.Kind().Mode != d.mode {
		d.Close()
		return
	}
	shown := d.session.Shown()
	if !d.playing || shown.Next() == nil {
		return
	}
	env.After(tasks, demoStep{shown}, demoDelay, func() {
		d.Show(env, shown.Ply()+1)
		d.playing = true
	})
}

// arrow draws a move that is advised.
func arrow(m chess.Move) chess.Shape {
	shape := chess.Shape{From: m.From(), To: m.To(), Brush: chess.Green}
	if m.IsCastling() {
		shape.To, _ = m.CastlingSquares()
	}
	return shape
}
