// Package ending is the activity of winning or holding a basic ending against the engine.
package ending

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/board"
	"github.com/tabiya/tabiya/wasm/internal/endings"
	"github.com/tabiya/tabiya/wasm/internal/movetext"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/solving"
	"github.com/tabiya/tabiya/wasm/internal/speech"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/task"
	"github.com/tabiya/tabiya/wasm/internal/voice"
)

// Kind is an ending, as the shell knows it. The open game waits behind it.
var Kind = activity.Kind{Mode: "ending", Address: "puzzles", Within: activity.Play, Poses: true, Open: open}

// Start leads to the ending with that id.
func Start(env *activity.Env, id string) {
	wish := &store.Document{}
	wish.Set("ending", id)
	env.Lead(Kind.Mode, wish)
}

// An Ending is one being played.
type Ending struct {
	Try *endings.Try

	env      *activity.Env
	hand     *board.Mover
	opponent opponent
	// undone is set once a move has been taken back, after which it is only practice.
	undone bool
}

func open(env *activity.Env, from activity.Start) activity.Activity {
	index := max(endings.Index(from.Saved.Get("ending")), 0)
	e := &Ending{Try: endings.NewTry(endings.All[index]), env: env, opponent: opponent{env: env}, undone: from.Saved.Bool("undone")}
	e.Try.Restore(from.Saved)
	e.hand = env.NewMover(e.Move)
	solving.Of(env)
	env.Face(chess.White)
	env.Voice.Say(e.Try.Name(), e.Status(), e.Try.Idea())
	return e
}

var (
	errOver      = msg.NewError("endings.over")
	errAnswering = msg.NewError("endings.answering")
)

func (e *Ending) Scene() activity.Scene {
	t := e.Try
	scene := activity.Scene{Node: t.Game.End(), Outcome: t.Outcome(), Game: t.Game, Hand: e.hand, Mover: e.hand}
	switch {
	case t.Verdict() != endings.Open:
		scene.Closed = errOver
	case t.Answering():
		scene.Closed = errAnswering
	}
	scene.Players[chess.White] = activity.Player{Name: msg.New("practice.you"), ToMove: scene.Closed == nil}
	return scene
}

func (e *Ending) Status() msg.Message {
	t := e.Try
	switch {
	case t.Verdict() == endings.Done:
		return msg.New("endings.done", "goal", string(t.Goal), "moves", t.Moves())
	case t.Verdict() == endings.Slipped:
		slip := t.Game.MainLine()[2*(t.Slip()-1)]
		return msg.New("endings.slipped", "goal", string(t.Goal), "move", movetext.Numbered(slip))
	case t.Answering() && e.env.Engine.Failure() != nil:
		return msg.New("endings.no-engine")
	}
	return msg.New("endings.goal", "goal", string(t.Goal))
}

// Caption adds to the status.
func (e *Ending) Caption() msg.Message {
	t := e.Try
	switch {
	case t.Verdict() == endings.Done && e.undone:
		return msg.New("endings.only-practice")
	case t.Outcome().Over():
		return speech.Outcome(t.Outcome())
	case t.Verdict() != endings.Open:
		return msg.Message{}
	case t.Answering():
		return msg.New("endings.thinking")
	}
	return msg.New("endings.terms", "goal", string(t.Goal), "left", max(endings.HoldMoves-t.Moves(), 1))
}

func (e *Ending) Commands() []activity.Command {
	verdict, fresh := e.Try.Verdict(), e.Try.Moves() == 0
	return []activity.Command{
		{ID: "drill.start-over", Icon: "retry", Do: e.Restart, Disabled: fresh, Main: verdict == endings.Slipped},
		{ID: "endings.take-back", Icon: "undo", Key: "Undo", Do: e.Undo, Disabled: fresh},
		{ID: "practice.analyse", Icon: "analyse", Do: e.analyse, Disabled: verdict == endings.Open},
		{ID: "endings.next", Icon: "next", Key: "n", Do: e.next, Once: true, Main: verdict == endings.Done},
	}
}

func (e *Ending) Move(move chess.Move) (*chess.Node, error) {
	if move == chess.NullMove {
		return nil, activity.ErrNoPassing
	}
	e.env.Engine.Retry()
	return e.tell(e.Try.Play(move))
}

// tell announces a move that has been made, and what has come of it.
func (e *Ending) tell(node *chess.Node, err error) (*chess.Node, error) {
	if err != nil {
		return nil, err
	}
	e.env.Voice.Moved(node)
	verdict := e.Try.Verdict()
	if verdict == endings.Done && !e.undone {
		solving.Of(e.env).Add(solving.Attempt{At: e.env.Time.Now(), Way: solving.Ending, Puzzle: e.Try.ID, Result: solving.Solved})
	}
	if verdict != endings.Open {
		e.env.Voice.Sound(voice.SoundEnd)
		e.env.Voice.Say(e.Status(), e.Caption())
	}
	return node, nil
}

// Undo takes back the last move or, after a slip, all from the one that let it slip.
func (e *Ending) Undo() {
	number := e.Try.Moves()
	if number == 0 {
		return
	}
	if e.Try.Verdict() == endings.Slipped {
		number = e.Try.Slip()
	}
	e.Try.TakeBack(number)
	e.undone = number > 1 // going back to the start is starting over
	e.hand.Reset()
	e.env.Voice.Say(msg.New("endings.taken-back", "number", number))
}

// Restart sets the position up again.
func (e *Ending) Restart() {
	e.Try, e.undone = endings.NewTry(e.Try.Ending), false
	e.hand.Reset()
	e.env.Voice.Say(e.Status())
}

func (e *Ending) next() { Start(e.env, endings.All[(endings.Index(e.Try.ID)+1)%len(endings.All)].ID) }

func (e *Ending) analyse() { e.env.Open(session.New(e.Try.Game.Clone()), activity.Analysis) }

func (e *Ending) Settle(tasks *task.Set) {
	node, access := e.Try.Game.End(), board.Locked
	switch {
	case e.Try.Verdict() != endings.Open:
	case !e.Try.Answering():
		access = board.Move
	case e.env.Engine.Failure() == nil:
		e.opponent.think(tasks, node, func(move chess.Move, score int) {
			_, err := e.tell(e.Try.Answer(move, score))
			e.env.Voice.Fail(err)
		})
	}
	e.hand.Show(node.Position(), access)
}

func (e *Ending) Save(d *store.Document) {
	d.Set("ending", e.Try.ID)
	d.SetBool("undone", e.undone)
	e.Try.Save(d)
}

func (e *Ending) Leave() {}
