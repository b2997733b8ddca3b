package theme

import (
	"fmt"
	"testing"

	"github.com/tabiya/tabiya/wasm/internal/puzzles"
)

func TestThemesOfMadeUpPositions(t *testing.T) {
	for row, want := range map[string]string{
		"r2k4/8/8/3N4/8/8/8/4K3 b - - 0 1,Ke8 Nc7+ Kd7 Nxa8":                                         "[fork]",
		"4k3/8/2n5/8/8/8/8/1R2K3 b - - 0 1,Nb4 Rxb4":                                                 "[hangingPiece]",
		"4k3/8/8/8/1B6/2n5/8/1R2K2b b - - 0 1,Nxb1 Kd1":                                              "[]",
		"4k3/3q4/8/8/8/8/8/R4K1R b - - 0 1,Qe7 Re1 Qxe1+ Kxe1":                                       "[pin]",
		"7q/8/4k3/8/8/B7/8/1K6 b - - 0 1,Ke5 Bb2+ Ke4 Bxh8":                                          "[skewer]",
		"4k3/q7/8/4N3/8/8/8/4R2K b - - 0 1,Qa5 Nc6+ Kd7 Nxa5":                                        "[discoveredAttack]",
		"2r3k1/5ppp/8/8/8/8/8/3R3K b - - 0 1,Rc2 Rd8#":                                               "[mateIn1 backRankMate rookEndgame]",
		"6rk/p5pp/8/6N1/8/8/8/7K b - - 0 1,a6 Nf7#":                                                  "[mateIn1 smotheredMate]",
		"8/1P4k1/8/8/8/8/8/7K b - - 0 1,Kg6 b8=Q":                                                    "[promotion pawnEndgame]",
		"5rk1/p4ppp/8/8/8/1B3Q2/8/4R2K b - - 0 1,a6 Qxf7+ Rxf7 Re8#":                                 "[deflection mateIn2 sacrifice]",
		"rnb1kb1r/pp3ppp/2p2n2/4q3/4N3/3Q4/PPPB1PPP/2KR1BNR b kq - 1 8,Nxe4 Qd8+ Kxd8 Bg5+ Kc7 Bd8#": "[doubleCheck attraction mateIn3 sacrifice]",
		"3r2k1/5p1p/8/8/2n5/8/1B6/1R2K2R b - - 0 1,Nxb2 Rg1+ Kf8 Rxb2":                               "[intermezzo]",
	} {
		all, skipped := puzzles.ReadAll(row)
		if skipped != nil {
			t.Fatal(row, skipped)
		}
		if got := fmt.Sprint(Of(&all[0])); got != want {
			t.Errorf("%s has the themes %s, not %s", row, got, want)
		}
	}
}
