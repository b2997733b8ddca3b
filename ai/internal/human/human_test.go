package human

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tabiya/tabiya/chess"
)

func mustMove(t *testing.T, pos *chess.Position, text string) chess.Move {
	t.Helper()
	move, err := pos.ParseMove(text)
	if err != nil {
		t.Fatal(err)
	}
	return move
}

// randomGames visits the positions of a few random games, Chess960 among them.
func randomGames(t *testing.T, visit func(*Situation, []chess.Move)) {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	for range 8 {
		start, err := chess.Start960(random.IntN(960))
		if err != nil {
			t.Fatal(err)
		}
		s := Situation{Position: start}
		for moves := start.Moves(); len(moves) > 0 && s.Position.FullMove() < 100; moves = s.Position.Moves() {
			visit(&s, moves)
			s.Play(moves[random.IntN(len(moves))])
		}
	}
}

func TestTheFittedModelSuitsTheTraits(t *testing.T) {
	if _, err := NewModel([]byte(fitted)); err != nil {
		t.Error(err)
	}
	if _, err := NewModel([]byte(fitted[1:])); err == nil {
		t.Error("a short model was accepted")
	}
}

func TestEveryMoveAnswersTheSameQuestions(t *testing.T) {
	want := TraitRows()
	randomGames(t, func(s *Situation, moves []chess.Move) {
		scene := survey(s)
		for _, move := range moves {
			rows, size := scene.describe(nil, move)
			if size != want || !slices.IsSorted(rows) || int(rows[len(rows)-1]) >= want {
				t.Fatalf("%s in %s picks rows %v of %d, want rising rows of %d", move, s.Position.FEN(), rows, size, want)
			}
		}
	})
}

func TestBothColoursAreSeenAlike(t *testing.T) {
	white := Situation{Position: chess.MustParseFEN("r3k2r/1P3pp1/2n4p/2b5/6P1/2N2N2/P4P1P/R3K2R w KQkq - 0 1")}
	black := Situation{Position: chess.MustParseFEN("r3k2r/p4p1p/2n2n2/6p1/2B5/2N4P/1p3PP1/R3K2R b KQkq - 0 1")}
	for _, move := range white.Position.Moves() {
		text := []byte(white.Position.UCI(move))
		text[1], text[3] = '1'+'8'-text[1], '1'+'8'-text[3]
		mirrored := mustMove(t, &black.Position, string(text))
		if a, b := Describe(&white, []chess.Move{move}), Describe(&black, []chess.Move{mirrored}); !slices.Equal(a, b) {
			t.Errorf("%s and its mirror image differ:\n%v\n%v", white.Position.SAN(move), a, b)
		}
	}
}

func TestForcingMovesSkipsNoCheck(t *testing.T) {
	randomGames(t, func(s *Situation, moves []chess.Move) {
		wantMate, wantChecks := false, 0
		for _, move := range moves {
			after := s.Position.After(move)
			wantMate = wantMate || after.IsCheckmate()
			if after.InCheck() && risk(&after, destination(move)) == 0 {
				wantChecks++
			}
		}
		if mate, checks := forcingMoves(&s.Position, moves); mate != wantMate || checks != wantChecks {
			t.Fatalf("%s: got %v and %d, want %v and %d", s.Position.FEN(), mate, checks, wantMate, wantChecks)
		}
	})
}

func TestRisk(t *testing.T) {
	for fen, want := range map[string]int{
		"k7/8/8/3n4/8/8/8/K2R4 w - - 0 1":       3, // loose
		"k7/8/4p3/3n4/8/8/8/K2R4 w - - 0 1":     0, // not worth a rook
		"k7/8/4p3/3n4/4P3/8/8/K7 w - - 0 1":     2, // worth a pawn
		"k2r4/8/8/3n4/8/8/3R4/K2R4 w - - 0 1":   3, // the second rook counts
		"k7/8/4p3/3n4/3K4/8/8/8 w - - 0 1":      0, // a king takes nothing guarded
		"k2r4/3r4/8/3n4/8/8/3R4/K2R4 w - - 0 1": 0,
		"k7/8/2p1p3/3q4/8/2N5/8/K6B w - - 0 1":  6,
		"k7/8/8/3p4/3K4/8/8/8 w - - 0 1":        1,
	} {
		pos := chess.MustParseFEN(fen)
		if got := risk(&pos, chess.D5); got != want {
			t.Errorf("%s: the risk on d5 is %d, want %d", fen, got, want)
		}
	}
}

func TestIsRecapture(t *testing.T) {
	s := Situation{Position: chess.Start()}
	var got []string
	for text := range strings.FieldsSeq("e4 d5 exd5 Qxd5 Nc3 Qxd2+ Bxd2 e5 f4 exf4 g4 fxg3 hxg3") {
		move := mustMove(t, &s.Position, text)
		if s.IsRecapture(move) {
			got = append(got, text)
		}
		s.Play(move)
	}
	if want := []string{"Qxd5", "Bxd2", "hxg3"}; !slices.Equal(got, want) {
		t.Errorf("the recaptures were %v, want %v", got, want)
	}
}

func TestARecaptureIsGuessedFromABareFEN(t *testing.T) {
	for clock, want := range map[string]bool{"0": true, "1": false} {
		s := Situation{Position: chess.MustParseFEN("k7/8/8/8/3n4/8/8/3Q2K1 w - - " + clock + " 30")}
		if got := s.guessed(s.Position.Moves()).IsRecapture(mustMove(t, &s.Position, "Qxd4")); got != want {
			t.Errorf("%s half-moves after a capture, Qxd4 is a recapture: %v, want %v", clock, got, want)
		}
	}
}

func TestBlindSpots(t *testing.T) {
	// The bishop on h8 guards d4, and the one on c8 has just arrived.
	s := Situation{Position: chess.MustParseFEN("k6b/1b6/8/8/3p4/1N6/8/3Q2K1 b - - 0 1")}
	s.Play(mustMove(t, &s.Position, "Bc8"))
	forgotten := blindSpots(&s, 100, rand.New(rand.NewPCG(1, 2)))
	if forgotten != chess.H8.Bitboard() {
		t.Fatalf("it forgot %v, want the bishop on h8 alone", slices.Collect(forgotten.All()))
	}
	ranking := func(ideas []Idea) (moves []string) {
		for _, idea := range ideas {
			moves = append(moves, s.Position.SAN(idea.Move))
		}
		return moves
	}
	hasty := ranking(Fitted().overlooking(forgotten, &s, s.Position.Moves(), 1000))
	careful := ranking(Fitted().Ideas(&s, s.Position.Moves(), 1000))
	if slices.Contains(hasty, "Qxd4") || !slices.Contains(careful, "Qxd4") || !slices.Contains(hasty[:2], "Nxd4") {
		t.Errorf("the knight should be tempted by d4, but never the queen: %v", hasty)
	}
}

func TestDrawFollowsAppeal(t *testing.T) {
	const draws, whim = 20_000, 50
	ideas := []Idea{{1, 300}, {2, 300 - whim}, {3, 300 - 2*whim}, {4, -1_000_000}}
	random := rand.New(rand.NewPCG(1, 2))
	counts := map[chess.Move]float64{}
	for range draws {
		counts[draw(ideas, whim, random)]++
	}
	for move, want := range map[chess.Move]float64{1: 0.665, 2: 0.245, 3: 0.09, 4: 0} {
		if got := counts[move] / draws; math.Abs(got-want) > 0.015 {
			t.Errorf("idea %d was drawn %.3f of the time, want %.3f", move, got, want)
		}
	}
}

func TestBetterVerdictsAreWorthMore(t *testing.T) {
	rising := []Verdict{
		{Mate: -1}, {Mate: -3}, {Centipawns: -900}, {Centipawns: -100}, {}, {Centipawns: 100},
		{Centipawns: 3000}, {Centipawns: 3100}, {Mate: 30}, {Mate: 2}, {Mate: 1},
	}
	for i, v := range rising[1:] {
		if v.value() <= rising[i].value() {
			t.Errorf("%+v is worth %d, no more than the %d of %+v", v, v.value(), rising[i].value(), rising[i])
		}
	}
}

func TestThinkingGrowsWithRating(t *testing.T) {
	for rating := 401; rating <= 2400; rating++ {
		a, b := styleAt(rating-1), styleAt(rating)
		if b.depth < a.depth || b.nodes < a.nodes || b.trust < a.trust || b.technique < a.technique || b.whim > a.whim || b.oversight > a.oversight {
			t.Fatalf("level %d thinks less than the one below: %+v, then %+v", rating, a, b)
		}
	}
}
