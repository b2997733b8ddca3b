package activity

import (
	"cmp"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/board"
	"github.com/tabiya/tabiya/wasm/internal/cause"
	"github.com/tabiya/tabiya/wasm/internal/engine"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/network"
	"github.com/tabiya/tabiya/wasm/internal/options"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/settings"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/task"
	"github.com/tabiya/tabiya/wasm/internal/voice"
)

// An Env is all that an activity can reach.
type Env struct {
	Stage
	Time     Time
	Voice    *voice.Voice
	Dialogs  Dialogs
	Options  options.Options
	Settings settings.Settings
	// Words is the language that the board is shown in. Only views, and searches of what they show, need it.
	Words    *msg.Catalog
	Opener   Opener
	Loader   Loader
	Services Services

	Compression Compression

	// The small program has none of these.
	Archive  Archive
	Engine   Engine
	Openings Openings
	Friends  Friends

	// The trainer alone has this. It calls back as an action.
	Network network.Network
}

// The Stage holds the session and the activity.
type Stage interface {
	Session() *session.Session
	Kind() *Kind
	Scene() Scene
	Status() msg.Message

	// Open puts another game on the board. The one before is set aside.
	Open(*session.Session, Mode)
	// Begin opens a new game to play, from which there is no way back to the last.
	Begin(*session.Session)
	// Switch puts the open game to another use, or says why not. A position that
	// has been set up goes along as a new game.
	Switch(Mode)
	// Lead starts an activity with a wish, which has the fields that it would save, such
	// as a puzzle's theme. The open game stays. It may be the mode that the board is in.
	Lead(mode Mode, wish *store.Document)
	// Save stops the open game's clock and jobs, and saves it.
	Save()
	// SetAside is Save, and keeps the way back to a game in progress.
	SetAside()
	// WayBack returns to the game that was set aside. It is nil if there is none.
	WayBack() func()

	// GoTo shows a position of the open game, if the scene is browsable.
	GoTo(*chess.Node)
	Orientation() chess.Color
	// Face puts side at the bottom.
	Face(side chess.Color)
}

// Time is the clock and the dice.
type Time interface {
	// Now is the time since 1970.
	Now() time.Duration
	// Today is the local date in PGN's form, "2026.12.25".
	Today() string
	// Random returns a number from 1 to 2³¹ − 1.
	Random() int
	// Hidden reports whether the tab is out of sight, where timers may be a minute late.
	Hidden() bool
	// After runs an action later. It is for tasks; see [Env.After].
	After(d time.Duration, action func()) (cancel func())
}

// An Opener puts files on the board. Package opener has the rest of it.
type Opener interface {
	// Place is where the open game lies in its file. One that is on its own is the first of one.
	Place() (index, games int)
	// Turning reports whether the game being opened is from the same file as the last.
	Turning() bool
	// Turn opens another of that file's games, and ShowList the dialog that lists them.
	Turn(index int)
	ShowList()
	// Collect gives them all, now or as a later action.
	Collect(done func(session.Collected))
}

// A Loader reaches the rest of the bundle. It calls back later, as an action.
type Loader interface {
	// Fetch gets one of the bundle's files, such as "puzzles/1200.csv".
	Fetch(name string, done func([]byte, error))
	// MoveUp hands the board, by its snapshot, to the largest program.
	MoveUp(failed func())
}

// Compression is raw deflate. It calls done later, as an action.
type Compression interface {
	Deflate(data string, done func(deflated string, err error))
	// Inflate gives up on more than limit bytes.
	Inflate(deflated string, limit int, done func(data string, err error))
}

// An Archive is the board's way into the library. Package archive has the rest of it.
type Archive interface {
	// Standby reports whether the game in play must stand still here, since it is
	// not this tab's to run. Why is empty for the moment that it takes to find out.
	Standby() (why msg.Message, standing bool)
	// TakeOver has this tab run it, and any other stand by.
	TakeOver()
	// Refile deletes the open game's record, and saves it under filing instead.
	Refile(filing session.Filing)
	// Recall brings back the notes on the open game, if it is from a file and has been worked on before.
	Recall()
}

// Friends is the board's way to a live game. Package live has the rest of it.
type Friends interface {
	// Command sets one up. It is not offered on a page that has no relay.
	Command() (command Command, offered bool)
	// Answer takes up the invitation in the page's address, if there is one for this board.
	Answer(fragment string)
}

// An Engine searches positions.
type Engine interface {
	// Search runs a query, and done as an action. It is for tasks.
	Search(query engine.Query, done func(engine.Answer)) (cancel func())
	// Ask sees a query through for the host page, whatever becomes of the game.
	Ask(query engine.Query, done func(engine.Answer, error))
	// Failure says why the engine cannot run. Nothing should search until Retry.
	Failure() error
	Retry()
	// Cores is how many searches the device can run at once.
	Cores() int
}

// Openings names openings, once their table has come.
type Openings interface {
	// Want keeps the table on its way.
	Want(*task.Set)
	Name(*chess.Node) string
	// Awaited reports whether the table may still come.
	Awaited() bool
	// Has reports whether the table names that very position.
	Has(*chess.Node) bool
}

// NewMover returns a hand over the position shown, which gives its moves to play.
func (env *Env) NewMover(play func(chess.Move) (*chess.Node, error)) *board.Mover {
	return board.NewMover(env.Session().Cursor.Position(), env.Voice, &env.Settings, func(move chess.Move) error {
		if !env.Voice.Host.Allows(env.Scene().Node.Position(), move) {
			return board.ErrVetoed
		}
		_, err := play(move)
		return err
	})
}

// After runs action once key has been kept for d.
func (env *Env) After(tasks *task.Set, key any, d time.Duration, action func()) {
	tasks.Keep(key, func() func() { return env.Time.After(d, action) })
}

// NoteHelp is for a look at the engine or the explorer, which is harmless until both sides have moved.
func (env *Env) NoteHelp() {
	m := match.Of(env.Session())
	if !m.Begun() {
		return
	}
	if m.Counts() && env.Options.Standalone {
		env.Voice.Inform(msg.New("rating.forfeited"))
	}
	m.Unrate()
}

// Bare reports whether the board is shown alone.
func (env *Env) Bare() bool { return env.Options.Bare || env.Kind().Bare }

// StartingPosition is where a new game in the board's own variant begins.
func (env *Env) StartingPosition() chess.Position {
	return env.Options.StartingPosition(env.Options.Terms.Chess960, env.Time.Random)
}

// OpenBlank opens a game with no moves.
func (env *Env) OpenBlank(mode Mode) {
	env.Open(session.New(chess.NewGame(env.StartingPosition())), mode)
}

// FacePerson turns the board to whoever is going to move its pieces.
func (env *Env) FacePerson() { env.Face(env.Options.Facing(env.Scene().Facing)) }

// Flip turns the board round.
func (env *Env) Flip() {
	env.Face(env.Orientation().Other())
	env.Voice.Say(msg.New("said.flipped", "side", env.Orientation()))
}

// FlipCommand offers Flip.
func (env *Env) FlipCommand() Command { return Command{ID: "board.flip", Icon: "flip", Do: env.Flip} }

// Refuse says why something did not open, unless err is nil: in the dialog, if one is open.
func (env *Env) Refuse(err error) {
	switch {
	case err == nil:
	case env.Dialogs.Current() != nil:
		env.Dialogs.Problem = msg.Sentence(cause.Of(err))
	default:
		env.Voice.Fail(msg.NewError("open.refused", "cause", cause.Of(err)))
	}
}

// Pieces is the set to show: the person's choice, or else the host page's, which may be the address of a folder.
func (env *Env) Pieces() string {
	return cmp.Or(env.Settings.Pieces, env.Options.Pieces, settings.PieceSets[0])
}
