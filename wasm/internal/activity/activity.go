// Package activity is what the shell asks of the one thing that a board is doing,
// and what it lends in return. Each activity is a package below this one. None
// imports the shell or another activity.
package activity

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// An Activity is one use of the board. It has one session for its whole life.
type Activity interface {
	Scene() Scene
	// Status is the state of things in a sentence.
	Status() msg.Message
	Commands() []Command

	// Move plays a move in the position shown, for whichever side is to move.
	Move(chess.Move) (*chess.Node, error)
	// Undo and Restart are the element's undo and newGame.
	Undo()
	Restart()

	// Settle follows every action. It draws the consequences, and names the
	// searches and timers that should be running. Nothing else starts any.
	Settle(*task.Set)
	// Save adds to the tab's snapshot what Kind.Open needs to go on after a reload.
	Save(*store.Document)
	// Leave comes before the activity or its game goes off the board.
	Leave()
}

// Passive gives an activity nothing to save and nothing to do on leaving.
type Passive struct{}

func (Passive) Save(*store.Document) {}
func (Passive) Leave()               {}

// A Mode names a kind of activity, in the element's attribute and in snapshots.
// An activity uses another's only to send the person there.
type Mode string

// The modes that one activity leads to from another.
const (
	Play     Mode = "play"
	Analysis Mode = "analysis"
	Viewer   Mode = "viewer"
	Editor   Mode = "editor"
	Puzzle   Mode = "puzzle"
	Diagram  Mode = "diagram"
	Retry    Mode = "retry"
	Games    Mode = "games"

	// The trainer alone has these.
	Puzzles  Mode = "puzzles"
	Explorer Mode = "explorer"
	Progress Mode = "progress"
	Bring    Mode = "bring"
)

// A Kind is all that the shell knows of an activity before it starts.
type Kind struct {
	Mode Mode
	// Open starts the activity on env's session. A kind that is Within another
	// returns nil if it has nothing to work on.
	Open func(env *Env, from Start) Activity
	// Blank, unless nil, sets up a board that has nothing to show. The default is an empty game.
	Blank func(*Env)
	// Address, unless empty, names its place in the page's address and navigation. Of
	// several kinds with one address, it leads to the first.
	Address string
	// Place, if it has an ID, is the entry in the menu that leads here.
	Place Command

	// Fixed shows what the host page chose and no more: nothing else opens, and nothing is kept.
	Fixed bool
	// Salvages shows the legal part of a damaged game in the markup.
	Salvages bool
	// Bare has no controls.
	Bare bool
	// Plays goes on with games in progress.
	Plays bool
	// Poses sets the open game's main line as a puzzle, and so keeps its moves out of sight.
	Poses bool
	// Helps lets a person try out the open game's moves, which a live game does not allow.
	Helps bool
	// Arranges takes positions that are not legal. Its scene has an Arranger.
	Arranges bool
	// Within, unless empty, is the mode that this is a passing part of. The
	// attribute cannot ask for it, and a game that is loaded opens in that mode.
	Within Mode
}

// HidesGame reports whether the open game waits out of sight, as it does behind My games or a puzzle.
func (k *Kind) HidesGame() bool { return k.Within == Play }

// Start is where an activity comes from.
type Start struct {
	// Saved holds what Save wrote, after a reload, or the wish that was given to Lead. It is otherwise empty.
	Saved *store.Document
	// Before is the session that was on the board, which may be the same one.
	Before *session.Session
	// Previous is the activity that was, or nil.
	Previous Activity
}

// A Command is something that a person can ask for.
type Command struct {
	// ID finds the command, and is the id of its label.
	ID   string
	Icon string
	Do   func()
	// Key, unless empty, runs it from the keyboard.
	Key      string
	Disabled bool
	// Main marks the likely next step.
	Main bool
	// Once keeps a double click from running it twice.
	Once bool
	// Toggle marks a button that stays down while it is On.
	Toggle, On bool
	// Aside keeps it out of the row of tools, for the activity's view to place.
	Aside bool
	// Sequel marks a way to go on from a game's end, which the view sets beside the result.
	Sequel bool
	// Menu lists it in the menu.
	Menu bool
}

// ErrNoHelp refuses help with a live game.
var ErrNoHelp = msg.NewError("live.no-help")

// A Job is a part of a session that works in the background, whatever the activity.
type Job interface {
	Settle(*Env, *task.Set)
	// Stop halts it, and keeps what it has found. Whoever waits for it hears why,
	// or that it was cancelled.
	Stop(why error)
}

// StopJobs halts all the jobs of s.
func StopJobs(s *session.Session, why error) {
	for _, part := range s.Parts() {
		if job, ok := part.(Job); ok {
			job.Stop(why)
		}
	}
}
