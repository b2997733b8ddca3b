// Package analysis is the activity of trying moves for both sides, in a tree
// with comments and arrows, beside the engine's lines and the game's review.
package analysis

import (
	"slices"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/board"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/newgame"
	"github.com/tabiya/tabiya/wasm/internal/reviewing"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/study"
	"github.com/tabiya/tabiya/wasm/internal/task"
	"github.com/tabiya/tabiya/wasm/internal/undo"
	"github.com/tabiya/tabiya/wasm/internal/variation"
)

// Kind is analysis, as the shell knows it. Explore may be nil.
func Kind(explore Explore) *activity.Kind {
	return &activity.Kind{
		Mode: activity.Analysis, Helps: true, Address: "analysis", Place: activity.Command{ID: "analysis.place", Icon: "analyse"},
		Open: func(env *activity.Env, from activity.Start) activity.Activity { return open(env, from, explore) },
	}
}

// Analysis is the analysis board.
type Analysis struct {
	Live   Live
	People People
	// Exploring shows the explorer's tab in place of the engine's lines.
	Exploring bool

	env     *activity.Env
	session *session.Session
	mover   *board.Mover
	history *undo.History
	explore Explore
	// pencil, unless nil, makes presses draw instead of moving pieces.
	pencil *board.Pencil
}

func open(env *activity.Env, from activity.Start, explore Explore) activity.Activity {
	a := &Analysis{env: env, session: env.Session(), history: undo.Of(env), Live: Live{env: env, Chance: evenChance}, People: People{env: env}}
	a.mover, a.explore = env.NewMover(a.Move), explore
	before, turned := from.Previous.(*Analysis) // to another chapter, say
	a.Exploring = from.Saved.Get("tab") == "explorer" || turned && before.Exploring
	return a
}

func (a *Analysis) Scene() activity.Scene {
	scene := activity.Reading(a.session, a.mover)
	scene.Mover = a.mover
	if a.session.Glimpsing() {
		return scene
	}
	scene.Sketch = a.sketch
	if a.pencil != nil {
		scene.Hand = a.pencil
	}
	// The review's arrows outrank the engine's best move, but not a threat that was asked for.
	own := a.session.Cursor.Shapes
	if len(scene.Shapes) == len(own) || a.Live.Threat {
		scene.Shapes = slices.Concat(own, a.Live.arrows())
	}
	return scene
}

func (a *Analysis) Status() msg.Message { return activity.ReadingStatus(a.session) }

// The commands that the view places itself.
const (
	ShowThreat = "analysis.threat"
	DrawArrows = "analysis.draw"
	ShowPeople = "analysis.people"
)

func (a *Analysis) Commands() []activity.Command {
	playOn := activity.Command{ID: "analysis.play-on", Icon: "play", Do: func() { newgame.FromHere(a.env) }}
	return slices.Concat([]activity.Command{playOn}, a.editCommands(), []activity.Command{
		{ID: "review.start", Icon: "review", Do: func() { reviewing.Start(a.env) }, Disabled: reviewing.Running(a.session)},
		{
			ID: ShowThreat, Icon: "threat", Key: "x", Do: a.Live.toggleThreat, Disabled: !a.Live.Threat && !a.Live.canShowThreat(),
			Toggle: true, On: a.Live.Threat, Aside: true,
		},
		{ID: ShowPeople, Icon: "person", Do: a.People.toggle, Toggle: true, On: a.People.On(), Aside: true},
		{ID: DrawArrows, Icon: "pencil", Do: a.togglePencil, Toggle: true, On: a.pencil != nil, Aside: true},
		study.Command(a.env),
	})
}

var errPassInCheck = msg.NewError("analysis.pass-in-check")

func (a *Analysis) Move(move chess.Move) (*chess.Node, error) {
	position := a.session.Cursor.Position()
	if move == chess.NullMove && position.InCheck() {
		return nil, errPassInCheck
	}
	return variation.Play(a.env, move)
}

// PlayLine puts the first plies of one of the engine's lines into the tree. From
// is where the line started when it was drawn.
func (a *Analysis) PlayLine(from *chess.Node, moves []chess.Move) {
	if from != a.session.Cursor {
		return
	}
	a.mover.Reset()
	for _, move := range moves {
		if _, err := a.Move(move); err != nil {
			a.env.Voice.Fail(err)
			return
		}
	}
}

// Undo removes a move that ends its line, and otherwise steps back.
func (a *Analysis) Undo() {
	a.mover.Reset()
	if a.session.Cursor.Next() == nil {
		variation.Remove(a.env)
	} else {
		a.env.GoTo(a.session.Cursor.Parent())
	}
}

func (a *Analysis) Restart() { a.env.OpenBlank(activity.Analysis) }
func (a *Analysis) Leave()   {}

func (a *Analysis) Save(d *store.Document) {
	if a.Exploring {
		d.Set("tab", "explorer")
	}
}

func (a *Analysis) Settle(tasks *task.Set) {
	a.env.NoteHelp()
	a.history.Watch()
	access := board.Move
	if a.session.Glimpsing() {
		access = board.Locked
	}
	a.mover.Show(a.session.Shown().Position(), access)
	a.People.settle(tasks)
	a.settleExplorer(tasks)
	a.Live.settle(tasks)
	a.env.Openings.Want(tasks)
}
