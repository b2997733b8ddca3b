package shell

import (
	"cmp"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/cause"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/speech"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/voice"
)

// stage holds the open game and the activity. It implements activity.Stage.
type stage struct {
	env     *activity.Env
	program *Program
	saves   *saves
	markup  *markup
	entry   *Entry

	session     *session.Session
	kind        *activity.Kind
	activity    activity.Activity
	orientation chess.Color
	// behind is how the open game was facing when it went behind another place.
	behind chess.Color
	// unfinished, unless nil, is the last illegal setup that left the board.
	unfinished *chess.Setup
}

func (st *stage) Session() *session.Session { return st.session }
func (st *stage) Kind() *activity.Kind      { return st.kind }
func (st *stage) Scene() activity.Scene     { return st.activity.Scene() }
func (st *stage) Status() msg.Message       { return st.activity.Status() }
func (st *stage) Orientation() chess.Color  { return st.orientation }
func (st *stage) Face(side chess.Color)     { st.orientation = side }

func (st *stage) Open(s *session.Session, mode activity.Mode) { st.open(s, mode, &store.Document{}) }

func (st *stage) open(s *session.Session, mode activity.Mode, saved *store.Document) {
	st.withdrawNotices()
	before := cmp.Or(st.session, s)
	if st.session != nil {
		st.Save()
		st.keepSetup(s, mode)
		if s.ID == "" || s.ID != before.ID {
			st.saves.Park(before, st.env.Time.Now())
		}
	}
	st.saves.ForgetID(s.ID)
	s.Origin = cmp.Or(s.Origin, st.env.Options.Origin)
	st.session = s
	st.start(mode, activity.Start{Saved: saved, Before: before})
}

// replace puts a later state of the open game in its place, and keeps the person's place in it.
func (st *stage) replace(later *session.Session) {
	earlier, saved := st.session, &store.Document{}
	st.activity.Save(saved)
	activity.StopJobs(earlier, nil)
	st.session = later
	st.start(st.kind.Mode, activity.Start{Saved: saved, Before: later})
	if !earlier.AtEnd() {
		later.Follow(earlier.Route())
	}
}

// withdrawNotices removes those that were about the game that is going.
func (st *stage) withdrawNotices() {
	st.env.Voice.Withdraw(voice.Latest)
	st.env.Voice.Withdraw(voice.Content)
	st.env.Voice.Withdraw(voice.Reading)
	st.env.Voice.Withdraw(voice.Encoding)
	st.env.Voice.Withdraw(voice.Position)
	st.env.Voice.Withdraw(voice.Storage)
	st.saves.lasting.Remind()
	// A complaint about the markup outlasts the loading of the rest of it.
	if !st.markup.loading {
		st.env.Voice.Withdraw(voice.Markup)
	}
}

// start begins an activity on the open game. One that has nothing to work on
// gives way to the one that it is within.
func (st *stage) start(mode activity.Mode, from activity.Start) {
	st.env.Dialogs.Close()
	st.entry.Type("")
	wasHidden := st.kind != nil && st.kind.HidesGame()
	st.kind, st.session.Unsaved = st.program.kind(mode), true
	if st.kind.Helps && st.session.Bound() {
		st.kind = st.program.player()
	}
	switch {
	case !wasHidden:
		st.behind = st.orientation
	case !st.kind.HidesGame() && from.Before == st.session:
		st.orientation = st.behind
	}
	if st.kind.HidesGame() {
		activity.StopJobs(st.session, nil)
		st.env.Voice.Withdraw(voice.Latest) // it was about the game
	}
	from.Previous = st.activity
	st.activity = st.kind.Open(st.env, from)
	if st.activity == nil {
		st.start(st.kind.Within, from)
		return
	}
	st.offerUnfinished()
}

func (st *stage) Begin(s *session.Session) {
	st.Open(s, st.program.player().Mode)
	st.saves.Forget() // it is in the library
}

func (st *stage) Switch(mode activity.Mode) {
	if err := st.switchTo(mode); err != nil {
		st.env.Voice.Post(voice.Notice{Topic: voice.Position, Text: msg.Sentence(cause.Of(err)), Error: true})
	}
}

func (st *stage) switchTo(mode activity.Mode) error {
	scene := st.Scene()
	position, err := scene.Position()
	switch {
	case mode == st.kind.Mode:
		st.env.Dialogs.Close()
	case st.program.kind(mode).Helps && st.session.Bound():
		st.env.Dialogs.Close()
		return activity.ErrNoHelp
	case err != nil && st.program.kind(mode).Within != "": // it has no use for the position
		st.reuse(mode)
	case err != nil && st.program.kind(mode).Arranges:
		setup := scene.Arranger.Setup()
		st.reuse(mode)
		st.Scene().Arranger.Load(setup)
		st.unfinished = nil // it is still on the board
	case err != nil:
		st.env.Dialogs.Close()
		return msg.NewError("board.illegal-position", "cause", cause.Of(err))
	case scene.Node == nil && position != st.session.Cursor.Position():
		st.Open(session.New(chess.NewGame(position)), mode)
	default:
		st.reuse(mode)
	}
	return nil
}

// reuse keeps the open game, whatever the activity had on the board.
func (st *stage) reuse(mode activity.Mode) { st.Lead(mode, &store.Document{}) }

func (st *stage) Lead(mode activity.Mode, wish *store.Document) {
	st.activity.Leave()
	st.keepSetup(st.session, mode)
	st.start(mode, activity.Start{Saved: wish, Before: st.session})
}

func (st *stage) Save() {
	st.env.Dialogs.Commit()
	st.activity.Leave()
	activity.StopJobs(st.session, nil)
	st.saves.save()
}

func (st *stage) SetAside() {
	st.Save()
	st.saves.Park(st.session, st.env.Time.Now())
}

func (st *stage) WayBack() func() {
	if !st.saves.Parked() {
		return nil
	}
	return st.resume
}

func (st *stage) canResume() bool {
	return st.saves.Parked() && !st.Scene().Live || !st.kind.Plays && st.session.InProgress()
}

func (st *stage) resume() {
	play := st.program.player().Mode
	// What is on the board comes first, unless it was only looked at.
	if !st.kind.Plays && st.session.InProgress() && (st.session.Kept || !st.saves.Parked()) {
		st.reuse(play)
		return
	}
	if !st.saves.Parked() {
		return
	}
	s, err := st.saves.Unpark()
	if err != nil {
		st.env.Voice.Fail(err)
		return
	}
	st.Open(s, play)
	st.env.FacePerson()
	st.env.Voice.Say(msg.New("board.resumed"), st.Status())
}

func (st *stage) GoTo(node *chess.Node) {
	s, scene := st.session, st.Scene()
	if node == nil || node == s.Shown() || !scene.Browsable || !s.Holds(node) {
		return
	}
	s.Glimpse(nil)
	s.Cursor, st.entry.Refusal = node, msg.Message{}
	if scene.Mover != nil {
		scene.Mover.Reset()
	}
	st.env.Voice.Say(speech.Move(node), st.Scene().Remark, msg.Text(node.Comment))
}
