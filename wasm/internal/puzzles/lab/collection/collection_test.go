package collection

import (
	"fmt"
	"testing"

	"github.com/tabiya/tabiya/wasm/internal/puzzles"
)

func TestChoosingSkipsTheAlikeAndUnsoundAndGivesThemesTurns(t *testing.T) {
	drafts, skipped := puzzles.ReadAll(`alike,r2k4/8/8/3N4/8/8/8/4K3 b - - 0 1,Ke8 Nc7+ Kd7 Nxa8,1010,mateThreat
fork,4k3/8/2n5/8/8/5PPP/5PPP/1R4K1 b - - 0 1,Nb4 Rxb4,1010,fork
scarce,r2k4/8/8/3N4/8/8/7P/3K4 b - - 0 1,Ke8 Nc7+ Kd7 Nxa8,1500,fork
surplus,4k3/pppp4/2n5/8/8/8/PP6/2R1K3 b - - 0 1,Nd4 Rxc7,1020,fork
unsound,6rk/p5pp/8/6N1/8/8/8/7K b - - 0 1,a6 Nf7#,1030,pin
skewer,7q/8/4k3/8/8/B7/8/1K6 b - - 0 1,Ke5 Bb2+ Ke4 Bxh8,1000,skewer
easy,2r3k1/5ppp/8/8/8/8/8/3R3K b - - 0 1,Rc2 Rd8#,499,mateIn1`)
	chosen, err := Choose(drafts, 2, func(p *puzzles.Puzzle) (bool, error) { return p.ID != "unsound", nil })
	var ids []string
	for _, p := range chosen {
		ids = append(ids, p.ID)
	}
	if skipped != nil || err != nil || fmt.Sprint(ids) != "[skewer fork scarce]" {
		t.Errorf("chose %v: %v, %v", ids, skipped, err)
	}
}
