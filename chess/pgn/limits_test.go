package pgn_test

import (
	"errors"
	"io"
	"math/rand/v2"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/tabiya/tabiya/chess/pgn"
)

const fourPlies = "Nf3 Nf6 Ng1 Ng8 "

func nested(depth int) string {
	return "1. e4 " + strings.Repeat("(1. d4 ", depth) + strings.Repeat(")", depth)
}

func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("the input is large")
	}
}

func TestLimits(t *testing.T) {
	longest := strings.Repeat(fourPlies, pgn.MaxPlies/4)
	if game := checkRoundTrip(t, mustParse(t, longest).Clone()); game.End().Ply() != pgn.MaxPlies {
		t.Errorf("the longest line has %d plies", game.End().Ply())
	}
	if game := mustParse(t, nested(pgn.MaxDepth)); len(game.Root().Children()) != pgn.MaxDepth+1 {
		t.Error("the deepest nesting lost a variation")
	}
	for text, want := range map[string]string{
		longest + "e4":           "20,000 plies",
		longest + "(e5 e4)":      "20,000 plies",
		nested(pgn.MaxDepth + 1): "200 levels",
	} {
		if _, err := pgn.Parse(text); !errors.Is(err, pgn.ErrLimit) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// farPastLimits returns games of about the given size that break a limit early on.
func farPastLimits(size int) map[string]string {
	return map[string]string{
		"long line": strings.Repeat(fourPlies, size/len(fourPlies)),
		"nesting":   "1. e4 " + strings.Repeat("(d4", size/3-2),
	}
}

func TestGameAfterAHugeOneOpens(t *testing.T) {
	skipIfShort(t)
	for name, text := range farPastLimits(1 << 18) {
		games, damage := readAll(t, strings.NewReader(text+"\n"+annotated))
		if len(damage) != 1 || !errors.Is(damage[0], pgn.ErrLimit) || len(games) != 1 || pgn.Format(games[0]) != annotated {
			t.Errorf("%s: %d games, with %v", name, len(games), damage)
		}
	}
}

func TestInputSizeLimit(t *testing.T) {
	skipIfShort(t)
	r := pgn.NewReader(strings.NewReader("1. e4 *" + strings.Repeat("\n", pgn.MaxInput)))
	if _, err := r.Read(); !errors.Is(err, pgn.ErrLimit) || !strings.Contains(err.Error(), "50 MB") || r.Offset() != 0 {
		t.Errorf("an input of known size: %v, after %d bytes", err, r.Offset())
	}
	for limit, want := range map[int]error{len(annotated): nil, len(annotated) - 1: pgn.ErrLimit} {
		r = pgn.NewReader(io.MultiReader(strings.NewReader(annotated)))
		r.Limit = int64(limit)
		if _, err := r.Read(); !errors.Is(err, want) {
			t.Errorf("a stream with a limit of %d: %v", limit, err)
		}
	}
}

// notChess returns inputs of about the given size that hold no game.
func notChess(size int) map[string]string {
	noise := make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	inputs := map[string]string{"noise": string(noise)}
	for name, unit := range map[string]string{
		"prose":    "Dear all,\nwe meet at 8 in room B4 (see the map).\n1. Apologies\n2. Minutes *\n\n",
		"one line": "lorem ipsum ",
		"one word": "\xe9",
		"spaces":   " ",
		"zeros":    "\x00",
		"braces":   "{",
		"JSON":     "{\"a\": [1, \"b\"]}\n",
		"INI":      "[remote \"origin\"]\nurl = x\n",
		"numbers":  "1 x1\n",
	} {
		inputs[name] = strings.Repeat(unit, size/len(unit))
	}
	return inputs
}

func TestNoChess(t *testing.T) {
	for _, size := range []int{0, 200, 1 << 20} {
		for name, text := range notChess(size) {
			r := pgn.NewReader(strings.NewReader(text))
			if _, err := r.Read(); !errors.Is(err, pgn.ErrNoChess) || r.Offset() > 3<<18 {
				t.Errorf("%d bytes of %s: %v, after %d bytes", size, name, err, r.Offset())
			}
		}
	}
}

// hostileShapes make a game out of n of something that a careless reader or writer handles in quadratic time.
var hostileShapes = map[string]func(n int) string{
	"tags": func(n int) string {
		var text strings.Builder
		for i := range n {
			text.WriteString(`[T` + strconv.Itoa(i) + ` "x\"]`)
		}
		return `[Event "x"]` + text.String() + "\n1. e4"
	},
	"long comment": func(n int) string { return "1. e4 {" + strings.Repeat("word {\n", n) + "}" },
	"comments":     func(n int) string { return "1. e4 " + strings.Repeat("{word}", n) },
	"commands":     func(n int) string { return "1. e4 {" + strings.Repeat("a [%b c][%cal Ga1a2]", n) + "}" },
	"glyphs":       func(n int) string { return "1. e4" + strings.Repeat("!?", n) + strings.Repeat(" $1", n) },
	"siblings":     func(n int) string { return "1. e4 " + strings.Repeat("(1. d4) {word}", n) },
	"omissions":    func(n int) string { return "1. e4 " + strings.Repeat("(1. e5)\n", n/10) },
	"joined moves": func(n int) string { return "1.e4 (" + strings.Repeat("d42.", n) + ")" },
	"marks":        func(n int) string { return "1. e4 " + strings.Repeat(`2\.`, n) + strings.Repeat("<b>**", n) },
	"long lines": func(n int) string {
		return "1. e4 " + strings.Repeat("("+strings.Repeat(fourPlies, 250)+")", n/1000)
	},
}

// Time is left to BenchmarkHostileShapes. Memory can be counted exactly.
func TestMemoryGrowsLinearly(t *testing.T) {
	skipIfShort(t)
	allocated := func(text string) float64 {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		pgn.Format(salvaged(t, text))
		runtime.ReadMemStats(&after)
		return float64(after.TotalAlloc - before.TotalAlloc)
	}
	for name, shape := range hostileShapes {
		if growth := allocated(shape(20_000)) / allocated(shape(2000)); growth > 25 {
			t.Errorf("ten times the %s take %.0f times the memory", name, growth)
		}
	}
}
