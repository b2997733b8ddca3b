// Package openings is the place where openings are explored, and a repertoire is built.
package openings

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/board"
	"github.com/tabiya/tabiya/wasm/internal/explorer"
	"github.com/tabiya/tabiya/wasm/internal/movetext"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/opening"
	"github.com/tabiya/tabiya/wasm/internal/repertoire"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/speech"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// Kind is the place, as the shell knows it. The open game waits behind it.
var Kind = activity.Kind{Mode: activity.Explorer, Open: open, Within: activity.Play, Address: "openings", Helps: true}

// Openings is a board of its own, beside the explorer.
type Openings struct {
	*place
	// Jumps counts the times that another line has been put on the board.
	Jumps int

	env  *activity.Env
	hand *board.Mover
	// turned is set while the board has the orientation of this place, and not of the game behind it.
	turned bool
}

// place is what is still there when the person comes back from elsewhere.
type place struct {
	Line Line
	// Bench is the repertoire whose tab is open, or nil for the explorer alone.
	Bench *Workbench

	benches [2]*Workbench
	facing  chess.Color
}

func newPlace(env *activity.Env) *place {
	p := &place{Line: lineOf(chess.NewGame(chess.Start()))}
	for side := chess.White; side <= chess.Black; side++ {
		p.benches[side] = &Workbench{Side: side, env: env, line: &p.Line}
	}
	return p
}

func (*place) Settle(*task.Set) {}

func open(env *activity.Env, from activity.Start) activity.Activity {
	if !env.Options.Standalone {
		return nil
	}
	o := &Openings{env: env, place: activity.ServiceOf(env, newPlace)}
	o.hand = env.NewMover(o.Move)
	o.Line.restore(from.Saved)
	if side, named := repertoire.Wished(from.Saved); named {
		o.Bench, o.facing = o.benches[side], side
	}
	if from.Saved.Get("orientation") == chess.Black.String() { // after a reload
		o.facing = chess.Black
	}
	explorer.Of(env).Restore(from.Saved)
	env.NoteHelp()
	return o
}

func (o *Openings) Scene() activity.Scene {
	node := o.Line.Node
	return activity.Scene{Node: node, Game: o.Line.Game, Outcome: node.Outcome(), Hand: o.hand, Mover: o.hand}
}

func (o *Openings) Status() msg.Message {
	if outcome := o.Line.Node.Outcome(); outcome.Over() {
		return speech.Outcome(outcome)
	}
	return speech.Turn(new(o.Line.Node.Position()))
}

func (o *Openings) Commands() []activity.Command {
	node := o.Line.Node
	step := func(id, icon, key string, to *chess.Node) activity.Command {
		return activity.Command{ID: id, Icon: icon, Key: key, Do: func() { o.GoTo(to) }, Disabled: to == nil || to == node, Aside: true}
	}
	var building []activity.Command
	if o.Bench != nil {
		building = o.Bench.commands()
	}
	return append(building,
		activity.Command{ID: "explorer.find", Icon: "book", Key: "/", Do: o.find, Aside: o.Bench != nil, Menu: o.Bench != nil},
		activity.Command{ID: "explorer.analyse", Icon: "analyse", Do: o.analyse, Aside: o.Bench != nil, Menu: o.Bench != nil},
		activity.Command{ID: "analysis.play-on", Icon: "play", Do: o.playOn, Disabled: node.Outcome().Over(), Once: true},
		step("board.first", "first", "ArrowUp", o.Line.Game.Root()),
		step("board.previous", "previous", "ArrowLeft", node.Parent()),
		step("board.next", "next", "ArrowRight", node.Next()),
		step("board.last", "last", "ArrowDown", o.Line.Game.End()),
	)
}

func (o *Openings) Move(move chess.Move) (*chess.Node, error) {
	if move == chess.NullMove {
		return nil, activity.ErrNoPassing
	}
	if err := o.Line.play(move); err != nil {
		return nil, err
	}
	o.env.Voice.Moved(o.Line.Node)
	return o.Line.Node, nil
}

// Play makes a move from the table. From is the position that the table was drawn for.
func (o *Openings) Play(from *chess.Node, move chess.Move) {
	if from == o.Line.Node {
		o.hand.Reset()
		_, err := o.Move(move)
		o.env.Voice.Fail(err)
	}
}

// GoTo shows a position of the line.
func (o *Openings) GoTo(node *chess.Node) {
	for at := o.Line.Game.Root(); at != nil; at = at.Next() {
		if at == node {
			o.Line.Node = node
			o.hand.Reset()
			o.env.Voice.Say(speech.Move(node))
		}
	}
}

// Show puts on the board the line that leads to a node of any game.
func (o *Openings) Show(node *chess.Node) {
	o.Line = lineTo(node)
	o.Jumps++
	o.GoTo(o.Line.Node)
}

// Build opens the tab of a colour's repertoire, and turns the board to that side.
func (o *Openings) Build(side chess.Color) {
	o.Bench = o.benches[side]
	o.env.Face(side)
}

func (o *Openings) find() {
	explorer.ShowSearch(o.env, "explorer.find-title", func(line opening.Line) { o.Show(movetext.Game(chess.Start(), line.Moves()).End()) })
}

func (o *Openings) analyse() {
	s := session.New(o.Line.Game.Clone())
	s.Cursor = s.At(o.Line.Node.Ply())
	o.env.Open(s, activity.Analysis)
	o.env.Face(o.facing)
}

func (o *Openings) playOn() {
	side := o.env.Orientation()
	if o.Bench != nil {
		side = o.Bench.Side
	}
	explorer.PlayOn(o.env, o.Line.Node, side)
}

// Undo steps back.
func (o *Openings) Undo() { o.GoTo(o.Line.Node.Parent()) }

// Restart clears the line.
func (o *Openings) Restart() { o.Show(chess.NewGame(chess.Start()).Root()) }

func (o *Openings) Settle(tasks *task.Set) {
	if !o.turned {
		o.env.Face(o.facing)
	}
	o.facing, o.turned = o.env.Orientation(), true
	o.hand.Show(o.Line.Node.Position(), board.Move)
	o.env.Openings.Want(tasks)
	explorer.Of(o.env).Show(tasks, o.Line.Node)
	if o.Bench != nil {
		o.Bench.settle(tasks)
	}
}

func (o *Openings) Save(d *store.Document) {
	o.Line.save(d)
	if o.Bench != nil {
		d.Merge(repertoire.Wish(o.Bench.Side, nil))
	}
	explorer.Of(o.env).Save(d)
}

func (o *Openings) Leave() {
	o.turned = false
}
