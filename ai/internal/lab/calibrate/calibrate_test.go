package calibrate

import (
	"context"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tabiya/tabiya/ai"
	"github.com/tabiya/tabiya/ai/internal/lab/corpus"
	"github.com/tabiya/tabiya/ai/internal/lab/remote"
	"github.com/tabiya/tabiya/chess"
)

func decision(t *testing.T, moves string) (d corpus.Decision) {
	t.Helper()
	d.Position = chess.Start()
	for text := range strings.FieldsSeq(moves) {
		if d.Played != chess.NoMove {
			d.Play(d.Played)
			d.Earlier = append(d.Earlier, d.Played)
		}
		var err error
		if d.Played, err = d.Position.ParseMove(text); err != nil {
			t.Fatal(err)
		}
	}
	return d
}

func TestMeasureFromCachedJudgements(t *testing.T) {
	recapture := decision(t, "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6")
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
	replies := []string{"dxc6", "bxc6", "dxc6", "bxc6"}
	got, err := Measure(t.Context(), func(context.Context, ai.Request) (result ai.Result, err error) {
		result.Move, err = recapture.Position.ParseMove(replies[0])
		replies = replies[1:]
		return result, err
	}, []corpus.Decision{recapture, recapture}, 6, judge)
	loss, _ := got.Player.mean()
	if half := (Rate{1, 2}); err != nil || got.SameMove != half || got.Recaptures != half || got.AnyRecapture.Times != 2 || math.Abs(loss-9.10/2) > 0.01 {
		t.Errorf("got %v, error %v", got, err)
	}
}

func TestScholarsMates(t *testing.T) {
	_, pos := scholarsThreat()
	replies := []string{"Nf6", "g6", "Qe7"}
	got, err := ScholarsMates(t.Context(), func(context.Context, ai.Request) (result ai.Result, err error) {
		result.Move, err = pos.ParseMove(replies[0])
		replies = replies[1:]
		return result, err
	}, len(replies))
	if err != nil || got != (Rate{1, 3}) {
		t.Errorf("got %d of %d, error %v", got.Times, got.Of, err)
	}
}

func TestSlips(t *testing.T) {
	for moves, want := range map[string][2]bool{
		"e4 e5 Qh5 Nc6 Bc4 Nf6":     {false, true},
		"e4 e5 Nf3 Qh4":             {true, false},
		"e4 e5 Nf3 Nc6 Bb5 a6 Bxc6": {false, false},
	} {
		d := decision(t, moves)
		if got := [2]bool{hangsPiece(&d.Position, d.Played), couldStopMate(&d)}; got != want {
			t.Errorf("%s: hangs a piece, could stop mate: %v, want %v", moves, got, want)
		}
	}
}

func duel(t *testing.T, first, second Player, start chess.Position, games int, terms Terms, record func(*chess.Game, chess.Color)) Score {
	t.Helper()
	score, err := Duel(t.Context(), [2]Contestant{{Play: first}, {Play: second}}, slices.Repeat([]chess.Position{start}, games), terms,
		func(game *chess.Game, side chess.Color) error {
			record(game, side)
			return nil
		})
	if err != nil {
		t.Fatal(err)
	}
	return score
}

func ignore(*chess.Game, chess.Color) {}

func TestANoviceCanBeatTheLowestLevel(t *testing.T) {
	if score := duel(t, Level(400, ai.NoStyle, 1), Novice(1), chess.Start(), 30, Terms{}, ignore); score.Losses < 1 || score.Wins < 2 {
		t.Errorf("level 400 scored %+v: it should win some games and lose some", score)
	}
}

func TestAHigherLevelWinsAtChess960(t *testing.T) {
	start, err := chess.Start960(100)
	if err != nil {
		t.Fatal(err)
	}
	if score := duel(t, Level(1400, ai.NoStyle, 1), Level(600, ai.NoStyle, 1), start, 10, Terms{}, ignore); score.Share() < 0.75 {
		t.Errorf("level 1400 scored only %+v against level 600", score)
	}
}

func TestAStyleShowsAndLevelsResignAndUseTheirTime(t *testing.T) {
	taste, habits := Taste{Style: ai.Pusher}, Habits{}
	duel(t, Level(1000, ai.Pusher, 1), Level(1000, ai.NoStyle, 1), chess.Start(), 14, Terms{Manners: true, Base: 5 * time.Minute},
		func(game *chess.Game, side chess.Color) {
			taste.Add(game, side)
			habits.Add(game)
		})
	if taste.Liked[0].Percent() < 1.1*taste.Liked[1].Percent() {
		t.Errorf("the pusher played %v", taste)
	}
	if habits.Resigned.Times == 0 || slices.Min(habits.LeftAt30) > 3*time.Minute {
		t.Errorf("the games had %v", habits)
	}
}
