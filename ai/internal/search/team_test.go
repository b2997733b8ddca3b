package search

import (
	"reflect"
	"testing"
)

func TestATeamOfOneIsASearcher(t *testing.T) {
	task := taskAfter(t, kiwipete, "", Limits{Nodes: 20000})
	got, want := NewTeam(1<<20, 1).Search(task), New(1<<20).Search(task)
	got.Elapsed = want.Elapsed
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestThreadsShareATable(t *testing.T) {
	team := NewTeam(1<<12, 4) // so small that they write over each other all the time
	for range 2 {
		mate := team.Search(taskAfter(t, "r6k/6pp/7N/8/2Q5/8/8/6K1 w - - 0 1", "", Limits{Depth: 9}))
		if got := mate.Lines[0].Score.MateIn(); got != 2 {
			t.Errorf("mate in %d, want 2", got)
		}
		counted := team.Search(taskAfter(t, kiwipete, "", Limits{Nodes: 30000}))
		total := int64(0)
		for _, s := range team.searchers {
			total += s.nodes
		}
		if counted.Nodes != total || total < 30000 || team.searchers[1].nodes == 0 {
			t.Errorf("%d nodes are reported, of %d", counted.Nodes, total)
		}
		team.Clear()
	}

	stored, probed := &frame{hash: 0x123456789abcdef, rawEval: 7}, &frame{hash: 0x123456789abcdef}
	team.searchers[3].table.store(stored, 99, 42, 5, exact)
	team.searchers[0].table.probe(probed)
	if want := (tableEntry{99, exact, 5, 42}); probed.entry != want {
		t.Errorf("another thread reads %+v, want %+v", probed.entry, want)
	}
	team.searchers[0].table.bucket(stored.hash)[0].score++ // as if two threads had written at once
	team.searchers[0].table.probe(probed)
	if probed.entry.bound != 0 {
		t.Errorf("a torn entry is read as %+v", probed.entry)
	}
}
