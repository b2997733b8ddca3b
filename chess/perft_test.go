package chess_test

import (
	"flag"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/tabiya/tabiya/chess"
)

const kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"

var perftNodes = flag.Uint64("perft-nodes", 50_000_000, "leaves to spend on each public perft suite")

func TestPerft(t *testing.T) {
	for _, c := range []struct {
		fen   string
		depth int
		want  uint64
	}{
		{"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 0, 1},
		{"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 5, 4_865_609},
		{kiwipete, 4, 4_085_603},
	} {
		p := chess.MustParseFEN(c.fen)
		got := p.Perft(c.depth)
		if got != c.want {
			t.Errorf("Perft(%d) of %s = %d, want %d", c.depth, c.fen, got, c.want)
		}
	}
}

func TestPerftSuites(t *testing.T) {
	data := os.Getenv("TABIYA_DATA")
	if data == "" {
		t.Skip("TABIYA_DATA is not set")
	}
	suites, _ := filepath.Glob(filepath.Join(data, "perft", "*.epd"))
	if len(suites) == 0 {
		t.Fatalf("no perft suites under %s", data)
	}
	for _, suite := range suites {
		t.Run(filepath.Base(suite), func(t *testing.T) {
			text, err := os.ReadFile(suite)
			if err != nil {
				t.Fatal(err)
			}
			lines := strings.Split(strings.TrimSpace(string(text)), "\n")
			for _, line := range lines {
				checkPerftLine(t, filepath.Base(suite), line, *perftNodes/uint64(len(lines)))
			}
		})
	}
}

// checkPerftLine checks the counts of "FEN ;D1 n ;D2 n" up to a budget, and always the first.
func checkPerftLine(t *testing.T, suite, line string, budget uint64) {
	t.Helper()
	fields := strings.Split(line, ";")
	setup, err := chess.ParseSetup(fields[0])
	if err != nil {
		t.Fatal(err)
	}
	setup.Chess960 = setup.Chess960 || strings.HasPrefix(suite, "chess960")
	p, err := setup.Position()
	if err != nil {
		if !strings.HasPrefix(suite, "impossible") {
			t.Errorf("%s: %v", fields[0], err)
		}
		return
	}
	for i, field := range fields[1:] {
		depthText, countText, _ := strings.Cut(strings.TrimSpace(field), " ")
		depth, _ := strconv.Atoi(depthText[1:])
		want, _ := strconv.ParseUint(countText, 10, 64)
		if i > 0 && want > budget {
			break
		}
		got := p.Perft(depth)
		if got != want {
			t.Errorf("Perft(%d) of %s = %d, want %d", depth, fields[0], got, want)
		}
	}
}
