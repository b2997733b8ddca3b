package endings

import (
	"strings"
	"testing"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

func TestEachEndingIsOpenAndHasItsIdeaInTwoSentences(t *testing.T) {
	for i, e := range All {
		try, idea := NewTry(e), msg.English.Word(e.Idea())
		start := try.Game.Root().Position()
		if Index(e.ID) != i || start.Turn() != chess.White || try.Verdict() != Open {
			t.Errorf("%s is not a position of its own for White to play", e.ID)
		}
		if strings.Count(idea, ".") != 2 || strings.Contains(msg.English.Word(e.Name())+idea, msg.Missing) {
			t.Errorf("%s has the idea %q", e.ID, idea)
		}
	}
}

func TestVerdicts(t *testing.T) {
	for _, test := range []struct {
		id, moves, scores string
		want              Verdict
		slip              int
	}{
		{"square", "Kf5 b4", "0", Open, 0},
		{"square", "Kf5 b4 Kg5 b3", "0 -4000", Slipped, 2},
		{"philidor", "Rb3 Rg2 Rb1 Ke3 Ra1 Rg1#", "-100 -600 -9950", Slipped, 2},
		{"philidor", "Rb3 Rg2 Ra3 Rh2 Rb3 Rg2 Ra3 Rh2", "-100 -100 -100 -100", Done, 0},
		{"rook", "Ra2 Ke4 Ra1 Ke5 Ra2 Ke4 Ra1 Ke5", "4000 4000 4000 4000", Slipped, 4},
		{"queen", "Qd4+ Kxd4", "0", Slipped, 1},
		{"cut-off", "Rg5 a4 Kg7 a3 Rg3 a2 Ra3 Kc5 Rxa2 Kd4", "600 600 600 600 4000", Done, 0},
		{"rook", "Ra4 Kd5", "4000", Open, 0},
	} {
		saved := &store.Document{}
		saved.Set("tried", test.moves)
		saved.Set("scores", test.scores)
		try := NewTry(All[Index(test.id)])
		try.Restore(saved)
		if try.Game.End().Ply() != len(strings.Fields(test.moves)) || try.Verdict() != test.want || test.want == Slipped && try.Slip() != test.slip {
			t.Errorf("%s, %s: verdict %d after %d plies, slip %d", test.id, test.moves, try.Verdict(), try.Game.End().Ply(), try.Slip())
		}
	}
}
