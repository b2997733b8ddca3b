package search

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/tabiya/tabiya/chess"
)

const kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"

// taskAfter returns the task of searching a position after some moves in SAN.
func taskAfter(t *testing.T, fen, moves string, limits Limits) Task {
	t.Helper()
	task := Task{Position: chess.MustParseFEN(fen), Limits: limits}
	for text := range strings.FieldsSeq(moves) {
		m, err := task.Position.ParseMove(text)
		if err != nil {
			t.Fatal(err)
		}
		task.advance(m)
	}
	return task
}

func (t *Task) advance(m chess.Move) {
	t.History = append(t.History, t.Position.Hash())
	t.Position.Make(m)
}

func TestMatesAreCountedRightThroughTheTable(t *testing.T) {
	for fen, moves := range map[string]int{
		"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1":   1,
		"r6k/6pp/7N/8/2Q5/8/8/6K1 w - - 0 1":  2, // smothered, by a queen sacrifice
		"r6k/6pp/8/6N1/2Q5/8/8/6K1 w - - 0 1": 4,
		"7k/8/5K2/8/8/8/8/R7 w - - 0 1":       2, // with a quiet first move
		"6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80": 1, // mate comes before the fifty-move rule
		"8/5P1k/5K2/8/8/8/8/8 w - - 0 1":      2, // only by promoting to a rook
	} {
		// One searcher plays the mate out, so later searches lean on earlier ones.
		s, task := New(1<<20), taskAfter(t, fen, "", Limits{Depth: 12})
		for want := moves; want != 0; {
			best := s.Search(task).Lines[0]
			got := best.Score.MateIn()
			if got != want {
				t.Fatalf("%s: mate in %d, want %d", task.Position.FEN(), got, want)
			}
			task.advance(best.Moves[0])
			want = -want
			if want < 0 {
				want++
			}
		}
		if !task.Position.IsCheckmate() {
			t.Errorf("%s did not end in mate", fen)
		}
	}
}

func TestDraws(t *testing.T) {
	const queenDown = "6k1/8/8/8/8/r7/q4PPP/5RK1 w - - 0 1"
	for _, c := range []struct {
		name, fen, moves string
		drawn            bool
	}{
		{"a third repetition", queenDown, "Re1 Kg7 Rf1 Kg8 Re1 Kg7 Rf1 Kg8", true},
		{"only a second", queenDown, "Re1 Kg7 Rf1 Kg8", false},
		{"perpetual check", "6k1/6p1/8/7Q/8/1r6/qr6/7K w - - 0 1", "", true},
		{"fifty moves", "6k1/8/8/8/8/8/q7/5RK1 w - - 99 80", "", true},
		{"stalemate", "7k/7p/8/8/8/1p6/p1q5/K5R1 w - - 0 1", "", true},
		{"the wrong bishop", "7k/8/8/7P/8/3B4/8/4K3 w - - 0 1", "", true},
		{"two knights", "8/8/4k3/8/8/8/1NN5/4K3 w - - 0 1", "", true},
	} {
		score := New(1 << 20).Search(taskAfter(t, c.fen, c.moves, Limits{Depth: 9})).Lines[0].Score
		if (score == draw) != c.drawn {
			t.Errorf("%s: the score is %d", c.name, score)
		}
	}
}

// With no history to order them by, the first quiet moves are arbitrary.
func TestAShallowSearchDoesNotPruneItsOwnLine(t *testing.T) {
	task := taskAfter(t, "r2qkbnr/pp4pp/2n2p2/3p4/3p3B/4PQ1P/PP3PP1/RN2KB1R w KQkq - 0 10", "", Limits{})
	recapture, err := task.Position.ParseMove("exd4")
	if err != nil {
		t.Fatal(err)
	}
	task.Moves = []chess.Move{recapture}
	for task.Depth = 1; task.Depth <= 7; task.Depth++ {
		line := New(1 << 16).Search(task).Lines[0]
		if line.Score < -500 {
			t.Errorf("depth %d: %+v", task.Depth, line)
		}
	}
}

func TestWonEndingsAreConverted(t *testing.T) {
	for name, c := range map[string]struct {
		fen   string
		nodes int64
	}{
		"queen":                   {"8/8/8/4k3/8/8/8/KQ6 w - - 0 1", 3000},
		"rook":                    {"8/8/8/4k3/8/8/8/KR6 w - - 0 1", 5000},
		"two bishops":             {"8/8/8/4k3/8/8/8/KBB5 w - - 0 1", 10000},
		"pawn":                    {"8/8/4k3/8/4K3/8/4P3/8 w - - 0 1", 10000},
		"light bishop and knight": {"8/8/8/4k3/8/8/8/KBN5 w - - 0 1", 30000},
		"dark bishop and knight":  {"k7/8/8/8/8/8/8/2B1K1N1 w - - 0 1", 30000},
	} {
		if testing.Short() && c.nodes > 10000 {
			continue
		}
		sides, task := [2]*Searcher{New(1 << 20), New(1 << 20)}, taskAfter(t, c.fen, "", Limits{})
		for pos := &task.Position; len(pos.Moves()) > 0 && pos.HalfMoves() < fiftyMoves; {
			task.Nodes = c.nodes >> pos.Turn()
			task.advance(sides[pos.Turn()].Search(task).Lines[0].Moves[0])
		}
		if !task.Position.IsCheckmate() {
			t.Errorf("%s: no mate, but %s", name, task.Position.FEN())
		}
	}
}

func TestLinesAreDistinctOrderedAndLegalWheneverTheSearchEnds(t *testing.T) {
	s := New(1 << 20)
	for nodes := int64(1); nodes < 40000; nodes = nodes*3/2 + 1 {
		task := taskAfter(t, kiwipete, "", Limits{Nodes: nodes})
		task.Lines = 4
		lines, firsts := s.Search(task).Lines, map[chess.Move]bool{}
		for i, line := range lines {
			firsts[line.Moves[0]] = true
			if i > 0 && line.Score > lines[i-1].Score {
				t.Errorf("%d nodes: line %d is out of order", nodes, i+1)
			}
			pos := task.Position
			for _, m := range line.Moves {
				if !pos.IsLegal(m) {
					t.Fatalf("%d nodes: %v is illegal in %v", nodes, m, line.Moves)
				}
				pos.Make(m)
			}
		}
		if len(firsts) != 4 {
			t.Errorf("%d nodes: %d different moves, want 4", nodes, len(firsts))
		}
	}
}

func TestASearchStopsAtExactlyItsNodes(t *testing.T) {
	s := New(1 << 16)
	for nodes := int64(3000); nodes < 9000; nodes += 97 {
		got := s.Search(taskAfter(t, kiwipete, "", Limits{Nodes: nodes})).Nodes
		if got != nodes {
			t.Errorf("searched %d nodes, want %d", got, nodes)
		}
	}
}

func TestAnExplosiveFirstDepthStillGivesAMove(t *testing.T) {
	task := taskAfter(t, "kr6/nb6/qqqqqqqq/8/8/QQQQQQQQ/6BN/6RK w - - 0 1", "", Limits{Nodes: 1})
	task.Lines = chess.MaxMoves
	result := New(1 << 16).Search(task)
	if !task.Position.IsLegal(result.Lines[0].Moves[0]) || result.Nodes > 2*graceNodes {
		t.Errorf("got %+v", result)
	}
}

func TestClearingMakesASearchRepeatable(t *testing.T) {
	s, task := New(1<<20), taskAfter(t, kiwipete, "", Limits{Nodes: 20000})
	want := New(1 << 20).Search(task)
	s.Search(taskAfter(t, kiwipete, "O-O", Limits{Depth: 9}))
	s.Clear()
	got := s.Search(task)
	got.Elapsed = want.Elapsed
	if !reflect.DeepEqual(got, want) || got.Nodes != task.Nodes {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestSeedChoosesAmongEqualMoves(t *testing.T) {
	choose := func(seed uint64) chess.Move {
		task := taskAfter(t, "7k/8/6K1/8/8/8/8/RR6 w - - 0 1", "", Limits{Depth: 3})
		task.Seed = seed
		return New(1 << 12).Search(task).Lines[0].Moves[0]
	}
	var chosen []string
	for seed := range uint64(8) {
		m := choose(seed)
		again := choose(seed)
		if again != m {
			t.Errorf("seed %d gave %v, then %v", seed, m, again)
		}
		chosen = append(chosen, m.String())
	}
	slices.Sort(chosen)
	if !slices.Equal(slices.Compact(chosen), []string{"a1a8", "b1b8"}) {
		t.Errorf("chose %v, want both mates and nothing else", chosen)
	}
}

func TestSearchAllocatesNothing(t *testing.T) {
	s, task := New(1<<20), taskAfter(t, kiwipete, "", Limits{Nodes: 20000})
	task.Lines, task.Seed, task.Report = 3, 1, func(Result) {}
	allocations := testing.AllocsPerRun(2, func() { s.Search(task) })
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
