package analysis

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/engine"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

const ratingStep = 200

// People is what players of a chosen rating would do in the position on the board.
type People struct {
	// Choices has the likeliest move first. It is empty until the engine has answered.
	Choices []engine.Choice

	env   *activity.Env
	asked peopleKey
}

type peopleKey struct {
	people *People
	node   *chess.Node
	rating int
}

// Offered reports whether the engine is ours, since no other knows what people play.
func (p *People) Offered() bool { return p.env.Options.Engine == "" }

// On reports whether they are shown.
func (p *People) On() bool { return p.Offered() && p.env.Settings.People && !p.env.Options.Bare }

// From is the position that Choices are in.
func (p *People) From() *chess.Node { return p.asked.node }

// Rating is the one chosen.
func (p *People) Rating() int { return p.stepped(0) }

func (p *People) stepped(steps int) int {
	return min(max(p.env.Settings.PeopleRating+steps*ratingStep, int(match.MinLevel)), int(match.MaxLevel))
}

// CanStep reports whether the rating can go so many steps up, or down.
func (p *People) CanStep(steps int) bool { return p.stepped(steps) != p.Rating() }

// Step changes the rating.
func (p *People) Step(steps int) {
	rating := p.stepped(steps)
	p.env.Settings.Adjust(func() { p.env.Settings.PeopleRating = rating })
}

func (p *People) toggle() {
	on := !p.env.Settings.People
	p.env.Engine.Retry()
	p.env.Settings.Adjust(func() { p.env.Settings.People = on })
}

func (p *People) settle(tasks *task.Set) {
	key := peopleKey{p, p.env.Session().Cursor, p.Rating()}
	if key != p.asked {
		p.Choices, p.asked = nil, key
	}
	position := key.node.Position()
	if !p.On() || p.Choices != nil || p.env.Engine.Failure() != nil || len(position.Moves()) == 0 {
		return
	}
	tasks.Keep(key, func() func() {
		return p.env.Engine.Search(engine.Query{Node: key.node, People: key.rating}, func(found engine.Answer) { p.Choices = found.People })
	})
}
