// Package sample makes libraries of reviewed games, for tests and benchmarks.
package sample

import (
	_ "embed"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// games has six that level 1300 played against itself. Each is a line of moves and a line with its stored review.
//
//go:embed games.txt
var games string

var openings = [...]string{"Sicilian Defense: Najdorf Variation", "Italian Game", "French Defense", "Queen's Gambit Declined", "Caro-Kann Defense"}

// Backup holds so many of a player's blitz games, five a day up to 24 December 2026. They are
// the six over and over, taken from White's side and then from Black's, under made-up tags and clocks.
func Backup(count int) string {
	var backup strings.Builder
	backup.WriteString(store.BackupMagic + "1\n")
	for i := range count {
		when := time.Date(2026, 12, 24, 12, 0, 0, 0, time.UTC).Add(time.Duration(i+1-count) * 24 * time.Hour / 5)
		fmt.Fprintf(&backup, "game/sample-%d\n\t%s\n", i, strings.ReplaceAll(record(i, when).Encode(), "\n", "\n\t"))
	}
	return backup.String() + "end\n"
}

func record(i int, when time.Time) *store.Document {
	lines := strings.Split(strings.TrimSpace(games), "\n")
	pair, side := 2*i%len(lines), chess.Color(2*i/len(lines)%2)
	game, err := pgn.Parse(lines[pair])
	if err != nil {
		panic(err)
	}
	for _, node := range game.MainLine() {
		node.SetClock(5*time.Minute - time.Duration(node.Ply())*2700*time.Millisecond)
	}
	game.Tags = chess.Tags{
		{Name: "Site", Value: "https://lichess.org/sample"}, {Name: "Date", Value: when.Format("2006.01.02")},
		{Name: "UTCTime", Value: when.Format(time.TimeOnly)}, {Name: "TimeControl", Value: "300+0"},
		{Name: session.NameTag(side), Value: "Me"}, {Name: session.NameTag(side) + "Elo", Value: strconv.Itoa(1300 + i/10 + i*7%23)},
		{Name: session.NameTag(side.Other()), Value: "Rival " + strconv.Itoa(i)}, {Name: "Opening", Value: openings[i%len(openings)]},
	}
	d := &store.Document{Body: pgn.Format(game)}
	d.Set(session.OwnSideField, side.String())
	d.Set("review", lines[pair+1])
	d.SetInt("saved", int(when.UnixMilli()))
	d.Set("summary", library.Summarize(game, d, nil).String())
	return d
}
