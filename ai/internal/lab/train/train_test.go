package train

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/tabiya/tabiya/ai/internal/lab/dataset"
	"github.com/tabiya/tabiya/ai/internal/nnue"
	"github.com/tabiya/tabiya/chess"
)

// pawnLead is the lesson to be learnt: 100 for each man more than the opponent has.
func pawnLead(pos *chess.Position) int {
	return 100 * (pos.ByColor(pos.Turn()).Count() - pos.ByColor(pos.Turn().Other()).Count())
}

func randomPositions(rng *rand.Rand, count int) []chess.Position {
	positions := []chess.Position{chess.Start()}
	for len(positions) < count {
		pos := positions[len(positions)-1]
		if moves := pos.Moves(); len(moves) > 0 && len(positions)%100 != 0 {
			positions = append(positions, pos.After(moves[rng.IntN(len(moves))]))
		} else {
			positions = append(positions, chess.Start())
		}
	}
	return positions
}

func TestGradientMatchesTheLoss(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	m, pos := randomModel(rng), randomPositions(rng, 40)[39]
	for i := range nnue.Width / 4 {
		m.own[nnue.Inputs][i] = 1 // so that some neurons are clipped at the top
	}
	sample := dataset.NewSample(&pos, 400)
	for name, k := range map[string]kernels{"plain": plain, "fastest": fastest()} {
		p, gradient := &pass{kernels: k}, new(model)
		loss := func() float64 {
			m.combine()
			return p.loss(m, &sample)
		}
		loss()
		p.addGradient(m, gradient)
		gradient.shareOut()
		var miss, size float64
		slopes := gradient.rows()
		for r, row := range m.rows() {
			if i := r % len(row); slopes[r][i] != 0 || r%32 == 0 {
				const nudge = 1.0 / 512
				weight := row[i]
				row[i] = weight + nudge
				above := loss()
				row[i] = weight - nudge
				want := (above - loss()) / (2 * nudge)
				row[i] = weight
				miss, size = miss+math.Abs(want-float64(slopes[r][i])), size+math.Abs(want)
			}
		}
		if !(miss < size/50) {
			t.Errorf("%s: the gradient is out by %g in %g", name, miss, size)
		}
	}
}

func TestTheEngineReadsWhatWasLearnt(t *testing.T) {
	if testing.Short() {
		t.Skip("training is slow without its vector kernels")
	}
	positions := randomPositions(rand.New(rand.NewPCG(3, 4)), 3*batchSize)
	var samples []dataset.Sample
	for i := range positions {
		samples = append(samples, dataset.NewSample(&positions[i], pawnLead(&positions[i])))
	}
	net, err := Plan{Visits: 20 * batchSize, Rate: 0.01, Progress: func(int, float64, float64) {}}.Run(t.Context(), samples)
	if err != nil {
		t.Fatal(err)
	}
	var miss, size float64
	e := nnue.NewEvaluator(net)
	for _, pos := range randomPositions(rand.New(rand.NewPCG(5, 6)), 2000) {
		e.Reset()
		miss, size = miss+math.Abs(float64(e.Evaluate(&pos)-pawnLead(&pos))), size+math.Abs(float64(pawnLead(&pos)))
	}
	if miss > size/2 {
		t.Errorf("on new positions it is out by %g in %g", miss, size)
	}
}
