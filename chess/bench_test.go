package chess_test

import (
	"testing"

	corentings "github.com/corentings/chess/v2"

	"github.com/tabiya/tabiya/chess"
)

// BenchmarkPerft counts the lines from Kiwipete, with this package and with its peer.
func BenchmarkPerft(b *testing.B) {
	run := func(name string, perft func() uint64) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				leaves := perft()
				if leaves != 97_862 {
					b.Fatalf("%d leaves", leaves)
				}
			}
			b.ReportMetric(97_862*float64(b.N)/1e6/b.Elapsed().Seconds(), "Mleaves/s")
		})
	}
	p := chess.MustParseFEN(kiwipete)
	run("tabiya", func() uint64 { return p.Perft(3) })
	run("corentings", func() uint64 {
		var peer corentings.Position
		if err := peer.UnmarshalText([]byte(kiwipete)); err != nil {
			b.Fatal(err)
		}
		return peerPerft(&peer, 3)
	})
}

func peerPerft(p *corentings.Position, depth int) (leaves uint64) {
	moves := p.ValidMoves()
	if depth == 1 {
		return uint64(len(moves))
	}
	for i := range moves {
		leaves += peerPerft(p.Update(&moves[i]), depth-1)
	}
	return leaves
}

func BenchmarkAppendMoves(b *testing.B) {
	p := chess.MustParseFEN(kiwipete)
	buffer := make([]chess.Move, 0, chess.MaxMoves)
	b.ReportAllocs()
	for b.Loop() {
		p.AppendMoves(buffer)
	}
}

func BenchmarkMakeUnmake(b *testing.B) {
	p := chess.MustParseFEN(kiwipete)
	moves := p.Moves()
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		m := moves[i%len(moves)]
		p.Unmake(m, p.Make(m))
	}
}
