package people

import (
	"slices"

	"github.com/tabiya/tabiya/ai/internal/book"
	"github.com/tabiya/tabiya/ai/internal/lab/corpus"
	"github.com/tabiya/tabiya/chess"
)

const (
	bookPlies = 20
	bookGames = 50 // the fewest that a position needs
)

// Openings counts the moves played in common positions. The games do not name their
// players, so the only way to cap an account is to leave out the files of few accounts.
func Openings(games []corpus.Game) book.Counts {
	counts := book.Counts{}
	for _, game := range games {
		if game.FewPlayers || game.IsBullet() {
			continue
		}
		for d := range game.Replay() {
			if len(d.Earlier) == bookPlies || d.Played == chess.NoMove {
				break
			}
			key := book.Key(&d.Position)
			i := slices.IndexFunc(counts[key], func(c book.Count) bool { return c.Move == d.Played })
			if i < 0 {
				i, counts[key] = len(counts[key]), append(counts[key], book.Count{Move: d.Played})
			}
			results := &counts[key][i].ByBand[book.BandOf(d.Rating)]
			switch game.Result {
			case chess.WhiteWins:
				results.White++
			case chess.BlackWins:
				results.Black++
			case chess.Draw:
				results.Draws++
			}
		}
	}
	for key, moves := range counts {
		// A move that one person played once says nothing that the networks do not.
		moves, total := slices.DeleteFunc(moves, func(c book.Count) bool { return allGames(c) < 2 }), 0
		for _, move := range moves {
			total += allGames(move)
		}
		counts[key] = moves
		if total < bookGames {
			delete(counts, key)
		}
	}
	return counts
}

func allGames(c book.Count) (total int) {
	for _, results := range c.ByBand {
		total += results.Games()
	}
	return total
}
