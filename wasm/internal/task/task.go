// Package task runs background work for exactly as long as the state calls for it.
//
// After each action, whoever has work to do names it to [Set.Keep] again. What
// nobody names is cancelled, so no action can forget to stop a search or a timer.
package task

// A Set is the work that is under way. The zero value has none.
type Set struct {
	running, wanted []task
}

type task struct {
	key    any
	start  func() (cancel func())
	cancel func()
}

// Keep asks for the work that key stands for. If it is not under way already,
// Commit calls start. A key is comparable, covers all that the work depends
// on, and has a type that no other kind of work uses. Work that has finished is
// not started again until its key changes.
func (s *Set) Keep(key any, start func() (cancel func())) {
	if index(s.wanted, key) < 0 {
		s.wanted = append(s.wanted, task{key: key, start: start})
	}
}

// Once is Keep for work that cannot be cancelled.
func (s *Set) Once(key any, start func()) {
	s.Keep(key, func() func() {
		start()
		return func() {}
	})
}

// Commit cancels what has not been kept since the last call, then starts what is
// new. In that order, a new search can have the worker that an old one gives up.
func (s *Set) Commit() {
	before := s.running
	s.running, s.wanted = s.wanted, nil
	for _, t := range before {
		if i := index(s.running, t.key); i >= 0 {
			s.running[i].cancel = t.cancel
		} else {
			t.cancel()
		}
	}
	for i, t := range s.running {
		if t.cancel == nil {
			s.running[i].cancel = t.start()
		}
	}
}

func index(tasks []task, key any) int {
	for i := range tasks {
		if tasks[i].key == key {
			return i
		}
	}
	return -1
}
