package shell

import (
	"cmp"

	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/cause"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/opener"
	"github.com/tabiya/tabiya/wasm/internal/options"
	"github.com/tabiya/tabiya/wasm/internal/voice"
)

// markup puts the element's attributes and text into effect. It implements opener.Target.
type markup struct {
	env    *activity.Env
	stage  *stage
	opener *opener.Opener
	// loading is set while the element's own src, text or fen is on its way.
	loading bool
	// mode, unless empty, is one that waits to take effect with it.
	mode activity.Mode
}

func (m *markup) Loading() (kind *activity.Kind, markup bool) {
	return m.stage.program.kind(cmp.Or(m.mode, m.stage.kind.Within, m.stage.kind.Mode)), m.loading
}

func (m *markup) Reading() activity.Mode {
	if m.stage.kind.Fixed {
		return m.stage.kind.Mode
	}
	return m.stage.program.Reads
}

// start brings back what was on the board or, failing that, shows what the attributes ask for.
func (m *markup) start(written Markup, snapshot string, ready func()) {
	env, saves, modes := m.env, m.stage.saves, m.stage.program.modes()
	var problems []msg.Message
	env.Options, problems = options.Default(modes).Read(written.Attributes, written.Text, modes)
	saves.attach()
	restored := saves.restoreSnapshot(snapshot)
	if !restored {
		m.showEmpty(m.stage.program.kind(activity.Mode(env.Options.Mode)))
	}
	saves.restoreLatest(restored, func(restored bool, unreadable msg.Message) {
		saves.reportSettings()
		m.report(append(problems, unreadable))
		m.fill(restored, snapshot == "", ready)
	})
}

// fill shows the markup's own content, unless what has been restored stands for it.
func (m *markup) fill(restored, reloaded bool, ready func()) {
	env, saves := m.env, m.stage.saves
	// Nothing is saved until there is something to come back to.
	begin := func() {
		saves.started = true
		ready()
	}
	content := env.Options.Content
	switch {
	case restored && reloaded && content.Src != "" && env.Kind().Poses && !m.loading:
		// A solver keeps their place in the file, which may have changed.
		index, games := m.opener.Place()
		if m.opener.SameFile = games > 1; !m.opener.SameFile {
			index = env.Options.Game
		}
		m.show(content, index, begin)
	case restored && !m.loading:
		begin()
	case !content.HasGames() && !m.stage.kind.Arranges:
		m.checkComplete()
		begin() // the empty game starts from the fen
	default:
		m.show(content, env.Options.Game, begin)
	}
	if !env.Voice.Failing() {
		env.Voice.Hush()
	}
}

func (m *markup) report(problems []msg.Message) {
	if text := msg.Join(problems...); !text.Empty() {
		m.env.Voice.Post(voice.Notice{Topic: voice.Markup, Text: text, Error: true})
	}
}

func (m *markup) configure(written Markup) {
	env, old := m.env, m.env.Options
	o, problems := old.Read(written.Attributes, written.Text, m.stage.program.modes())
	env.Options, env.Session().Unsaved = o, true
	env.Voice.Withdraw(voice.Markup)
	env.Voice.Withdraw(voice.Content)
	if o.Engine != old.Engine && env.Engine != nil {
		env.Engine.Retry()
	}
	if o.StorageKey != old.StorageKey {
		m.stage.saves.move()
	}
	// What the host page sets now outranks what the person chose before.
	if o.Theme != old.Theme && env.Settings.Theme != "auto" {
		env.Settings.Adjust(func() { env.Settings.Theme = "auto" })
	}
	if o.Pieces != old.Pieces && env.Settings.Pieces != "" {
		env.Settings.Adjust(func() { env.Settings.Pieces = "" })
	}
	if o.Languages != old.Languages && env.Settings.Language != "" && !o.Standalone {
		env.Settings.Adjust(func() { env.Settings.Language = "" })
	}
	if o.Terms != old.Terms && env.Settings.Chosen {
		env.Settings.Adjust(func() { env.Settings.Chosen = false })
	}
	m.report(problems)
	m.changeContent(&old)
	if o.Orientation != old.Orientation {
		env.FacePerson()
	}
}

// changeContent shows what the markup now holds, in the mode that it now asks for.
func (m *markup) changeContent(old *options.Options) {
	o := &m.env.Options
	if o.Renewals != old.Renewals {
		old.Content.FEN = ""
	}
	sameFile := o.Content == old.Content && o.Terms.Chess960 == old.Terms.Chess960
	kind := m.stage.program.kind(activity.Mode(o.Mode))
	// Other modes have refused an illegal fen, which a diagram takes.
	refused := o.Mode != old.Mode && kind.Fixed && kind.Arranges && o.Start == nil && o.Content.FEN != "" && !o.Content.HasGames()
	changed := !sameFile || refused || o.Game != old.Game
	if changed {
		m.opener.Abandon(nil)
	}
	if o.Mode != old.Mode {
		m.mode = activity.Mode(o.Mode)
	}
	_, games := m.opener.Place()
	switch {
	case changed && sameFile && games > 1 && !o.Content.HasGames():
		m.opener.Turn(o.Game) // in a file that a script has loaded
		m.showPly()
	case changed && o.Content == options.Content{}:
		kind, _ := m.Loading()
		m.loading = true
		m.showEmpty(kind)
		m.loading = false
	case changed:
		m.opener.SameFile = sameFile
		m.show(o.ContentSince(old.Content), o.Game, func() {})
	}
	if !m.loading {
		m.changeMode()
	}
	if !changed && !m.loading && o.Ply != old.Ply {
		m.env.GoTo(m.env.Session().At(o.Ply))
	}
	if !changed && o.Mode != old.Mode {
		m.env.Session().Origin = o.Origin
	}
}

// changeMode puts into effect the mode that was waiting for the markup to load.
func (m *markup) changeMode() {
	mode := m.mode
	if mode == "" {
		return
	}
	m.mode = ""
	if err := m.stage.switchTo(mode); err != nil {
		m.stage.reuse(mode)
		m.report([]msg.Message{msg.New("option.position-left", "cause", cause.Of(err))})
	}
}

func (m *markup) showEmpty(kind *activity.Kind) {
	if kind.Blank != nil {
		kind.Blank(m.env)
		return
	}
	m.env.OpenBlank(kind.Mode)
	m.env.FacePerson()
}

// show loads the game at index of the file at src, or else of the text, or else the fen.
func (m *markup) show(c options.Content, index int, done func()) {
	m.loading = true
	finish := func(err error) {
		m.loading, m.opener.SameFile, m.env.Session().Unsaved = false, false, true
		m.changeMode()
		if err == nil {
			m.showPly()
			m.checkComplete()
		} else if !opener.Abandoned(err) {
			m.complain(err)
		}
		done()
	}
	kind, _ := m.Loading()
	switch {
	case c.Src != "":
		m.opener.Fetch(c.Src, index, finish)
	case c.FEN != "" && m.env.Options.Start == nil && (c.Text != "" || !kind.Arranges):
		finish(nil) // reading the attributes has reported it
	case c.Text != "":
		m.opener.Load([]byte(m.env.Options.TextFromStart()), opener.Request{Index: index}, func(_ opener.Loaded, err error) { finish(err) })
	case c.FEN != "":
		finish(m.opener.Position(c.FEN, kind))
	default:
		finish(nil)
	}
}

func (m *markup) showPly() {
	if ply := m.env.Options.Ply; ply != options.NoPly {
		m.env.GoTo(m.env.Session().At(ply))
	}
}

// checkComplete says what the activity lacks, unless some other fault may be the cause.
func (m *markup) checkComplete() {
	if err := m.env.Scene().Lacks; err != nil && !m.env.Voice.Failing() {
		m.complain(err)
	}
}

func (m *markup) complain(err error) {
	m.env.Voice.Post(voice.Notice{Topic: voice.Content, Text: msg.Sentence(cause.Of(err)), Error: true})
}
