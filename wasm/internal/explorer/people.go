package explorer

import (
	"github.com/tabiya/tabiya/ai/counts"
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/archive"
	"github.com/tabiya/tabiya/wasm/internal/engine"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

const (
	// fewestGames is how many a band needs in a position for its shares to beat the estimate.
	fewestGames = 8
	// leastShare leaves out of an estimate the moves that would show as 0%.
	leastShare = 0.005
)

// People knows what players in one band of ratings do.
type People struct {
	Counts Download[counts.Table]

	env       *activity.Env
	estimates map[estimateKey][]Row
}

type estimateKey struct {
	people *People
	hash   uint64
	rating int
}

// PeopleOf is a board's.
func PeopleOf(env *activity.Env) *People {
	return activity.ServiceOf(env, func(env *activity.Env) *People {
		table := Download[counts.Table]{env: env, name: "explorer/counts.bin", parse: counts.Parse}
		return &People{Counts: table, env: env, estimates: map[estimateKey][]Row{}}
	})
}

// Settle implements activity.Service.
func (*People) Settle(*task.Set) {}

// Rating is the middle of the band that was chosen, or else the player's own.
func (p *People) Rating() int {
	if chosen := p.env.Settings.ExplorerRating; chosen != 0 {
		return chosen
	}
	return int(archive.Of(p.env).Rating.Now().Value)
}

// Band is the one that Rating is in.
func (p *People) Band() int { return counts.BandOf(p.Rating()) }

// Band words a band of ratings.
func Band(band int) msg.Message {
	switch band {
	case 0:
		return msg.New("explorer.band-under", "rating", floor(1))
	case counts.Bands - 1:
		return msg.New("explorer.band-from", "rating", floor(band))
	}
	return msg.New("explorer.band", "from", floor(band), "to", floor(band+1)-1)
}

func floor(band int) int { return counts.SecondBand + (band-1)*counts.BandWidth }

func middle(band int) int { return floor(band) + counts.BandWidth/2 }

// Choose changes the band. The player's own is not remembered, so that it goes on following their rating.
func (p *People) Choose(band int) {
	rating := middle(min(max(band, 0), counts.Bands-1))
	if band == counts.BandOf(int(archive.Of(p.env).Rating.Now().Value)) {
		rating = 0
	}
	p.env.Settings.Adjust(func() { p.env.Settings.ExplorerRating = rating })
}

// Moves is what the band plays at node: counted if it can be, and else estimated.
// While that is not known, it keeps the download or the search under way.
func (p *People) Moves(tasks *task.Set, node *chess.Node) (l Listing, known bool) {
	if !p.Counts.Want(tasks) {
		return l, false
	}
	position := node.Position()
	if l = p.count(&position); l.Games() >= fewestGames || len(position.Moves()) == 0 {
		return l, true
	}
	estimate, known := p.estimate(tasks, node, position.Hash())
	if known && estimate == nil { // the engine is not ours, or has failed
		return l, true
	}
	return Listing{Rows: estimate, Estimated: true}, known
}

func (p *People) count(position *chess.Position) Listing {
	if p.Counts.Value == nil {
		return Listing{}
	}
	var rows []Row
	band := p.Band()
	for _, count := range p.Counts.Value.In(position) {
		if results := count.ByBand[band]; results.Games() > 0 {
			rows = append(rows, Row{Move: count.Move, Games: results.Games(), Results: results})
		}
	}
	return counted(rows)
}

func (p *People) estimate(tasks *task.Set, node *chess.Node, hash uint64) (rows []Row, known bool) {
	key := estimateKey{p, hash, middle(p.Band())}
	if rows, known = p.estimates[key]; known || p.env.Options.Engine != "" || p.env.Engine.Failure() != nil {
		return rows, true
	}
	tasks.Keep(key, func() func() {
		return p.env.Engine.Search(engine.Query{Node: node, People: key.rating}, func(found engine.Answer) {
			var likely []Row
			for _, choice := range found.People {
				if choice.Share >= leastShare {
					likely = append(likely, Row{Move: choice.Move, Share: choice.Share})
				}
			}
			p.estimates[key] = likely
		})
	})
	return nil, false
}
