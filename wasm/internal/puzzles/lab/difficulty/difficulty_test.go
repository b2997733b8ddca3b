package difficulty

import (
	"math/rand/v2"
	"testing"

	"github.com/tabiya/tabiya/wasm/internal/puzzles"
)

func TestAFitLearnsACurveAndSurvivesItsFile(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var examples []Example
	for range 3000 {
		x := 2*random.Float64() - 1
		examples = append(examples, Example{Features{"x": x, "noise": random.Float64()}, int(1000 + 1000*x*x)})
	}
	model, err := Parse(Fit(examples).String())
	if err != nil {
		t.Fatal(err)
	}
	for x, want := range map[float64]int{-0.8: 1640, 0: 1000, 0.5: 1250} {
		if got := model.Rating(Features{"x": x, "noise": 0.5}); got < want-80 || got > want+80 {
			t.Errorf("at %v the rating is %d, not about %d", x, got, want)
		}
	}
}

func TestAQueenSacrificeIsRatedFarAboveABackRankMate(t *testing.T) {
	both, _ := puzzles.ReadAll(`2r3k1/5ppp/8/8/8/8/8/3R3K b - - 0 1,Rc2 Rd8#
rnb1kb1r/pp3ppp/2p2n2/4q3/4N3/3Q4/PPPB1PPP/2KR1BNR b kq - 1 8,Nxe4 Qd8+ Kxd8 Bg5+ Kc7 Bd8#`)
	model, err := Fitted()
	if err != nil {
		t.Fatal(err)
	}
	var examiner Examiner
	easy, _ := examiner.Features(&both[0])
	hard, _ := examiner.Features(&both[1])
	if model.Rating(easy) > 800 || model.Rating(hard) < 1400 {
		t.Errorf("they are rated %d and %d", model.Rating(easy), model.Rating(hard))
	}
}
