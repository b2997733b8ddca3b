package human

import (
	"slices"

	"github.com/tabiya/tabiya/ai/internal/book"
	"github.com/tabiya/tabiya/ai/internal/choice"
	"github.com/tabiya/tabiya/ai/internal/human/sight"
)

// A Mind holds what a player makes of one position. Its lists follow Scene.Moves.
type Mind struct {
	Model *Model
	Scene sight.Scene

	impulse    []choice.Logit // at a glance
	considered []choice.Logit // after a closer look at the candidates
	candidates []int
}

// Consider takes in a situation, which must have a legal move.
func (m *Mind) Consider(situation *sight.Situation, player sight.Player) {
	m.Scene.Survey(situation, player)
	m.impulse = m.Model.Glance.Logits(m.Scene.Glance())
	choice.Normalize(m.impulse)

	question, candidates := m.Scene.Look(m.impulse)
	m.considered, m.candidates = slices.Clone(m.impulse), candidates
	for place, logit := range m.Model.Look.Logits(question)[:len(candidates)] {
		m.considered[candidates[place]] = logit
	}
	choice.Normalize(m.considered)
}

// Considered returns the networks' logit for each move.
func (m *Mind) Considered() []choice.Logit { return m.considered }

// networkGames is how many games in the book the networks' opinion is worth.
const networkGames = 25 * book.OneGame

// Odds returns weights in proportion to how often people play each move: the book's
// counts, if it has the position, on top of the networks' opinion.
func (m *Mind) Odds() []int64 {
	counts, _ := m.bookCounts()
	odds := make([]int64, len(counts))
	for i, logit := range m.considered {
		odds[i] = logit.Weight()*networkGames + int64(counts[i])*choice.Certain
	}
	return odds
}

func (m *Mind) bookCounts() (counts []int, total int) {
	counts = make([]int, len(m.Scene.Moves))
	for _, count := range book.People().In(&m.Scene.Position) {
		games := book.Near(&count, m.Scene.Rating)
		counts[slices.Index(m.Scene.Moves, count.Move)] = games
		total += games
	}
	return counts, total
}
