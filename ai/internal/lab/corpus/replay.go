package corpus

import (
	"iter"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/tabiya/tabiya/ai/internal/human/sight"
	"github.com/tabiya/tabiya/chess"
)

// A Decision is a person's turn to move.
type Decision struct {
	sight.Situation
	sight.Player
	Earlier []chess.Move // from the usual start
	Played  chess.Move   // NoMove in the last position
	Spent   time.Duration
}

// Replay visits every position of the game, the last one too. It stops short at a
// move that cannot be played. The decision changes in place.
func (g *Game) Replay() iter.Seq[*Decision] {
	return func(yield func(*Decision) bool) {
		moves, clocks := strings.Fields(g.moves), strings.Fields(g.clocks)
		_, increment := g.Control()
		d := &Decision{Situation: sight.Situation{Position: chess.Start()}}
		for ply := range len(moves) + 1 {
			d.Player, d.Played, d.Spent = sight.Player{Rating: g.Ratings[ply%2]}, chess.NoMove, 0
			// Clocks do not run until each side has moved. They are whole seconds, rounded.
			if ply >= 2 && len(clocks) == len(moves) {
				d.Clock = sight.Clock{Left: max(seconds(clocks[ply-2]), time.Second/4), Increment: increment, Opponent: seconds(clocks[ply-1])}
				if ply < len(clocks) {
					d.Spent = max(seconds(clocks[ply-2])+increment-seconds(clocks[ply]), 0)
				}
			}
			if ply == len(moves) {
				yield(d)
				return
			}
			move, err := d.Position.ParseMove(moves[ply])
			d.Played = move
			if err != nil || move == chess.NullMove || !yield(d) {
				return
			}
			d.Play(move)
			d.Earlier = append(d.Earlier, move)
		}
	}
}

// Near reports whether a person's rating is within 200 points of a level.
func Near(rating, level int) bool { return level-200 <= rating && rating < level+200 }

// Band selects the moves that a level is measured on: those after ply 10, bullet aside,
// by people near it.
func Band(games []Game, rating int) (band []Decision) {
	for _, game := range games {
		if game.IsBullet() || !Near(game.Ratings[0], rating) && !Near(game.Ratings[1], rating) {
			continue
		}
		for d := range game.Replay() {
			if len(d.Earlier) >= 10 && d.Played != chess.NoMove && Near(d.Rating, rating) {
				band = append(band, *d)
			}
		}
	}
	return band
}

// Sample draws at most so many of the wanted decisions, always the same ones.
func Sample(all []Decision, most int, wanted func(*Decision) bool) (sample []*Decision) {
	for _, i := range rand.New(rand.NewPCG(1, 1)).Perm(len(all)) {
		if len(sample) < most && wanted(&all[i]) {
			sample = append(sample, &all[i])
		}
	}
	return sample
}

// Any wants every decision.
func Any(*Decision) bool { return true }

// ResignedAt returns the ply of the loser's last turn if the game ended by resignation, or else -1.
func (g *Game) ResignedAt() int {
	if g.Termination != "Normal" || strings.HasSuffix(g.moves, "#") || g.Result != chess.WhiteWins && g.Result != chess.BlackWins {
		return -1
	}
	ply := len(strings.Fields(g.moves))
	if g.Result == chess.Win(chess.Color(ply%2)) {
		ply-- // the loser did not wait for the answer
	}
	return ply
}
