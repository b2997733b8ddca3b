// Package settings is what a person has chosen, remembered from visit to visit.
package settings

import (
	"cmp"
	"slices"

	"github.com/tabiya/tabiya/wasm/internal/cause"
	"github.com/tabiya/tabiya/wasm/internal/language"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

const key = "settings"

// The values that Theme, Board and Pieces can take, default first.
var (
	Themes    = []string{"auto", "light", "dark"}
	Boards    = []string{"wood", "green", "blue", "slate", "plum"}
	PieceSets = []string{"classic", "modern", "storybook"}
)

// Settings is read directly, and changed through Adjust.
type Settings struct {
	Theme, Board string
	// Pieces is empty while the choice is left to the host page.
	Pieces string
	// Language is a tag, or empty while the choice is left to the browser or the host page.
	Language string
	// Notation is one of language.Notations.
	Notation string

	Sound, Coordinates, MoveHints bool
	AutoQueen, ClaimByHand        bool
	// MoveAtOnce and PlayToMate keep the computer from taking its time, and from resigning.
	MoveAtOnce, PlayToMate bool
	// Evaluate runs the engine on the analysis board.
	Evaluate bool
	// People shows there what players of PeopleRating would do.
	People       bool
	PeopleRating int
	// ExplorerRating is in the band that the explorer shows. It is zero for the player's own.
	ExplorerRating int
	// Coach stops a blunder against the computer.
	Coach bool

	// Name is what a friend sees in a live game.
	Name string

	// Choice is the last game set up in the new-game panel, if Chosen.
	Choice match.Terms
	Chosen bool

	storage *store.Store
	// unreadable says why the stored settings cannot be read, if they cannot.
	unreadable error
}

// Open reads the settings in storage. If they are unreadable, the defaults stand in.
func (s *Settings) Open(storage *store.Store) {
	*s = Settings{Theme: Themes[0], Board: Boards[0], Notation: language.Notations[0], Sound: true, Coordinates: true, MoveHints: true, Evaluate: true, PeopleRating: 1200, storage: storage}
	s.Reload()
}

// Reload reads them again.
func (s *Settings) Reload() { s.load() }

// Adjust changes the settings and remembers them. It starts from those stored,
// which another tab may have changed, and leaves unreadable ones as they are.
func (s *Settings) Adjust(change func()) {
	stored := s.load()
	before := s.document()
	change()
	if s.unreadable == nil {
		d := s.document()
		d.Merge(stored.Without(before).Without(d)) // what a later release has added
		_ = s.storage.Save(key, d.Encode())        // the store reports its own failures
	}
}

// Problem says so if changes are not being remembered.
func (s *Settings) Problem() msg.Message {
	if s.unreadable == nil {
		return msg.Message{}
	}
	return msg.New("storage.settings-unreadable", "cause", cause.Of(s.unreadable))
}

// Reset replaces stored settings that cannot be read with those in use.
func (s *Settings) Reset() {
	s.storage.Delete(key)
	s.Adjust(func() {})
}

type toggle struct {
	name string
	on   *bool
}

func (s *Settings) toggles() []toggle {
	return []toggle{
		{"sound", &s.Sound}, {"coordinates", &s.Coordinates}, {"move-hints", &s.MoveHints},
		{"auto-queen", &s.AutoQueen}, {"claim-by-hand", &s.ClaimByHand}, {"evaluate", &s.Evaluate},
		{"move-at-once", &s.MoveAtOnce}, {"play-to-mate", &s.PlayToMate},
		{"people", &s.People}, {"coach", &s.Coach},
	}
}

func (s *Settings) document() *store.Document {
	d := &store.Document{}
	d.Set("theme", s.Theme)
	d.Set("board", s.Board)
	d.Set("pieces", s.Pieces)
	d.Set("language", s.Language)
	d.Set("notation", s.Notation)
	d.Set("name", s.Name)
	for _, setting := range s.toggles() {
		d.SetBool(setting.name, *setting.on)
	}
	d.SetInt("people-rating", s.PeopleRating)
	d.SetInt("explorer-rating", s.ExplorerRating)
	if s.Chosen {
		s.Choice.WriteTo(d)
	}
	return d
}

// load returns what is stored, which is empty if nothing readable is.
func (s *Settings) load() *store.Document {
	d, err := s.storage.Load(key)
	s.unreadable = err
	if d == nil {
		return &store.Document{}
	}
	if slices.Contains(Themes, d.Get("theme")) {
		s.Theme = d.Get("theme")
	}
	if slices.Contains(Boards, d.Get("board")) {
		s.Board = d.Get("board")
	}
	if slices.Contains(language.Notations, d.Get("notation")) {
		s.Notation = d.Get("notation")
	}
	if pieces := d.Get("pieces"); pieces == "" || slices.Contains(PieceSets, pieces) {
		s.Pieces = pieces
	}
	for _, setting := range s.toggles() {
		if d.Get(setting.name) != "" {
			*setting.on = d.Bool(setting.name)
		}
	}
	s.PeopleRating = cmp.Or(d.Int("people-rating"), s.PeopleRating)
	s.Language = d.Get("language")
	s.Name, s.ExplorerRating = d.Get("name"), d.Int("explorer-rating")
	s.Choice, s.Chosen = match.ReadTerms(d)
	return d
}
