package teacher

import (
	"math"
	"math/rand/v2"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/tabiya/tabiya/ai/internal/lab/remote"
	"github.com/tabiya/tabiya/chess"
)

func TestJudgesAgreeWithStockfish(t *testing.T) {
	path, err := exec.LookPath("stockfish")
	if err != nil {
		t.Skip("Stockfish is not installed")
	}
	engine, err := remote.StartProcess(t.Context(), path)
	if err != nil {
		t.Fatal(err)
	}
	defer engine.Close()
	if engine.Name != name {
		t.Skipf("%s is not the teacher", engine.Name)
	}
	net, err := borrow(engine)
	if err != nil {
		t.Fatal(err)
	}
	fast, slow := net.newJudge(), net.newJudge()
	slow.kernels = plain
	rng, pos := rand.New(rand.NewPCG(1, 2)), chess.Start()
	for ply := 0; ply < 300 && len(pos.Moves()) > 0; ply++ {
		got := fast.output(&pos)
		if want := slow.output(&pos); got != want {
			t.Fatalf("%s: %d, but %d with the plain kernels", pos.FEN(), got, want)
		}
		if ply%7 == 0 && !pos.InCheck() {
			// Stockfish prints pawns of 16 × 361 units, to two places.
			if want := stockfishEval(t, engine, &pos); math.Abs(float64(got)/(16*361)-want) > 0.011 {
				t.Errorf("%s: %.3f, but Stockfish says %.2f", pos.FEN(), float64(got)/(16*361), want)
			}
		}
		moves := pos.Moves()
		pos = pos.After(moves[rng.IntN(len(moves))])
	}
}

// stockfishEval returns the network's own output, for the side to move.
func stockfishEval(t *testing.T, engine *remote.Engine, pos *chess.Position) float64 {
	t.Helper()
	lines, err := engine.Ask("position fen "+pos.FEN()+"\neval", "NNUE evaluation")
	if err != nil {
		t.Fatal(err)
	}
	pawns, err := strconv.ParseFloat(strings.Fields(lines[len(lines)-1])[2], 64)
	if err != nil {
		t.Fatal(err)
	}
	if pos.Turn() == chess.Black {
		return -pawns
	}
	return pawns
}

func TestOtherFilesAreRefused(t *testing.T) {
	for _, data := range []string{"", "Somebody's notes", "\x20\x2f\xf3\x7ahash\x02\x00\x00\x00ok, but short"} {
		if _, err := decode([]byte(data)); err == nil || !strings.Contains(err.Error(), "Stockfish 15.1") {
			t.Errorf("%q: %v", data, err)
		}
	}
}
