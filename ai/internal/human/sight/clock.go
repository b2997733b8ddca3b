package sight

import (
	"slices"
	"time"

	"github.com/tabiya/tabiya/ai/internal/choice"
	"github.com/tabiya/tabiya/chess/tactics"
)

// thinks are the bounds, in milliseconds, between the options of [Scene.Think].
var thinks = []int{100, 250, 500, 750, 1000, 1500, 2000, 3000, 4000, 6000, 8000, 11_000, 16_000, 22_000, 32_000, 45_000, 64_000, 90_000, 128_000}

// ThinkSpan returns the shortest and the longest time that an option of [Scene.Think] stands for.
func ThinkSpan(option int) (low, high time.Duration) {
	return time.Duration(thinks[option]) * time.Millisecond, time.Duration(thinks[option+1]) * time.Millisecond
}

// ThinkOption returns the option of [Scene.Think] that a time falls in.
func ThinkOption(spent time.Duration) int {
	return band(int(spent.Milliseconds()), thinks[1:len(thinks)-1]...).kind
}

// Think asks how long the player takes over one of s.Moves, given the normalized logit of each.
func (s *Scene) Think(logits []choice.Logit, played int) choice.Question {
	pos, move, clock := &s.Position, s.Moves[played], s.Clock
	var doubt int64 // the entropy, in logits
	for _, logit := range logits {
		doubt -= logit.Weight() * int64(logit)
	}
	const third = choice.Nat / 3
	budget, left := int(clock.Budget().Milliseconds()), int(clock.Left.Milliseconds())
	s.sheet = sheet{rows: s.rows[:0]}
	s.note(
		band(s.Rating, 1200, 1600, 2000),
		band(s.pace(), 3, 6, 10, 15, 22, 32, 45, 64, 90, 128, 180, 256, 400, 640, 1000),
		band(int(clock.Increment/time.Second), 1, 2, 4),
		band(100*int(clock.Opponent.Milliseconds())/max(left, 1), 40, 65, 85, 115, 150, 250),
		band(pos.FullMove(), 3, 4, 6, 8, 10, 13, 17, 22, 28, 35, 45, 60),
		// How much is left by which move tells the time control, which UCI does not.
		band(s.pace(), 45, 90, 135, 185, 245, 320, 480).by(band(pos.FullMove(), 7, 12, 18, 25, 35)).by(whether(clock.Increment > 0)),
		band(s.pieceMaterial(), 1, 8, 14, 23, 33, 44, 54),
		signed(s.standing, 120, 300, 700),
		within(int(doubt/choice.Certain)/int(third), 0, 8),
		within(int(-logits[played]/third), 0, 10),
		band(int(100*slices.Max(logits).Weight()/choice.Certain), 20, 35, 50, 70, 85, 95, 99),
		band(len(s.Moves), 2, 3, 6, 15, 30),
		whether(pos.IsCapture(move)).by(whether(s.IsRecapture(move))).by(whether(pos.InCheck())),
		stake(s.threats.worst),
		flag(tactics.Exchange(pos, move) < 0),
	)
	q, contextSize := choice.Question{Context: s.since(0)}, s.size
	for option, least := range thinks[:len(thinks)-1] {
		start := len(s.rows)
		s.size = contextSize
		s.note(
			within(option, 0, len(thinks)-2),
			band(least*1000/budget, 1, 2, 3, 4, 6, 8, 11, 16, 22, 32, 45, 64, 90, 128, 180, 256, 360, 512),
			band(least*4/max(left, 1), 1, 2, 4, 8),
		)
		q.Options = append(q.Options, choice.Option{Rows: s.since(start)})
	}
	return q
}
