package shell

import (
	"cmp"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/cause"
	"github.com/tabiya/tabiya/wasm/internal/keeper"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/task"
	"github.com/tabiya/tabiya/wasm/internal/voice"
)

// saves joins the board to its keeper and to the browser's storage.
type saves struct {
	keeper.Keeper
	env      *activity.Env
	stage    *stage
	platform Platform
	lasting  *store.Store
	// started is set once the board has something worth saving over what is stored.
	started bool
}

// Storage is the store that outlasts the tab, under the board's present key.
func (s *Shell) Storage() *store.Store { return s.saves.lasting }

// Deleted says that a past game is gone, so that there is no way back to it.
func (s *Shell) Deleted(id string) { s.saves.ForgetID(id) }

// attach opens the stores under the storage key, and reads the settings.
func (s *saves) attach() (problem msg.Message) {
	var lasting, tab store.Storage
	key := s.env.Options.StorageKey
	if key != "" {
		lasting, tab = s.platform.Storage()
	}
	s.lasting, s.Tab = store.New(lasting, key), store.New(tab, key)
	s.lasting.Trouble = s.report
	if err := s.env.Settings.Open(s.lasting); err != nil {
		return msg.New("storage.settings-unreadable", "cause", cause.Of(err))
	}
	return msg.Message{}
}

func (s *saves) report(err error) {
	if err == nil {
		s.env.Voice.Withdraw(voice.Storage)
		return
	}
	s.env.Voice.Post(voice.Notice{Topic: voice.Storage, Text: msg.New("storage.failing", "cause", cause.Of(err)), Error: true})
}

// move goes to another storage key. A game that has been touched goes along; an
// untouched board gives way to what was saved there.
func (s *saves) move() (problems []msg.Message) {
	s.stage.Save()
	problems = append(problems, s.attach())
	open := s.env.Session()
	open.Filing, open.Unsaved = session.Filing{Kept: open.Kept, Origin: open.Origin}, true
	if open.Kept || s.stage.markup.loading {
		return problems
	}
	// Until the search is over, the board must not be saved over what it finds.
	started := s.started
	s.started = false
	_, unreadable := s.restore("")
	s.started = started
	return append(problems, unreadable)
}

func (s *saves) settle(*task.Set) { s.save() }

func (s *saves) save() {
	if s.started {
		s.Save(s.env.Session(), s.look(), s.env.Time.Now())
	}
}

// look is how the open game is being looked at.
func (s *saves) look() *store.Document {
	d, st := &store.Document{}, s.stage
	d.Set("markup", s.env.Options.Markup)
	d.SetBool("loading", st.markup.loading)
	d.Set("mode", string(cmp.Or(st.markup.mode, st.kind.Mode)))
	d.Set("orientation", st.orientation.String())
	st.activity.Save(d)
	return d
}

// restore brings back the element's snapshot, or else the tab's, or else the game
// that was last in hand in any tab. It also says if a saved game is unreadable.
func (s *saves) restore(remembered string) (restored bool, problem msg.Message) {
	if snapshot := s.Find(remembered, &s.env.Options); snapshot != nil {
		s.openSnapshot(snapshot)
		restored = true
	}
	if s.Archive == nil {
		return restored, problem
	}
	kind := s.stage.program.kind(activity.Mode(s.env.Options.Mode))
	latest, err := s.Archive.Latest(s.env.Options.Origin, kind.Plays)
	if !restored && latest != nil && !kind.Fixed && (!kind.Plays || latest.InProgress()) {
		s.stage.Open(latest, kind.Mode)
		s.env.FacePerson()
		restored = true
	}
	if err != nil {
		problem = msg.New("storage.game-unreadable", "cause", cause.Of(err))
	}
	return restored, problem
}

func (s *saves) openSnapshot(snapshot *keeper.Snapshot) {
	fields, st := snapshot.Fields, s.stage
	st.open(snapshot.Session, activity.Mode(fields.Get("mode")), fields)
	s.Restored(snapshot)
	st.markup.loading, st.orientation = fields.Bool("loading"), chess.White
	if fields.Get("orientation") == chess.Black.String() {
		st.orientation = chess.Black
	}
}
