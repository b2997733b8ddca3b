package people

import (
	"slices"

	"github.com/tabiya/tabiya/ai/counts"
	"github.com/tabiya/tabiya/ai/internal/lab/corpus"
	"github.com/tabiya/tabiya/chess"
)

const countedPlies = 20

// A Census has every move that was played in the opening, by its position's whole hash:
// among so many rare positions, some share a [counts.Key] with a common one.
type Census map[uint64][]counts.Count

// Openings counts the moves played in the first plies. The games do not name their
// players, so the only way to cap an account is to leave out the files of few accounts.
func Openings(games []corpus.Game) Census {
	census := Census{}
	for _, game := range games {
		if game.FewPlayers || game.IsBullet() {
			continue
		}
		for d := range game.Replay() {
			if len(d.Earlier) == countedPlies || d.Played == chess.NoMove {
				break
			}
			key := d.Position.Hash()
			i := slices.IndexFunc(census[key], func(c counts.Count) bool { return c.Move == d.Played })
			if i < 0 {
				i, census[key] = len(census[key]), append(census[key], counts.Count{Move: d.Played})
			}
			results := &census[key][i].ByBand[counts.BandOf(d.Rating)]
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
	return census
}

// Explorer is the excerpt that the page fetches.
func (c Census) Explorer() map[uint32][]counts.Count { return c.excerpt(1, 8) }

// Book is the excerpt that the engine embeds. A move that one person played once says
// nothing that the networks do not.
func (c Census) Book() map[uint32][]counts.Count { return c.excerpt(2, 50) }

// excerpt keeps the moves with at least moveGames, where those come to positionGames.
func (c Census) excerpt(moveGames, positionGames int) map[uint32][]counts.Count {
	kept := map[uint32][]counts.Count{}
	for hash, moves := range c {
		moves = slices.DeleteFunc(slices.Clone(moves), func(c counts.Count) bool { return c.Total().Games() < moveGames })
		total := 0
		for _, move := range moves {
			total += move.Total().Games()
		}
		if total >= positionGames {
			kept[uint32(hash)] = moves
		}
	}
	return kept
}
