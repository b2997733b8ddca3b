package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/engine"
	"github.com/tabiya/tabiya/wasm/internal/fake"
	"github.com/tabiya/tabiya/wasm/internal/msg"
)

// bench is a pool with a log of what its queries were told.
type bench struct {
	*fake.Browser
	*engine.Pool
	log     []string
	answers []engine.Answer
}

func newBench() *bench {
	browser := fake.NewBrowser(1)
	return &bench{Browser: browser, Pool: engine.NewPool(browser)}
}

// ask queues a query for the user of that name, by default about the start.
func (b *bench) ask(name string, query engine.Query) (cancel func()) {
	if query.Node == nil {
		query.Node = after("")
	}
	query.Limit = "depth 2"
	query.Done = func(answer engine.Answer) { b.log, b.answers = append(b.log, name), append(b.answers, answer) }
	query.Trouble = func(why msg.Message, final bool) {
		b.log = append(b.log, fmt.Sprint(msg.English.Word(why), " ", final))
	}
	return b.Search(name, query)
}

func (b *bench) want(t *testing.T, workers int, log ...string) {
	t.Helper()
	if len(b.Workers()) != workers || !slices.Equal(b.log, log) {
		t.Errorf("got %d workers and %q, want %d and %q", len(b.Workers()), b.log, workers, log)
	}
}

func after(moves string) *chess.Node {
	game, err := pgn.Parse(`[Event "?"] ` + moves + " *")
	if err != nil {
		panic(err)
	}
	return game.End()
}

func TestQueriesWaitTheirTurn(t *testing.T) {
	b := newBench()
	for _, name := range []string{"a", "b", "c", "d", "e"} {
		if cancel := b.ask(name, engine.Query{}); name == "d" {
			cancel()
		}
	}
	b.Pass(time.Second)
	b.want(t, 2, "a", "b", "c", "e")
}

func TestCancelledSearchHandsOverItsWorker(t *testing.T) {
	b := newBench()
	cancel := b.ask("stale", engine.Query{})
	b.Pass(time.Millisecond)
	cancel()
	b.ask("fresh", engine.Query{})
	b.Pass(time.Second)
	b.want(t, 1, "fresh")
}

func TestYieldingSearchMakesWayAndStartsAgain(t *testing.T) {
	b := newBench()
	b.Engine.Delay = time.Second
	b.ask("a", engine.Query{Yields: true})
	b.ask("b", engine.Query{Yields: true})
	b.Pass(time.Millisecond)
	b.Engine.Delay = time.Millisecond
	b.ask("move", engine.Query{})
	b.Pass(2 * time.Second)
	b.want(t, 2, "move", "b", "a")
}

func TestAnotherEngineDoesNotWaitForOneThatNeverLoads(t *testing.T) {
	b := newBench()
	b.Engine.Silent = true
	b.ask("a", engine.Query{Address: "a.js"})()
	b.ask("b", engine.Query{Address: "b.js"})()
	b.Engine.Silent = false
	b.ask("ours", engine.Query{})
	b.Pass(time.Second)
	b.want(t, 2, "ours")
}

func TestWorkersEndWithTheirUsers(t *testing.T) {
	b := newBench()
	b.ask("a", engine.Query{})
	b.ask("b", engine.Query{})
	b.Pass(time.Second)
	b.Leave("a")
	b.want(t, 1, "a", "b")
	b.ask("b", engine.Query{})()
	b.Leave("b")
	b.want(t, 0, "a", "b")
	if b.Timers() != 0 {
		t.Errorf("%d timers are left", b.Timers())
	}
}

func TestFailingWorkerGetsThreeTries(t *testing.T) {
	for _, test := range []struct {
		cause  string
		engine fake.Engine
	}{
		{"it crashed", fake.Engine{Broken: true}},
		{"it did not answer", fake.Engine{Silent: true}},
		{"it gave no legal move", fake.Engine{Output: []string{"bestmove e2e5"}}},
		{"it gave no legal move", fake.Engine{Output: []string{"bestmove 0000"}}},
		{"it gave no legal move", fake.Engine{Output: []string{"bestmove"}}},
	} {
		b := newBench()
		b.Engine = test.engine
		b.ask("a", engine.Query{})
		b.Pass(time.Hour)
		b.want(t, 0, test.cause+" false", test.cause+" false", test.cause+" true")
	}
}

func TestQuietWorkerIsReplacedOnlyIfItIsDead(t *testing.T) {
	b := newBench()
	b.Engine.Delay = time.Minute
	b.ask("slow", engine.Query{})
	b.Pass(2 * time.Minute)
	b.want(t, 1, "slow")

	b.Engine = fake.Engine{Silent: true}
	b.ask("dead", engine.Query{})
	b.Pass(7 * time.Second)
	b.Engine.Silent = false
	b.Pass(2 * time.Second)
	b.want(t, 1, "slow", "it stopped answering false", "dead")
}

func TestOnlyOfferedOptionsAreSetAndOnlyWhenTheyChange(t *testing.T) {
	b := newBench()
	for _, level := range []int{400, 400, 0} {
		b.Engine.Heard = append(b.Engine.Heard, "")
		b.ask("a", engine.Query{Level: level, Seed: 7})
		b.Pass(time.Second)
	}
	options := slices.DeleteFunc(b.Engine.Heard, func(line string) bool { return line != "" && !strings.HasPrefix(line, "setoption") })
	const want = "|UCI_Chess960 value false|MultiPV value 1|UCI_LimitStrength value true|UCI_Elo value 800|Manners value false|||UCI_LimitStrength value false"
	if got := strings.ReplaceAll(strings.Join(options, "|"), "setoption name ", ""); got != want {
		t.Errorf("got %s", got)
	}
}

func TestInfoLinesBecomeLegalLinesFromWhitesSide(t *testing.T) {
	b := newBench()
	b.Engine.Output = []string{
		"", "info string pv a7a6 cp 1", "info depth", "info depth 3 multipv 9 score cp 1 pv a7a6",
		"info depth 4 multipv 1 score cp 30 pv e7e5 g1f3 e5e4x",
		"info depth 4 multipv 2 score mate -2 pv f7f6 0000 g7g5",
		"info depth 5 multipv 1 score cp 900 lowerbound pv h7h5",
		"bestmove e7e5 ponder g1f3",
	}
	b.ask("a", engine.Query{Node: after("e4"), Lines: 2})
	b.Pass(time.Second)
	answer := b.answers[0]
	got := fmt.Sprint(answer.Depth, answer.Best)
	for _, line := range answer.Lines {
		got += fmt.Sprint(" | ", line.Eval.Centipawns, line.Eval.Mate, line.Moves)
	}
	if want := "4 e7e5 | -30 0 [e7e5 g1f3] | 0 2 [f7f6]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestHistory(t *testing.T) {
	for moves, want := range map[string]int{
		"":                                      0,
		"e4 e5":                                 2,
		"e4 -- d4":                              1,
		"a3 a6 b3 b6 c3 c6 d3 d6 e3 e6":         8,
		strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", 5):   20,
		strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", 100): 150,
	} {
		node := after(moves)
		position, history := engine.History(node)
		for _, move := range history {
			position.Make(move)
		}
		if len(history) != want || position != node.Position() {
			t.Errorf("%.40s: %d moves lead to %s", moves, len(history), position.FEN())
		}
	}
}
