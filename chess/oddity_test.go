package chess_test

import (
	"math/rand/v2"
	"testing"

	"github.com/tabiya/tabiya/chess"
)

func TestOddities(t *testing.T) {
	for fen, want := range map[string]chess.Flaw{
		"4k3/8/3N1N2/8/8/8/8/4K3 b - -":        chess.ImpossibleCheck,
		"4k3/3P1P2/8/8/8/8/8/4K3 b - -":        chess.ImpossibleCheck,
		"R3k2R/8/8/8/8/8/8/4K3 b - -":          chess.ImpossibleCheck,
		"8/8/8/8/8/3k4/4P3/K7 b - -":           chess.ImpossibleCheck, // The pawn has never moved.
		"4k3/8/8/8/8/4B3/PPPPPPPP/2B1K3 w - -": chess.ImpossibleBishops,
		"4k3/8/8/8/8/4B3/PPPPPPP1/2B1K3 w - -": 0,
		"4k3/8/5N2/8/8/8/8/K3R3 b - -":         0, // Discovered by the knight.
		"3Rk3/8/8/8/8/8/8/K3R3 b - -":          0, // exd8=R.
		"8/4k3/3P4/8/1B6/8/8/K3R3 b - -":       0, // exd6.
		"8/8/3P3k/8/8/8/8/K7 b - -":            0,
		"8/8/3P4/8/8/8/4PPPP/k4RK1 b - -":      0, // O-O.
		"8/1k6/3P4/8/8/8/6B1/K7 b - -":         0,
	} {
		p, got := chess.MustParseFEN(fen), chess.Flaw(0)
		for _, oddity := range p.Oddities() {
			got = oddity.Flaw
		}
		if got != want {
			t.Errorf("%s: %v, want flaw %d", fen, p.Oddities(), want)
		}
	}
}

func TestPlayLeadsToNoOddity(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for game := range 200 {
		p, _ := chess.Start960(random.IntN(960))
		if game < len(testPositions) {
			p = chess.MustParseFEN(testPositions[game])
		}
		for ply := 0; ply < 150 && len(p.Moves()) > 0 && p.Oddities() == nil; ply++ {
			moves := p.Moves()
			for _, m := range moves {
				if after := p.After(m); after.Oddities() != nil {
					t.Fatalf("%s after %s: %v", p.FEN(), p.SAN(m), after.Oddities())
				}
			}
			p.Make(moves[random.IntN(len(moves))])
		}
	}
}
