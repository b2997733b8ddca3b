package rating

import (
	"slices"
	"strconv"

	"github.com/tabiya/tabiya/wasm/internal/library"
)

// kind has a record for each game that counted, which is all in its summary.
const kind library.Kind = "rating"

// A Ledger is the player's rated games, as the library has them.
type Ledger struct {
	library *library.Library
	entries []library.Entry
	// steps are worked out when they are first asked for.
	steps    []Step
	followed bool
}

// Open returns a ledger that is empty until it is followed or added to.
func Open(lib *library.Library) *Ledger { return &Ledger{library: lib} }

// Follow reads the ledger, and then what other tabs and backups add to it. A second call does nothing.
func (l *Ledger) Follow() {
	if l.followed {
		return
	}
	l.followed = true
	l.read(func() {})
	l.library.Watch(func(keys []library.Key) {
		if slices.ContainsFunc(keys, func(key library.Key) bool { return key.Kind == kind }) {
			l.read(func() {})
		}
	})
}

func (l *Ledger) read(done func()) {
	l.library.List(kind, func(entries []library.Entry, err error) {
		if err == nil || len(entries) > len(l.entries) {
			l.entries, l.steps = entries, nil
		}
		done()
	})
}

// Steps lists the games, oldest first, with the rating after each.
func (l *Ledger) Steps() []Step {
	if l.steps == nil {
		var games []Game
		for _, entry := range l.entries {
			if game, ok := parseGame(entry.Summary); ok {
				games = append(games, game)
			}
		}
		l.steps = replay(games)
	}
	return l.steps
}

// Add records a game, and calls done with its step. A game is known by its seed,
// so it counts once however many tabs finish it.
func (l *Ledger) Add(seed int, game Game, done func(Step)) {
	file := l.library.File(library.Key{Kind: kind, ID: strconv.Itoa(seed)}, nil)
	file.Document.Set("summary", game.String())
	file.Save()
	l.read(func() {
		if step, counted := l.stepFor(game.String()); counted {
			done(step)
		}
	})
}

// StepOf is what the game with that seed did to the rating, if it counted.
func (l *Ledger) StepOf(seed int) (step Step, counted bool) {
	id := strconv.Itoa(seed)
	entry := slices.IndexFunc(l.entries, func(e library.Entry) bool { return e.ID == id })
	if entry < 0 {
		return Step{}, false
	}
	return l.stepFor(l.entries[entry].Summary)
}

func (l *Ledger) stepFor(game string) (step Step, counted bool) {
	for _, step := range slices.Backward(l.Steps()) {
		if step.String() == game {
			return step, true
		}
	}
	return Step{}, false
}

// Now is the rating after the last game, or what is assumed of a new player.
func (l *Ledger) Now() Rating {
	if len(l.Steps()) == 0 {
		return Unrated
	}
	return l.steps[len(l.steps)-1].Rating
}

// A Panel is the state of the dialog that shows the ledger.
type Panel struct{ Extra int }
