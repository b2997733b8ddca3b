package link_test

import (
	"compress/flate"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/link"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// page is an address of a usual length.
const page = "https://someone.github.io/tabiya/"

// BenchmarkLength reports how long a link to look at is, for the first
// 40 moves of real games. The browser's deflate may differ from Go's by a few bytes.
func BenchmarkLength(b *testing.B) {
	for _, name := range []string{"large-twic1599.pgn", "lichess-gm-export-150.pgn"} {
		b.Run(name, func(b *testing.B) {
			file, err := os.Open(filepath.Join(os.Getenv("TABIYA_DATA"), "pgn", name))
			if err != nil {
				b.Skip("set TABIYA_DATA to the public test data")
			}
			defer file.Close()
			var lengths []int
			for reader := pgn.NewReader(file); ; {
				game, err := reader.Read()
				if errors.Is(err, io.EOF) {
					break
				}
				if err == nil && len(game.MainLine()) >= 80 {
					lengths = append(lengths, fortyMovesLength(link.Bare(game)))
				}
			}
			slices.Sort(lengths)
			within, _ := slices.BinarySearch(lengths, 401)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(len(lengths)), "games")
			b.ReportMetric(float64(within), "within-400")
			b.ReportMetric(float64(lengths[len(lengths)/2]), "median")
			b.ReportMetric(float64(slices.Max(lengths)), "longest")
		})
	}
}

func fortyMovesLength(game *chess.Game) int {
	if rest := game.MainLine()[79].Next(); rest != nil {
		rest.Remove()
	}
	var data strings.Builder
	w, _ := flate.NewWriter(&data, flate.DefaultCompression)
	_, _ = io.WriteString(w, (&store.Document{Body: link.Pack(game)}).Text())
	_ = w.Close()
	return len(page + link.Link{Purpose: link.Look, Route: "80", Data: data.String()}.Fragment())
}
