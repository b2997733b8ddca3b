package calibrate

import (
	"fmt"
	"slices"
	"time"

	"github.com/tabiya/tabiya/ai"
	"github.com/tabiya/tabiya/ai/internal/human"
	"github.com/tabiya/tabiya/ai/internal/lab/corpus"
	"github.com/tabiya/tabiya/chess"
)

// Habits tallies how games are played and how they end.
type Habits struct {
	Resigned Rate // of losses over the board
	Flagged  Rate // of games
	LeftAt30 []time.Duration
}

// Add counts a game between levels.
func (h *Habits) Add(game *chess.Game) {
	reason := game.Outcome().Reason
	h.Flagged.add(reason == chess.Timeout)
	if reason == chess.Checkmate || reason == chess.Resignation {
		h.Resigned.add(reason == chess.Resignation)
	}
	for _, node := range game.MainLine() {
		if left, ok := node.Clock(); ok && (node.Ply()+1)/2 == 30 {
			h.LeftAt30 = append(h.LeftAt30, left)
		}
	}
}

// PeoplesHabits tallies the games of people near a rating. Resignations are counted in all
// but bullet and the files of few accounts, and the rest at one time control, played in full.
func PeoplesHabits(games []corpus.Game, rating int, terms Terms) (h Habits) {
	for _, game := range games {
		if !corpus.Near((game.Ratings[0]+game.Ratings[1])/2, rating) {
			continue
		}
		if !game.FewPlayers && !game.IsBullet() && game.Termination == "Normal" && game.Result != chess.Draw {
			h.Resigned.add(game.ResignedAt() >= 0)
		}
		if base, increment := game.Control(); base != terms.Base || increment != terms.Increment || !game.HasClocks() || game.IsBerserk() {
			continue
		}
		h.Flagged.add(game.Termination == "Time forfeit")
		for d := range game.Replay() {
			if d.Position.FullMove() == 31 && d.Clock.Timed() {
				h.LeftAt30 = append(h.LeftAt30, d.Clock.Left)
			}
		}
	}
	return h
}

func (h Habits) String() string {
	median := time.Duration(0)
	if n := len(h.LeftAt30); n > 0 {
		median = slices.Sorted(slices.Values(h.LeftAt30))[n/2]
	}
	return fmt.Sprintf("%.0f s left after move 30 (of %d), %v of games on time, %v of %d losses resigned",
		median.Seconds(), len(h.LeftAt30), h.Flagged, h.Resigned, h.Resigned.Of)
}

// A Taste compares how often a level with a style, and its plain opponent, made the style's kind of move.
type Taste struct {
	Style                     ai.Style
	Liked, Checks, Sacrifices [2]Rate // with the style, and without
}

// Add counts a game in which the style had the given side.
func (t *Taste) Add(game *chess.Game, styled chess.Color) {
	for _, node := range game.MainLine() {
		pos, move := node.Parent().Position(), node.Move()
		who := pos.Turn() ^ styled
		t.Liked[who].add(human.Style(t.Style).Likes(&pos, move))
		t.Checks[who].add(human.IsCheck(&pos, move))
		t.Sacrifices[who].add(human.IsSacrifice(&pos, move))
	}
}

func (t Taste) String() string {
	text := fmt.Sprintf("its kind of move %v against %v", t.Liked[0], t.Liked[1])
	if t.Style == ai.Attacker {
		text += fmt.Sprintf(" (checks %v against %v, sacrifices %v against %v)", t.Checks[0], t.Checks[1], t.Sacrifices[0], t.Sacrifices[1])
	}
	return text
}
