package calibrate

import (
	"context"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tabiya/tabiya/ai/internal/human"
	"github.com/tabiya/tabiya/ai/internal/lab/remote"
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
)

const exchangeGame = `[WhiteElo "1000"] [BlackElo "1500"] [TimeControl "%s"]
1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Bxc6 dxc6 7. d3 Nd7 *`

func exchangeDecisions(t *testing.T, timeControl string) []Decision {
	t.Helper()
	game, err := pgn.Parse(fmt.Sprintf(exchangeGame, timeControl))
	if err != nil {
		t.Fatal(err)
	}
	return decisions(game)
}

func TestBand(t *testing.T) {
	for _, c := range []struct {
		timeControl string
		rating      int
		want        string
	}{{"180+0", 1200, "Bxc6 d3"}, {"-", 1300, "dxc6 Nd7"}, {"180+0", 1250, ""}, {"120+1", 1000, ""}} {
		var got []string
		for _, d := range Band(exchangeDecisions(t, c.timeControl), c.rating) {
			got = append(got, d.Position.SAN(d.Played))
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s at %d: got %v, want %s", c.timeControl, c.rating, got, c.want)
		}
	}
}

func TestWholeGamesAreHeldOut(t *testing.T) {
	var text strings.Builder
	start := chess.Start()
	for _, move := range start.Moves() {
		fmt.Fprintf(&text, "[WhiteElo \"900\"]\n[BlackElo \"900\"]\n\n1. %s e6 *\n\n", start.SAN(move))
	}
	folder := t.TempDir()
	if _, err := ReadCorpus(folder); err == nil {
		t.Error("an empty folder was accepted")
	}
	for _, name := range []string{"games.pgn", "again.pgn"} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text.String()), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	c, err := ReadCorpus(folder)
	if err != nil || len(c.HeldOut) == 0 || len(c.Fitting) <= len(c.HeldOut) || len(c.Fitting)+len(c.HeldOut) != 80 {
		t.Fatalf("%d to fit and %d held out, error %v", len(c.Fitting), len(c.HeldOut), err)
	}
	game := func(d Decision) chess.Move {
		_, moves := history(d.Before.Next())
		return moves[0]
	}
	for _, held := range c.HeldOut {
		if slices.ContainsFunc(c.Fitting, func(d Decision) bool { return game(d) == game(held) }) {
			t.Errorf("the game with %s is on both sides of the split", game(held))
		}
	}
}

func TestFitLearnsAGame(t *testing.T) {
	game := exchangeDecisions(t, "-")
	var surprises []float64
	weights, err := Fit(t.Context(), game, 60, func(_ int, surprise float64) { surprises = append(surprises, surprise) })
	if err != nil {
		t.Fatal(err)
	}
	model, err := human.NewModel(weights)
	if err != nil {
		t.Fatal(err)
	}
	// The integer model must have learnt what the floating-point one did.
	if got := Foresight(model, game); got < 0.8 || surprises[59] > surprises[0]/2 {
		t.Errorf("it predicts %.2f of the moves; surprise went from %.2f to %.2f", got, surprises[0], surprises[59])
	}
}

func TestMeasureFromCachedJudgements(t *testing.T) {
	recapture := exchangeDecisions(t, "-")[11]
	key := "Judge;" + recapture.Position.FEN() + ";depth 9"
	path := filepath.Join(t.TempDir(), "judgements")
	cache := key + "\td7c6\t0\t.\n" + key + " searchmoves b7c6\tb7c6\t-100\t.\n" + key + "\ta6a5\t3"
	if err := os.WriteFile(path, []byte(cache), 0o600); err != nil {
		t.Fatal(err)
	}
	judge, err := NewJudge(&remote.Engine{Name: "Judge"}, path)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = judge.Close() }()
	replies := []string{"dxc6", "bxc6"}
	got, err := Measure(t.Context(), func(context.Context, *chess.Node) (chess.Move, error) {
		reply := replies[0]
		replies = replies[1:]
		return recapture.Position.ParseMove(reply)
	}, []Decision{recapture, recapture}, judge)
	loss, _ := got.Player.mean()
	if err != nil || got.SameMove != 1 || got.Recaptures != 2 || got.Recaptured != 1 || math.Abs(loss-9.10/2) > 0.01 {
		t.Errorf("got %v, error %v", got, err)
	}
}

func duel(t *testing.T, first, second Player, start chess.Position, games int) Score {
	t.Helper()
	score, err := Duel(t.Context(), [2]Contestant{{Play: first}, {Play: second}},
		slices.Repeat([]chess.Position{start}, games), func(*chess.Game) error { return nil })
	if err != nil {
		t.Fatal(err)
	}
	return score
}

func TestANoviceCanBeatTheLowestLevel(t *testing.T) {
	if score := duel(t, Level(400, true, 1), Novice(1), chess.Start(), 20); score.Losses < 2 || score.Wins < 2 {
		t.Errorf("level 400 scored %+v: it should win some games and lose some", score)
	}
}

func TestAHigherLevelWinsAtChess960(t *testing.T) {
	start, err := chess.Start960(100)
	if err != nil {
		t.Fatal(err)
	}
	if score := duel(t, Level(1400, true, 1), Level(600, true, 1), start, 10); score.Share() < 0.75 {
		t.Errorf("level 1400 scored only %+v against level 600", score)
	}
}
