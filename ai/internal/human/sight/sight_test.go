package sight

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/tabiya/tabiya/ai/internal/choice"
	"github.com/tabiya/tabiya/chess"
)

func randomGames(t *testing.T, visit func(*Situation)) {
	t.Helper()
	random := rand.New(rand.NewPCG(3, 4))
	for range 4 {
		start, err := chess.Start960(random.IntN(960))
		if err != nil {
			t.Fatal(err)
		}
		s := Situation{Position: start}
		for ply, moves := 0, start.Moves(); ply < 150 && len(moves) > 0; ply, moves = ply+1, s.Position.Moves() {
			visit(&s)
			s.Play(moves[random.IntN(len(moves))])
		}
	}
}

func after(t *testing.T, moves string) *Situation {
	t.Helper()
	s := &Situation{Position: chess.Start()}
	for text := range strings.FieldsSeq(moves) {
		s.Play(parse(t, s, text))
	}
	return s
}

func parse(t *testing.T, s *Situation, text string) chess.Move {
	t.Helper()
	move, err := s.Position.ParseMove(text)
	if err != nil {
		t.Fatal(err)
	}
	return move
}

func TestEveryPositionAnswersTheSameQuestions(t *testing.T) {
	var scene Scene
	sizes := map[string]int{}
	check := func(name string, q choice.Question) {
		if sizes[name] == 0 {
			sizes[name] = scene.Rows()
		}
		for _, option := range q.Options {
			if rows := slices.Concat(q.Context, option.Rows); scene.Rows() != sizes[name] || int(slices.Max(rows)) >= scene.Rows() {
				t.Fatalf("%s in %s: rows %v of %d, and there were %d before", name, scene.Position.FEN(), rows, scene.Rows(), sizes[name])
			}
		}
	}
	randomGames(t, func(s *Situation) {
		scene.Survey(s, Player{1500, Clock{Left: time.Second}})
		check("glance", scene.Glance())
		logits := make([]choice.Logit, len(scene.Moves))
		look, _ := scene.Look(logits)
		check("look", look)
		check("think", scene.Think(logits, 0))
		resign, _ := scene.Resign()
		check("resign", resign)
	})
}

func TestBothColoursAreSeenAlike(t *testing.T) {
	const white = "r1bq1rk1/pp2bppp/2n1pn2/2ppP3/3P1B2/2PB1N2/PP1N1PPP/R2QK2R"
	ranks := strings.Split(white, "/")
	slices.Reverse(ranks)
	black := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) {
			return r ^ ' '
		}
		return r
	}, strings.Join(ranks, "/"))
	describe := func(fen string) (all [][]uint16) {
		var scene Scene
		scene.Survey(&Situation{Position: chess.MustParseFEN(fen)}, Player{})
		for _, option := range scene.Glance().Options {
			all = append(all, option.Rows)
		}
		slices.SortFunc(all, slices.Compare)
		return all
	}
	if !slices.EqualFunc(describe(white+" w KQ - 4 8"), describe(black+" b kq - 4 8"), slices.Equal) {
		t.Error("the same moves have other traits for Black")
	}
}

func TestNoCheckIsSkipped(t *testing.T) {
	randomGames(t, func(s *Situation) {
		pos := &s.Position
		want := slices.DeleteFunc(pos.Moves(), func(move chess.Move) bool { return !strings.ContainsAny(pos.SAN(move), "+#") })
		if got := appendChecks(nil, pos, pos.Moves()); !slices.Equal(got, want) {
			t.Fatalf("%s: got %v, want %v", pos.FEN(), got, want)
		}
	})
}

func TestForcingLines(t *testing.T) {
	for _, c := range []struct {
		moves   string
		dare    int
		first   string
		balance int
	}{
		{"e4 e5 Nf3 Qh4", cautious, "Nxh4", 9},
		{"e4 e5 Bc4 Nc6 Qh5 Nf6", cautious, "Qxf7#", 1},
		{"f3 e5 g4", bold, "Qh4#", 0},
		{"e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1", daring, "Bxf7+", -7},
	} {
		var scene Scene
		s := after(t, c.moves)
		scene.Survey(s, Player{})
		if got := scene.calculator.best(c.dare); got.first != parse(t, s, c.first) || got.balance != c.balance {
			t.Errorf("after %s: got %+v, want %s and a balance of %d", c.moves, got, c.first, c.balance)
		}
	}
}

func TestMemory(t *testing.T) {
	s := after(t, "e4 d5 Nc3 a6 Nf3 dxe4")
	if !s.IsRecapture(parse(t, s, "Nxe4")) || s.IsRecapture(parse(t, s, "Bxa6")) {
		t.Error("only Nxe4 takes back")
	}
	for move, want := range map[string]int{"Nxe4": 0, "Bxa6": 1, "h3": 3} {
		if got := s.passedOver(parse(t, s, move)); got != want {
			t.Errorf("%s was passed over %d times, want %d", move, got, want)
		}
	}
	var scene Scene
	scene.Survey(&Situation{Position: after(t, "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6").Position}, Player{})
	if !scene.IsRecapture(parse(t, &scene.Situation, "dxc6")) {
		t.Error("the recapture was not guessed from the bare position")
	}
}
