package pgn_test

import (
	"errors"
	"io"
	"maps"
	"strconv"
	"strings"
	"testing"

	corentings "github.com/corentings/chess/v2"

	"github.com/tabiya/tabiya/chess/pgn"
)

// BenchmarkRead reads a week of tournament games, with this package and with its peer.
func BenchmarkRead(b *testing.B) {
	text := publicFile(b, "pgn/large-twic1599.pgn")
	run := func(name string, open func(io.Reader) (next func() error)) {
		b.Run(name, func(b *testing.B) {
			games := 0
			for b.Loop() {
				next := open(strings.NewReader(text))
				for err := next(); !errors.Is(err, io.EOF); err = next() {
					if games++; err != nil {
						b.Fatal(err)
					}
				}
			}
			b.ReportMetric(float64(games)/b.Elapsed().Seconds(), "games/s")
		})
	}
	run("tabiya", func(input io.Reader) func() error {
		r := pgn.NewReader(input)
		return func() error { _, err := r.Read(); return err }
	})
	run("tabiya-skim", func(input io.Reader) func() error {
		r := pgn.NewReader(input)
		return func() error { _, err := r.Skim(); return err }
	})
	run("corentings", func(input io.Reader) func() error {
		scanner := corentings.NewScanner(input)
		return func() error {
			if !scanner.HasNext() {
				return io.EOF
			}
			_, err := scanner.ParseNext()
			return err
		}
	})
}

// BenchmarkRefuse times the refusal of 50 MB that hold no chess, or a game past a limit.
func BenchmarkRefuse(b *testing.B) {
	inputs := notChess(pgn.MaxInput)
	maps.Copy(inputs, farPastLimits(pgn.MaxInput))
	for name, text := range inputs {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := pgn.Parse(text); !errors.Is(err, pgn.ErrNoChess) && !errors.Is(err, pgn.ErrLimit) {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkHostileShapes reads and writes each shape at two sizes. Equal speeds show linear time.
func BenchmarkHostileShapes(b *testing.B) {
	for name, shape := range hostileShapes {
		for _, n := range []int{10_000, 100_000} {
			b.Run(name+"/"+strconv.Itoa(n), func(b *testing.B) {
				text := shape(n)
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					pgn.Format(salvaged(b, text))
				}
			})
		}
	}
}
