package app

import (
	"slices"

	"github.com/tabiya/tabiya/wasm/internal/store"
)

const settingsKey = "settings"

// The values that Settings.Theme and Settings.Board can take, default first.
var (
	Themes = []string{"auto", "light", "dark"}
	Boards = []string{"wood", "green", "blue", "slate", "plum"}
)

// Settings is what a person has chosen, remembered from visit to visit.
type Settings struct {
	Theme, Board string

	Sound, Coordinates, MoveHints bool
	AutoQueen, ClaimByHand        bool
	// Evaluate runs the engine on the analysis board.
	Evaluate bool

	// choice is the last game set up in the panel, if one was chosen.
	choice Pairing
	chosen bool
	// streak counts wins in a row at streakLevel, or losses if it is negative.
	streak      int
	streakLevel Level
}

func defaultSettings() Settings {
	return Settings{Theme: Themes[0], Board: Boards[0], Sound: true, Coordinates: true, MoveHints: true, Evaluate: true}
}

// Adjust changes the settings and remembers them. It starts from those stored,
// which another tab may have changed, and leaves unreadable ones as they are.
func (a *App) Adjust(change func(*Settings)) {
	err := a.loadSettings()
	change(&a.Settings)
	if err == nil {
		a.write(settingsKey, a.Settings.document())
	}
}

func (a *App) loadSettings() error {
	d, err := a.saves.lasting.Load(settingsKey)
	if d != nil {
		a.Settings.read(d)
	}
	return err
}

type settingsSwitch struct {
	name string
	on   *bool
}

func (s *Settings) switches() []settingsSwitch {
	return []settingsSwitch{
		{"sound", &s.Sound}, {"coordinates", &s.Coordinates}, {"move-hints", &s.MoveHints},
		{"auto-queen", &s.AutoQueen}, {"claim-by-hand", &s.ClaimByHand}, {"evaluate", &s.Evaluate},
	}
}

func (s *Settings) document() *store.Document {
	d := &store.Document{}
	d.Add("theme", s.Theme)
	d.Add("board", s.Board)
	for _, setting := range s.switches() {
		d.AddBool(setting.name, *setting.on)
	}
	d.AddInt("streak", s.streak)
	d.AddInt("streak-level", int(s.streakLevel))
	if s.chosen {
		s.choice.write(d)
	}
	return d
}

func (s *Settings) read(d *store.Document) {
	if slices.Contains(Themes, d.Get("theme")) {
		s.Theme = d.Get("theme")
	}
	if slices.Contains(Boards, d.Get("board")) {
		s.Board = d.Get("board")
	}
	for _, setting := range s.switches() {
		if d.Get(setting.name) != "" {
			*setting.on = d.Bool(setting.name)
		}
	}
	s.streak, s.streakLevel = d.Int("streak"), Level(d.Int("streak-level"))
	s.choice, s.chosen = readPairing(d)
}

// Theme is "auto", "light" or "dark". A person's choice outranks the attribute.
func (a *App) Theme() string {
	return pick(a.Settings.Theme == "auto", a.Options.theme, a.Settings.Theme)
}
