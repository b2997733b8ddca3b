package search

import (
	"sync"
	"sync/atomic"
)

// A Team searches on several threads, in the way known as lazy SMP: all search
// the same position, and help each other only through the table that they share.
// The first keeps the time and gives the answer.
type Team struct{ searchers []*Searcher }

// NewTeam returns a team whose table takes so many bytes. A team of one searches
// just as a Searcher does.
func NewTeam(tableBytes, threads int) *Team {
	table := newTable(tableBytes)
	table.shared = threads > 1
	t := new(Team)
	for range max(threads, 1) {
		t.searchers = append(t.searchers, newSearcher(table))
	}
	return t
}

// Clear forgets all earlier searches.
func (t *Team) Clear() {
	t.searchers[0].Clear()
	for _, helper := range t.searchers[1:] {
		helper.forget()
	}
}

// Search is [Searcher.Search], with every thread's nodes counted, and with perfect
// play of bishop and knight. The task's functions are called on the caller's goroutine only.
func (t *Team) Search(task Task) Result {
	if result, ok := lookUp(&task); ok {
		return result
	}
	leader := t.searchers[0]
	if len(t.searchers) == 1 {
		return leader.Search(task)
	}
	var helped atomic.Int64 // nodes
	var over atomic.Bool
	var helpers sync.WaitGroup
	for i, helper := range t.searchers[1:] {
		helpers.Go(func() { helper.help(task, uint64(i+1), &helped, &over) })
	}

	led := task
	led.Interrupted = func() bool {
		return task.Interrupted != nil && task.Interrupted() || task.Nodes > 0 && leader.nodes+helped.Load() >= task.Nodes
	}
	if task.Report != nil {
		led.Report = func(found Result) {
			found.Nodes += helped.Load()
			task.Report(found)
		}
	}
	result := leader.Search(led)
	over.Store(true)
	helpers.Wait()
	result.Nodes += helped.Load()
	return result
}

// help searches until the task is over, and adds to nodes as it goes. Its number
// orders its first moves, so that the threads start out on different paths.
func (s *Searcher) help(task Task, number uint64, nodes *atomic.Int64, over *atomic.Bool) {
	counted := int64(0)
	count := func() {
		nodes.Add(s.nodes - counted)
		counted = s.nodes
	}
	s.Search(Task{
		Position: task.Position, History: task.History, Moves: task.Moves, Lines: task.Lines, Seed: number,
		Interrupted: func() bool {
			count()
			return over.Load()
		},
	})
	count()
}
