package rating

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A Game is one that counted.
type Game struct {
	Ended      time.Duration // since 1970
	Level      int
	HalfPoints int    // the player's: 0, 1 or 2
	Date       string // where the player was, in PGN's form
	Character  string // the opponent's id, if it had one
}

// String is the game as it is stored: its fields, parted by spaces.
func (g Game) String() string {
	return strings.TrimSpace(strings.Join([]string{
		strconv.FormatInt(g.Ended.Milliseconds(), 10), strconv.Itoa(g.Level), strconv.Itoa(g.HalfPoints), g.Date, g.Character,
	}, " "))
}

// parseGame undoes String, and ignores any fields that a later release adds.
func parseGame(text string) (g Game, ok bool) {
	fields := append(strings.Split(text, " "), "")
	if len(fields) < 5 {
		return g, false
	}
	ended, endedErr := strconv.ParseInt(fields[0], 10, 64)
	level, levelErr := strconv.Atoi(fields[1])
	points := slices.Index([]string{"0", "1", "2"}, fields[2])
	return Game{time.Duration(ended) * time.Millisecond, level, points, fields[3], fields[4]},
		endedErr == nil && levelErr == nil && 0 < level && level < 4000 && points >= 0
}

// A Step is a game, and the rating that it led to.
type Step struct {
	Game
	Rating
	Change int
	First  bool // so the change is from an assumption, which the player never saw
}

// Points is the rating as it is shown.
func (r Rating) Points() int { return int(math.Round(r.Value)) }

// Margin is how far off it may be, nineteen times in twenty.
func (r Rating) Margin() int { return 10 * int(math.Round(r.Deviation/5)) }

const (
	// levelDeviation allows for the levels' own ratings being estimates.
	levelDeviation = 80
	// period is how long without a game adds as much doubt as a game does.
	period = 5 * 24 * time.Hour
)

// replay rates games in the order in which they ended, each as a period of its own.
// Only the games are stored, so those of two tabs or of a backup simply add up.
func replay(games []Game) []Step {
	slices.SortStableFunc(games, func(a, b Game) int { return cmp.Compare(a.Ended, b.Ended) })
	steps, now := make([]Step, len(games)), Unrated
	for i, game := range games {
		idle := game.Ended - games[max(i-1, 0)].Ended
		next := now.Next(idle, Rating{Value: float64(game.Level), Deviation: levelDeviation}, float64(game.HalfPoints)/2)
		steps[i], now = Step{game, next, next.Points() - now.Points(), i == 0}, next
	}
	return steps
}

const floor = 100

// SignedChange is the change as it is shown, such as "+12". The first game has none.
func (s Step) SignedChange() string {
	switch {
	case s.First:
		return ""
	case s.Change < 0:
		return "−" + strconv.Itoa(-s.Change)
	}
	return "+" + strconv.Itoa(s.Change)
}
