package digest

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// ownSide is the player's, if the game is theirs alone.
func ownSide(summary *library.Summary) (side chess.Color, own bool) {
	if summary.Played == "black" {
		return chess.Black, true
	}
	return chess.White, summary.Played == "white"
}

// ofRecord digests a game's record. It is nil unless the game is the player's own.
func ofRecord(id string, record *store.Document) *Digest {
	summary := library.ParseSummary(record.Get("summary"))
	side, own := ownSide(&summary)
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
	var n [6]int
	parts := strings.Split(cmp.Or(tags.Get("UTCDate"), tags.Get("Date"))+"."+strings.ReplaceAll(tags.Get("UTCTime"), ":", "."), ".")
	for i, digits := range parts[:min(len(parts), len(n))] {
		n[i], _ = strconv.Atoi(digits)
	}
	if n[0] < 1900 || n[0] > 2200 { // a Duration holds no more
		return 0
	}
	return time.Duration(time.Date(n[0], time.Month(max(n[1], 1)), max(n[2], 1), n[3], n[4], n[5], 0, time.UTC).UnixNano())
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
