package session

import "github.com/tabiya/tabiya/chess"

// mostCollected bounds the games that are printed or embedded together.
const mostCollected = 300

// Collected is the open game, at Index, among those that belong with it.
type Collected struct {
	// Name may be empty.
	Name  string
	Games []*chess.Game
	Index int
}

// A Collection is the part of a game that is one of several.
type Collection interface{ Collect() Collected }

// Collect puts the open game at index among count others, which read gives as far
// as they are legal, or as nil. With more than mostCollected, it stays on its own.
func (s *Session) Collect(index, count int, read func(index int) *chess.Game) (all Collected) {
	if count > mostCollected {
		index, count = 0, 1
	}
	for i := range count {
		game := s.game
		if i == index {
			all.Index = len(all.Games)
		} else {
			game = read(i)
		}
		if game != nil {
			all.Games = append(all.Games, game)
		}
	}
	return all
}
