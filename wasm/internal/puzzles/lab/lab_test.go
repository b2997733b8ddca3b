package main

import (
	"testing"

	"github.com/tabiya/tabiya/ai"
	"github.com/tabiya/tabiya/chess"
)

func TestStockfishAgreesOnlyWithTheOneGoodMove(t *testing.T) {
	start := chess.Start()
	ours, other := start.Moves()[0], start.Moves()[1]
	line := func(move chess.Move, centipawns int) ai.Line {
		return ai.Line{Moves: []chess.Move{move}, Centipawns: centipawns}
	}
	good := unsearched.with(ours, []ai.Line{line(ours, 300), line(other, 0)})
	if !good.agrees(mistakeLoss) {
		t.Errorf("it disagrees with %v", good)
	}
	for name, lines := range map[string][]ai.Line{
		"another is better":  {line(other, 900), line(ours, 300)},
		"another wins too":   {line(ours, 500), line(other, 400)},
		"it only just holds": {line(ours, 0), line(other, -500)},
	} {
		if good.with(ours, lines).agrees(mistakeLoss) {
			t.Errorf("it agrees though %s", name)
		}
	}
}

func TestAJournalRemembersItsWork(t *testing.T) {
	o, calls := &options{work: t.TempDir()}, 0
	for range 2 {
		j, err := openJournal(o, "test.tsv")
		if err != nil {
			t.Fatal(err)
		}
		result, err := j.once("key", func() (string, error) {
			calls++
			return "two\nrows\n", nil
		})
		if result != "two\nrows\n" || calls != 1 || err != nil || j.close() != nil {
			t.Errorf("got %q after %d calls: %v", result, calls, err)
		}
	}
}
