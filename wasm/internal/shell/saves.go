package shell

import (
	"cmp"
	"time"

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

// ParkedID, ForgetParked and Replace implement archive.Board.
func (s *Shell) ParkedID() string               { return s.saves.ParkedID() }
func (s *Shell) ForgetParked()                  { s.saves.Forget() }
func (s *Shell) Replace(later *session.Session) { s.stage.replace(later) }

// attach opens the stores under the storage key, and reads the settings.
func (s *saves) attach() {
	var lasting, tab store.Storage
	key := s.env.Options.StorageKey
	if key != "" {
		lasting, tab = s.platform.Storage()
	}
	s.lasting, s.Tab = store.New(lasting, key), store.New(tab, key)
	s.lasting.Trouble = s.report
	s.env.Settings.Open(s.lasting)
	s.env.Services = nil
	if s.Archive != nil {
		s.Archive.Attach()
	}
}

const settingsTopic voice.Topic = "settings"

// reportSettings offers a way out of settings that cannot be read.
func (s *saves) reportSettings() {
	s.env.Voice.Withdraw(settingsTopic)
	if problem := s.env.Settings.Problem(); !problem.Empty() {
		s.env.Voice.Post(voice.Notice{Topic: settingsTopic, Text: problem, Error: true, Remedy: msg.New("storage.reset"), Mend: s.env.Settings.Reset})
	}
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
func (s *saves) move() {
	s.stage.Save()
	s.attach()
	s.reportSettings()
	open := s.env.Session()
	open.Filing, open.Unsaved = session.Filing{Kept: open.Kept, Origin: open.Origin}, true
	if open.Kept || s.stage.markup.loading {
		return
	}
	// The board must not be saved over what it finds.
	started := s.started
	s.started = false
	restored := s.restoreSnapshot("")
	s.started = started
	s.restoreLatest(restored, func(_ bool, problem msg.Message) { s.stage.markup.report([]msg.Message{problem}) })
}

// catchUp comes before the activity settles, since it may change the game.
func (s *saves) catchUp(tasks *task.Set) {
	if s.Archive != nil {
		s.Archive.Settle(tasks)
	}
	if s.env.Settings.Problem().Empty() {
		s.env.Voice.Withdraw(settingsTopic)
	}
}

// costlyDelay is long enough for a frame to be drawn.
const costlyDelay = 100 * time.Millisecond

type writing struct{ *session.Session }

// settle saves, unless that must wait for a frame. Hiding the tab or leaving the game does not wait.
func (s *saves) settle(tasks *task.Set) {
	open := s.env.Session()
	if !open.Costly() || s.env.Time.Hidden() {
		s.save()
		return
	}
	s.env.After(tasks, writing{open}, costlyDelay, func() { open.PGN() })
}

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
	d.Set("orientation-behind", st.behind.String())
	st.markup.opener.SavePlace(d)
	st.saveUnfinished(d)
	st.activity.Save(d)
	return d
}

// restoreSnapshot brings back the element's snapshot, or else the tab's.
func (s *saves) restoreSnapshot(remembered string) (restored bool) {
	snapshot := s.Find(remembered, &s.env.Options)
	if snapshot != nil {
		s.openSnapshot(snapshot)
	}
	return snapshot != nil
}

// restoreLatest brings a restored game up to date, or else opens the one that was
// last in hand in any tab. It also says if a saved game is unreadable.
func (s *saves) restoreLatest(restored bool, done func(restored bool, problem msg.Message)) {
	if s.Archive == nil || s.env.Options.StorageKey == "" {
		done(restored, msg.Message{})
		return
	}
	s.Archive.Refresh()
	kind, standIn := s.stage.program.kind(activity.Mode(s.env.Options.Mode)), s.env.Session()
	s.Archive.Latest(kind.Plays, func(latest *session.Session, err error) {
		untouched := !restored && s.env.Session() == standIn && !standIn.Kept
		wanted := latest != nil && untouched && !kind.Fixed && (!kind.Plays || latest.InProgress())
		if wanted {
			s.stage.Open(latest, kind.Mode)
			s.env.FacePerson()
		}
		var problem msg.Message
		if err != nil {
			problem = msg.New("storage.game-unreadable", "cause", cause.Of(err))
		}
		done(wanted || !untouched, problem)
	})
}

func (s *saves) openSnapshot(snapshot *keeper.Snapshot) {
	fields, st := snapshot.Fields, s.stage
	st.restoreUnfinished(fields)
	st.open(snapshot.Session, activity.Mode(fields.Get("mode")), fields)
	s.Restored(snapshot)
	st.markup.opener.RestorePlace(fields)
	st.markup.loading = fields.Bool("loading")
	st.orientation, _ = fields.Side("orientation")
	st.behind = st.orientation
	if behind, named := fields.Side("orientation-behind"); named {
		st.behind = behind
	}
}
