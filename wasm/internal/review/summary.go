package review

import (
	"slices"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/review/reason"
	"github.com/tabiya/tabiya/wasm/internal/short"
)

// LeftBook returns the first move after known play, or nil if the game has no such move.
func (r *Review) LeftBook() *Move {
	moves := r.Moves()
	if r.book == 0 || r.book == len(moves) {
		return nil
	}
	return &moves[r.book]
}

// TurningPoint returns the last mistake that changed who was clearly better, or
// else the costliest. It is nil for a game with no mistake.
func (r *Review) TurningPoint() *Move {
	var last, costliest *Move
	moves := r.Moves()
	for i := range moves {
		m := &moves[i]
		if m.Judgement < Mistake {
			continue
		}
		if m.Reason.Before/reason.ClearlyBetter != m.Reason.After/reason.ClearlyBetter {
			last = m
		}
		if costliest == nil || m.Lost > costliest.Lost {
			costliest = m
		}
	}
	if last != nil {
		return last
	}
	return costliest
}

// Mistakes returns side's mistakes, blunders and missed mates. The avoidable
// ones come first, and otherwise they are in the order of the game.
func (r *Review) Mistakes(side chess.Color) []*Move {
	var avoidable, hard []*Move
	moves := r.Moves()
	for i := range moves {
		m := &moves[i]
		switch {
		case m.Side != side || m.Judgement < Mistake && m.Label != Miss:
		case m.Avoidable():
			avoidable = append(avoidable, m)
		default:
			hard = append(hard, m)
		}
	}
	return append(avoidable, hard...)
}

// KeyMoments returns the moves that side should see again: its Mistakes, the
// turning point, and then its great and brilliant moves. With no mistakes, its
// inaccuracies stand in.
func (r *Review) KeyMoments(side chess.Color) []*Move {
	moments, moves := r.Mistakes(side), r.Moves()
	flawless := len(moments) == 0
	turn := r.TurningPoint()
	if turn != nil && !slices.Contains(moments, turn) {
		moments = append(moments, turn)
	}
	for i := range moves {
		m := &moves[i]
		if m.Side == side && (m.Label == Great || m.Label == Brilliant || flawless && m.Judgement == Inaccuracy) {
			moments = append(moments, m)
		}
	}
	return moments
}

// Lesson returns the theme that cost side most, and its moves of that theme, the
// costliest first. A mistake that was hard to avoid counts for half.
func (r *Review) Lesson(side chess.Color) (reason.Theme, []*Move) {
	var lesson reason.Theme
	cost, examples := map[reason.Theme]float64{}, map[reason.Theme][]*Move{}
	moves := r.Moves()
	for i := range moves {
		m := &moves[i]
		theme := m.Reason.Theme()
		if m.Side != side || theme == "" {
			continue
		}
		points := max(m.Lost, inaccuracyPoints*float64(m.Judgement))
		if !m.Avoidable() {
			points /= 2
		}
		cost[theme] += points
		examples[theme] = append(examples[theme], m)
		if cost[theme] > cost[lesson] {
			lesson = theme
		}
	}
	short.Sort(examples[lesson], func(a, b *Move) bool { return int(a.Lost) > int(b.Lost) })
	return lesson, examples[lesson]
}
