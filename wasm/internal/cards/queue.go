package cards

import (
	"cmp"
	"slices"
)

// The most cards in a day, and the most of those that are new from one supplier.
// What does not fit waits, uncounted, so no day is longer for the days that were missed.
const (
	DailyLimit = 20
	newLimit   = 8
)

// A schedule has the state of each card that anything has happened to.
type schedule map[Key]State

// A stock is one supplier's cards.
type stock struct {
	supplier string
	ids      []string
}

// done counts the cards that were answered on a day, and by supplier those that were new.
func (s schedule) done(day Day) (all int, introduced map[string]int) {
	introduced = map[string]int{}
	for key, state := range s {
		if state.Seen() && state.Last == day && !state.Forgotten {
			all++
		}
		if state.Seen() && state.First == day {
			introduced[key.Supplier]++
		}
	}
	return all, introduced
}

// queue is what is left of a day's cards: those forgotten in a game, then those that
// are due with the faintest first, then new ones from each supplier in turn. Extra raises both limits.
func (s schedule) queue(stocks []stock, today Day, extra int) []Key {
	done, introduced := s.done(today)
	var forgotten, due []Key
	var fresh [][]Key // the suppliers' first cards, their second, and so on
	for _, stock := range stocks {
		taken, room := 0, newLimit+extra-introduced[stock.supplier]
		for _, id := range stock.ids {
			key := Key{stock.supplier, id}
			switch state := s[key]; {
			case state.Dropped:
			case state.Forgotten:
				forgotten = append(forgotten, key)
			case state.Seen() && state.Due <= today:
				due = append(due, key)
			case !state.Seen() && taken < room:
				if taken == len(fresh) {
					fresh = append(fresh, nil)
				}
				fresh[taken] = append(fresh[taken], key)
				taken++
			}
		}
	}
	recall := make(map[Key]float64, len(due))
	for _, key := range due {
		recall[key] = s[key].memory.Retrievability(int(today - s[key].Last))
	}
	slices.SortStableFunc(due, func(a, b Key) int { return cmp.Compare(recall[a], recall[b]) })

	// A forgotten move is asked even when the day's cards are done.
	room := max(DailyLimit+extra-done, min(len(forgotten), DailyLimit))
	queue := slices.Concat(forgotten, due, slices.Concat(fresh...))
	return queue[:min(len(queue), room)]
}
