package dataset

import (
	"context"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tabiya/tabiya/chess"
)

type counter struct{}

func (counter) Err() error { return nil }
func (counter) Close()     {}

func (counter) Evaluate(pos *chess.Position) int {
	return 100 * (pos.ByColor(pos.Turn()).Count() - pos.ByColor(pos.Turn().Other()).Count())
}

func TestSamplesAreQuietAndLabelledForWhite(t *testing.T) {
	var samples []Sample
	for rng := rand.New(rand.NewPCG(1, 2)); len(samples) < 5000; {
		samples = playGame(samples, counter{}, 0, rng)
	}
	for _, s := range samples {
		setup, i := chess.Setup{EnPassant: chess.NoSquare, FullMove: 1}, 0
		for sq := range s.Occupied().All() {
			setup.Board[sq] = s.Piece(i)
			i++
		}
		pos, err := setup.Position()
		if err != nil || pos.InCheck() || winningCapture(&pos) != chess.NoMove || s.Score() != (counter{}).Evaluate(&pos) {
			t.Fatalf("%s is labelled %d: %v", setup.FEN(), s.Score(), err)
		}
	}
}

func TestFillResumesAfterAKill(t *testing.T) {
	path := filepath.Join(t.TempDir(), "positions")
	g := Generator{Hire: func(context.Context) (Judge, error) { return counter{}, nil }, Workers: 1, Progress: func(int) {}}
	fill := func(positions int) []Sample {
		g.Positions = positions
		if err := g.Fill(t.Context(), path); err != nil {
			t.Fatal(err)
		}
		samples, err := Load(path)
		if err != nil || len(samples) < positions {
			t.Fatalf("%d samples, %v", len(samples), err)
		}
		return samples
	}
	first := fill(1)
	if err := os.Truncate(path, 10*sampleSize+7); err != nil {
		t.Fatal(err)
	}
	if second := fill(11); second[9] != first[9] || second[10] == first[0] {
		t.Error("the second run lost samples, or replayed the first")
	}

	if err := os.WriteFile(path, []byte("Somebody's notes, which must not be spoilt."), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := g.Fill(t.Context(), path); err == nil || !strings.Contains(err.Error(), "not a file of training positions") {
		t.Errorf("another file gave %v", err)
	}
}
