package digest

import (
	"cmp"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/sites"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// ofRecord digests a game's record. It is nil unless the game is the player's own.
func ofRecord(id string, record *store.Document) *Digest {
	summary := library.ParseSummary(record.Get("summary"))
	side, own := summary.OwnSide()
	if !own {
		return nil
	}
	family, _, _ := strings.Cut(summary.Opening, ":")
	d := &Digest{
		Game: id, Side: side, Date: summary.Date, HalfPoints: Unfinished, Opening: family,
		Opponent: [...]string{summary.Black, summary.White}[side], stamp: stampOf(record),
	}
	game, err := pgn.Parse(record.Body)
	if err != nil {
		return d // My games says what is wrong with it
	}
	d.When = cmp.Or(record.Duration("played"), started(game.Tags), record.Duration("saved"))
	if outcome := game.Outcome(); outcome.Over() {
		d.HalfPoints = map[chess.Result]int{chess.Win(side): 2, chess.Draw: 1}[outcome.Result]
	}
	if summary.Variant == "standard" && game.Tags.Get("Site") != match.Site {
		rating, _ := strconv.Atoi(game.Tags.Get(session.NameTag(side) + "Elo"))
		d.Rating, d.Pool = max(rating, 0), poolOf(game.Tags)
	}
	if r, err := review.Decode(game, record.Get("review")); err == nil && r.Done() {
		d.addReview(r)
	}
	return d
}

// started is when a game's tags say it began, or 0.
func started(tags chess.Tags) time.Duration {
	const most = math.MaxInt64 / int(time.Millisecond) // that a Duration holds
	began := sites.Began(tags)
	if began < -most || began > most {
		return 0
	}
	return time.Duration(began) * time.Millisecond
}

// poolOf follows each site's own rule, which counts forty increments as part of the time.
func poolOf(tags chess.Tags) Pool {
	var pool Pool
	var rapid, classical int // the seconds from which a game is so
	switch site := strings.ToUpper(tags.Get("Site")); {
	case strings.Contains(site, "LICHESS.ORG"):
		pool.Site, rapid, classical = "Lichess", 480, 1500
	case strings.Contains(site, "CHESS.COM"):
		pool.Site, rapid = "Chess.com", 600
	default:
		return pool
	}
	first, second, _ := strings.Cut(tags.Get("TimeControl"), "+")
	base, err := strconv.Atoi(first)
	increment, _ := strconv.Atoi(second)
	switch seconds := base + 40*increment; {
	case err != nil:
		pool.Speed = "daily"
	case seconds < 180:
		pool.Speed = "bullet"
	case seconds < rapid:
		pool.Speed = "blitz"
	case seconds < classical || classical == 0:
		pool.Speed = "rapid"
	default:
		pool.Speed = "classical"
	}
	return pool
}
