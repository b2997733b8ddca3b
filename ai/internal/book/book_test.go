package book

import (
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/tabiya/tabiya/ai/counts"
	"github.com/tabiya/tabiya/chess"
)

func TestOpeningsVary(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	reached := map[uint64]int{}
	for range 200 {
		pos := chess.Start()
		for move := Move(&pos, random); move != chess.NoMove; move = Move(&pos, random) {
			if !pos.IsLegal(move) {
				t.Fatalf("illegal book move %s in %s", pos.UCI(move), pos.FEN())
			}
			pos.Make(move)
		}
		if pos.FullMove() < 4 {
			t.Errorf("the book runs out as early as %s", pos.FEN())
		}
		reached[pos.Hash()]++
	}
	if len(reached) < 60 {
		t.Errorf("200 games reached only %d different openings", len(reached))
	}
}

func TestWeightsAddUpAcrossTranspositions(t *testing.T) {
	b, err := parse("# comment\n\n3 d4 d5 Nf3 Nf6\n4 Nf3 d5 d4 Nf6\n1 Nf3 d5 d4 c5\n")
	if err != nil {
		t.Fatal(err)
	}
	pos := chess.MustParseFEN("rnbqkbnr/ppp1pppp/8/3p4/3P4/5N2/PPP1PPPP/RNBQKB1R b KQkq - 1 2")
	known := b[pos.Hash()]
	if len(known) != 2 || pos.SAN(known[0].move) != "Nf6" || known[0].weight != 7 || known[1].weight != 1 {
		t.Errorf("got %v, want Nf6 with weight 7 and c5 with weight 1", known)
	}
}

func TestBadLinesAreQuoted(t *testing.T) {
	for _, line := range []string{"e4 e5", "0 e4", "2 e4 e4"} {
		if _, err := parse(line); err == nil || !strings.Contains(err.Error(), line) {
			t.Errorf("parse(%q) = %v, want an error that quotes the line", line, err)
		}
	}
}

func TestNearBlendsTwoBands(t *testing.T) {
	count := counts.Count{ByBand: [counts.Bands]counts.Results{1: {White: 300, Black: 2}, 2: {Draws: 10}}}
	for rating, want := range map[int]int{400: 0, 1150: 302, 1300: 156, 1450: 10, 2400: 0} {
		if got := Near(&count, rating) / OneGame; got != want {
			t.Errorf("%d games near %d, want %d", got, rating, want)
		}
	}
}

func TestTheBookIsAnExcerptOfTheExplorersTable(t *testing.T) {
	data, err := os.ReadFile("../../../web/explorer/counts.bin")
	if err != nil {
		t.Fatal(err)
	}
	whole, err := counts.Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	seen := map[uint64]bool{}
	for waiting := []chess.Position{chess.Start()}; len(waiting) > 0; waiting = waiting[1:] {
		pos := waiting[0]
		known := People().In(&pos)
		if known == nil || seen[pos.Hash()] {
			continue
		}
		seen[pos.Hash()] = true
		want := slices.DeleteFunc(whole.In(&pos), func(c counts.Count) bool { return c.Total().Games() < 2 })
		if !reflect.DeepEqual(known, want) {
			t.Fatalf("in %s the book has %v, and the explorer %v", pos.FEN(), known, want)
		}
		for _, count := range known {
			waiting = append(waiting, pos.After(count.Move))
		}
	}
	if len(seen) < 1000 {
		t.Errorf("only %d positions were compared", len(seen))
	}
}
