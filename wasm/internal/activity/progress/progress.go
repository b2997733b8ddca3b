// Package progress is the page that says what to work on, and how the player is getting on.
package progress

import (
	"slices"
	"time"

	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/archive"
	"github.com/tabiya/tabiya/wasm/internal/cards"
	"github.com/tabiya/tabiya/wasm/internal/cards/ownmistakes"
	"github.com/tabiya/tabiya/wasm/internal/digest"
	"github.com/tabiya/tabiya/wasm/internal/insight"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/solving"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// Kind is Progress, as the shell knows it. The open game waits behind it.
var Kind = activity.Kind{Mode: activity.Progress, Within: activity.Play, Address: "progress", Open: open}

// Periods are the days that the charts can go back, of which 0 is all of them.
var Periods = [...]int{30, 90, 365, 0}

// practiceLength is how many of the player's own positions one practice has.
const practiceLength = 10

// Progress is the page.
type Progress struct {
	activity.Sheet
	// Report is nil until the games have been listed. It is replaced, never changed.
	Report *Report
	Games  *digest.Collection
	// Days is one of the Periods.
	Days int
	// AllOpenings and AllMotifs show those tables whole.
	AllOpenings, AllMotifs bool

	env      *activity.Env
	practice practice
	// sources is what Report was made from.
	sources sources
}

var errNoBoard = msg.NewError("standin.no-board")

func open(env *activity.Env, from activity.Start) activity.Activity {
	p := &Progress{Sheet: activity.NewSheet(env, errNoBoard), Games: digest.Of(env), env: env}
	if days := from.Saved.Int("days"); slices.Contains(Periods[:], days) {
		p.Days = days
	}
	p.Games.Refresh()
	env.Voice.Say(p.Status())
	return p
}

func (*Progress) Status() msg.Message      { return msg.New("place.name.progress") }
func (p *Progress) Save(d *store.Document) { d.SetInt("days", p.Days) }

// sources changes whenever the report would.
type sources struct {
	games                                    *digest.Collection
	version, rated, puzzles, practised, days int
}

func (p *Progress) Settle(tasks *task.Set) {
	p.Sheet.Settle(tasks)
	p.Games = digest.Of(p.env)
	p.practice.settle(tasks, archive.Of(p.env).Library)
	rated, solved := archive.Of(p.env).Rating.Steps(), solving.Of(p.env)
	now := sources{p.Games, p.Games.Version, len(rated), len(solved.Steps()), len(p.practice.began), p.Days}
	if now == p.sources || !p.Games.Listed || !solved.Loaded || p.practice.began == nil {
		return
	}
	var start time.Duration
	if p.Days > 0 {
		start = p.env.Time.Now() - time.Duration(p.Days)*24*time.Hour
	}
	p.Report, p.sources = newReport(p.Games.Digests, p.practice.began), now
	p.Report.chart(p.Games.Digests, rated, solved.Steps(), start)
}

// Replay drills the player's own positions of a weakness.
func (p *Progress) Replay(w *insight.Weakness) {
	var ids []string
	for _, moment := range w.Moments {
		dropped := cards.Of(p.env).State(cards.Key{Supplier: ownmistakes.Name, ID: moment.Position}).Dropped
		if len(ids) < practiceLength && !dropped && !slices.Contains(ids, moment.Position) {
			ids = append(ids, moment.Position)
		}
	}
	if len(ids) == 0 {
		p.env.Voice.Inform(msg.New("progress.all-dropped"))
		return
	}
	p.begin(w)
	cards.Lead(p.env, ownmistakes.Name, ids...)
}

// Solve drills a weakness with puzzles.
func (p *Progress) Solve(w *insight.Weakness) {
	wish := &store.Document{}
	wish.Set("theme", string(w.PuzzleTheme()))
	p.begin(w)
	p.env.Lead(activity.Puzzles, wish)
}

func (p *Progress) begin(w *insight.Weakness) {
	p.practice.begin(archive.Of(p.env).Library, w.Theme, insight.Point{When: p.env.Time.Now(), Date: p.env.Time.Today()})
}
