package practice

import (
	"errors"
	"slices"
	"strconv"

	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/puzzlebank"
	"github.com/tabiya/tabiya/wasm/internal/puzzles"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/solving"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// A course is one way to come by puzzles.
type course interface {
	// choose gives the problem to ask now. The history has been read.
	choose() (*problem, error)
	// next leaves that problem behind. It gives a wish if what follows is another course.
	next() *store.Document
	// round is the one that attempts belong to.
	round() string
	title() msg.Message
	caption() msg.Message
	// save writes what courseFor needs, given the problem on the board, which may be nil.
	save(*store.Document, *problem)
}

// courseFor reads a wish or a snapshot.
func courseFor(env *activity.Env, d *store.Document) (solving.Way, course) {
	theme := puzzles.Theme(d.Get("theme"))
	switch {
	case d.Get("set") != "":
		return solving.OwnSet, openSet(env, d)
	case d.Get("day") != "":
		return solving.Daily, daily{env, d.Get("day")}
	case slices.Contains(puzzles.Themes[:], theme):
		return solving.ByTheme, themed{env, theme}
	}
	return solving.Rated, rated{env}
}

// rated follows the player's rating, and never repeats a puzzle.
type rated struct{ env *activity.Env }

// ease puts puzzles a little below the rating, since solving most of them keeps people going.
const ease = 50

func (r rated) choose() (*problem, error) {
	history := solving.Of(r.env)
	// Only an attempt changes the seed, so leaving and coming back gives the same puzzle.
	seed := ""
	if tried := history.Round(solving.Rated, ""); tried != nil {
		seed = tried[len(tried)-1].String()
	}
	return chosen(puzzlebank.Of(r.env).Near(history.Rating().Points()-ease, seed, func(row *puzzles.Row) bool { return !history.Seen(row.ID) }))
}

func (rated) next() *store.Document { return nil }
func (rated) round() string         { return "" }
func (rated) title() msg.Message    { return msg.New("practice.rated") }

func (r rated) caption() msg.Message {
	if history := solving.Of(r.env); history.Loaded && len(history.Steps()) == 0 {
		return msg.New("practice.welcome")
	}
	return msg.Message{}
}

func (rated) save(d *store.Document, p *problem) { p.save(d) }

// themed keeps to one theme, and repeats a puzzle only once all have been seen.
type themed struct {
	env   *activity.Env
	theme puzzles.Theme
}

func (t themed) choose() (*problem, error) {
	history, bank := solving.Of(t.env), puzzlebank.Of(t.env)
	rating, seed := history.Rating().Points()-ease, strconv.Itoa(t.env.Time.Random())
	p, err := bank.Near(rating, seed, func(row *puzzles.Row) bool { return row.Has(t.theme) && !history.Seen(row.ID) })
	if errors.Is(err, puzzlebank.ErrNoneLeft) {
		p, err = bank.Near(rating, seed, func(row *puzzles.Row) bool { return row.Has(t.theme) })
	}
	return chosen(p, err)
}

func (themed) next() *store.Document { return nil }
func (themed) round() string         { return "" }
func (t themed) title() msg.Message  { return ThemeName(t.theme) }

func (t themed) caption() msg.Message {
	score := solving.Of(t.env).ThemeScore(t.theme)
	return msg.New("practice.theme-caption", "solved", score.Solved, "tried", score.Tried)
}

func (t themed) save(d *store.Document, p *problem) {
	d.Set("theme", string(t.theme))
	p.save(d)
}

// daily has one puzzle, and then leads to the rated ones.
type daily struct {
	env *activity.Env
	day string
}

func (d daily) choose() (*problem, error) { return chosen(puzzlebank.Of(d.env).Daily(d.day)) }
func (daily) next() *store.Document       { return RatedWish() }
func (d daily) round() string             { return d.day }
func (daily) title() msg.Message          { return msg.New("practice.daily") }

func (d daily) caption() msg.Message {
	return msg.New("practice.daily-caption", "date", session.Date(d.day), "streak", solving.Of(d.env).Streak(d.day))
}

func (d daily) save(saved *store.Document, p *problem) {
	saved.Set("day", d.day)
	p.save(saved)
}
