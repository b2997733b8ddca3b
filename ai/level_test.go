package ai_test

import (
	"strings"
	"testing"
	"time"

	"github.com/tabiya/tabiya/ai"
	"github.com/tabiya/tabiya/chess"
)

const levelMiddlegame = "r1bq1rk1/pp2bppp/2n1pn2/2pp4/3P1B2/2PBPN2/PP1N1PPP/R2QK2R w KQ - 4 8"

// after returns a request for the position that some moves reach.
func after(t *testing.T, start chess.Position, moves string) (ai.Request, chess.Position) {
	t.Helper()
	r, pos := ai.Request{Start: start}, start
	for text := range strings.FieldsSeq(moves) {
		move, err := pos.ParseMove(text)
		if err != nil {
			t.Fatal(err)
		}
		r.Moves = append(r.Moves, move)
		pos.Make(move)
	}
	return r, pos
}

func levelMove(t *testing.T, engine *ai.Engine, r ai.Request) ai.Result {
	t.Helper()
	result, err := engine.Search(t.Context(), r)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// choices counts the moves, in SAN, that a request gets over a number of seeds.
func choices(t *testing.T, r ai.Request, pos *chess.Position, seeds int) map[string]int {
	t.Helper()
	var engine ai.Engine
	counts := map[string]int{}
	for r.Seed = 1; r.Seed <= uint64(seeds); r.Seed++ {
		counts[pos.SAN(levelMove(t, &engine, r).Move)]++
	}
	return counts
}

func TestLevelsSeeTheObvious(t *testing.T) {
	for _, c := range []struct {
		name, moves, want string
		from              int
	}{
		{"a recapture", "e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Nxd4", "Qxd4", 600},
		{"a free queen", "e4 e5 Nf3 Qh4", "Nxh4", 600},
		{"a free knight", "e4 Nf6 Nc3 Ng4", "Qxg4", 800},
		{"mate in one", "e4 e5 Bc4 Nc6 Qh5 Nf6", "Qxf7#", 800},
		{"mate in two", "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1", "Bxf7+", 1600},
	} {
		r, pos := after(t, chess.Start(), c.moves)
		for _, r.Rating = range []int{c.from, c.from + 400, 1800, 2400} {
			if got := choices(t, r, &pos, 10); got[c.want] < 7 {
				t.Errorf("level %d should see %s, %s, but played %v", r.Rating, c.name, c.want, got)
			}
		}
	}
}

// Black is two pieces down, where the engine's network hardly minds losing the queen as well.
func TestAPoisonedRecaptureIsNotUrged(t *testing.T) {
	r, pos := after(t, chess.Start(), "e4 Nf6 e5 Nd5 d4 Nb4 a3 Nd5 c4 Nb6 Nc3 g6 Nf3 Bg7 Be3 Na6 c5 Nc4 Bxc4 e6 Bxa6 bxa6 Ne4 Rb8 Bg5 f6 exf6 Bxf6 Nxf6+")
	for _, r.Rating = range []int{800, 1800} {
		if got := choices(t, r, &pos, 20); got["Qxf6"] > 8 {
			t.Errorf("level %d played %v", r.Rating, got)
		}
	}
}

func TestAStrongLevelKeepsItsRookInAHopelessGame(t *testing.T) {
	r, pos := after(t, chess.MustParseFEN("r3k3/ppp2ppp/8/8/8/8/PPPP1PPP/RNBQKBNR w KQ - 0 20"), "Qe2+ Kd8 Qe4 Kd7 Bb5+ c6 Qf5+ Ke7 Qe5+ Kf8 Qd6+ Kg8 Bxc6")
	r.Rating = 2200
	if got := choices(t, r, &pos, 20); got["Re8+"] > 2 {
		t.Errorf("it played %v", got)
	}
}

func TestLevelsMateABareKing(t *testing.T) {
	var attacker, defender ai.Engine
	for _, fen := range []string{
		"8/8/8/4k3/8/8/8/KQ6 w - - 0 1",
		"7k/q7/8/8/3K4/8/8/8 w - - 0 1",
		"8/8/8/4k3/8/8/8/R6K w - - 0 1",
		"k6r/8/8/8/3K4/8/8/8 w - - 0 1",
	} {
		for _, rating := range []int{1200, 1800, 2400} {
			game := chess.NewGame(chess.MustParseFEN(fen))
			r := ai.Request{Start: game.Root().Position(), Seed: uint64(rating)}
			for node := game.Root(); !node.Outcome().Over() && !node.Claim().Over(); node = game.End() {
				engine, pos := &attacker, node.Position()
				if r.Rating, r.Nodes = rating, 0; pos.ByColor(pos.Turn()).Count() == 1 {
					engine, r.Rating, r.Nodes = &defender, 0, 3000
				}
				move := levelMove(t, engine, r).Move
				if _, err := node.Play(move); err != nil {
					t.Fatal(err)
				}
				r.Moves = append(r.Moves, move)
			}
			if end := game.End().Position(); !end.IsCheckmate() || len(r.Moves) > 70 {
				t.Errorf("level %d from %s: no mate in 35 moves; it reached %s", rating, fen, end.FEN())
			}
		}
	}
}

func TestALevelIsTheSameWhateverTheTimeOrEarlierSearches(t *testing.T) {
	r := ai.Request{Start: chess.MustParseFEN(levelMiddlegame), Seed: 7}
	var fresh, used ai.Engine
	levelMove(t, &used, ai.Request{Start: r.Start, Nodes: 20_000})
	for r.Rating = ai.MinRating; r.Rating <= ai.MaxRating; r.Rating += 200 {
		hurried := r
		hurried.MoveTime = time.Nanosecond
		a, b := levelMove(t, &fresh, r), levelMove(t, &used, hurried)
		if a.Move != b.Move || a.Nodes != b.Nodes || a.Nodes > 12_000 {
			t.Errorf("level %d played %s after %d nodes, then %s after %d", r.Rating, a.Move, a.Nodes, b.Move, b.Nodes)
		}
		if len(a.Lines) != 1 || a.Lines[0].Moves[0] != a.Move {
			t.Errorf("level %d played %s but reported %v", r.Rating, a.Move, a.Lines)
		}
	}
}

func TestLevelsAndTheBookKeepToTheCandidates(t *testing.T) {
	edges, pos := after(t, chess.Start(), "a3 a6 h3")
	start := chess.Start()
	for _, rating := range []int{0, 400, 2400} {
		r := ai.Request{Start: start, Rating: rating, Book: true, Depth: 2, Candidates: []chess.Move{edges.Moves[0], edges.Moves[2]}}
		if got := choices(t, r, &start, 10); got["a3"]+got["h3"] != 10 {
			t.Errorf("level %d chose %v from a3 and h3", rating, got)
		}
		// Out of the book there is still a move.
		edges.Rating, edges.Book, edges.Depth = rating, true, 2
		if move := levelMove(t, new(ai.Engine), edges).Move; !pos.IsLegal(move) {
			t.Errorf("level %d played the illegal %s", rating, move)
		}
	}
}

func TestTheBookVariesEveryLevelsOpening(t *testing.T) {
	r, pos := after(t, chess.Start(), "e4")
	sensible := []string{"e5", "c5", "e6", "c6", "d5", "d6", "g6", "Nf6"}
	r.Book, r.Depth = true, 1
	for _, r.Rating = range []int{0, 400, 2400} {
		got := choices(t, r, &pos, 40)
		usual := 0
		for _, reply := range sensible {
			usual += got[reply]
		}
		if usual < 32 || len(got) < 4 {
			t.Errorf("level %d answered e4 with %v", r.Rating, got)
		}
	}
}

func TestWithNoSeedALevelVaries(t *testing.T) {
	var engine ai.Engine
	seen := map[chess.Move]bool{}
	for range 40 {
		seen[levelMove(t, &engine, ai.Request{Start: chess.MustParseFEN(levelMiddlegame), Rating: 400}).Move] = true
	}
	if len(seen) < 2 {
		t.Error("forty searches gave the same move")
	}
}
