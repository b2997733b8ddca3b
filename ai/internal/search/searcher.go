// Package search finds the best moves in a position, by iterative deepening of
// an alpha-beta search. Start reading at [Searcher.Search], which leads through
// root.go to node.go.
//
// It allocates nothing while it searches, and uses only integers to shape the
// tree, so a search limited by depth or nodes is the same on every platform.
package search

import (
	"time"

	"github.com/tabiya/tabiya/ai/internal/nnue"
	"github.com/tabiya/tabiya/chess"
)

// A Task is a position to search, and how.
type Task struct {
	Position chess.Position
	History  []uint64     // hashes of the game's earlier positions, oldest first
	Moves    []chess.Move // the moves to choose from; all, if empty
	Lines    int          // how many of the best moves to score exactly
	Seed     uint64       // varies the choice among equal moves, unless zero
	Limits

	Interrupted func() bool  // if set, asked about once a millisecond
	Pondering   func() bool  // if set, the time limits wait for as long as this holds
	Report      func(Result) // if set, called after each depth but the last
}

// A Result is what a search has found. Its slices belong to the Searcher, and
// last until that searches on.
type Result struct {
	Lines   []Line // best first; none if there is no move to choose from
	Depth   int
	Nodes   int64
	Elapsed time.Duration
}

// A Line is a move, the best play after it, and the score that this leads to.
type Line struct {
	Score Score
	Moves []chess.Move
}

// A Searcher runs one search at a time, and carries what it learns to the next.
type Searcher struct {
	pos      chess.Position
	nodes    int64
	nextPoll int64
	stopped  bool
	depth    int // of the current iteration
	start    time.Time
	pondered time.Duration // from the start, while the clock was not running
	overdue  bool          // it would have stopped by now, but for pondering
	task     Task
	result   Result
	roots    []rootMove

	table   table
	network *nnue.Evaluator
	scratch [chess.MaxMoves]chess.Move
	path    [256]uint64 // hashes by ply; the game's history wraps round below zero
	frames  [MaxPly + 4]frame

	variations, published [chess.MaxMoves]variation
	corrections           corrections
	history               history
}

// New returns a Searcher whose transposition table takes so many bytes.
func New(tableBytes int) *Searcher { return newSearcher(newTable(tableBytes)) }

func newSearcher(t table) *Searcher {
	s := &Searcher{table: t, network: nnue.NewEvaluator(nnue.Default())}
	s.roots = make([]rootMove, 0, chess.MaxMoves)
	s.result.Lines = make([]Line, 0, chess.MaxMoves)
	s.linkFrames()
	return s
}

// Clear forgets all earlier searches.
func (s *Searcher) Clear() {
	clear(s.table.buckets)
	s.forget()
}

// forget clears all that is the searcher's own.
func (s *Searcher) forget() {
	s.table.age = 0
	s.history, s.corrections = history{}, corrections{}
	s.linkFrames() // a frame that a null move leads to is read before it is written
}

// Search deepens until a limit is reached. However soon that is, the result
// has a move if the position has one.
func (s *Searcher) Search(task Task) Result {
	root := s.prepare(task)
	if len(s.roots) == 0 {
		return s.progress()
	}
	for stable := 0; ; stable++ {
		s.depth++
		previous := s.roots[0].move
		s.searchRoot(root)
		if s.stopped {
			break
		}
		if s.roots[0].move != previous {
			stable = 0
		}
		if s.deepEnough(stable) {
			break
		}
		if task.Report != nil {
			task.Report(s.progress())
		}
	}
	if len(s.result.Lines) == 0 { // not even the first depth was finished
		first := &s.roots[0]
		if first.score == noScore {
			first.score = s.Evaluate(&task.Position)
		}
		s.task.Lines = 1
		s.publish()
	}
	return s.progress()
}

func (s *Searcher) prepare(task Task) (root *frame) {
	s.task, s.pos, s.start = task, task.Position, time.Now()
	s.nodes, s.nextPoll, s.stopped, s.depth = 0, 0, false, 0
	s.pondered, s.overdue = 0, false
	s.result.Depth, s.result.Lines = 0, s.result.Lines[:0]
	s.table.age += ageStep
	s.network.Reset()

	root = &s.frames[1]
	reversiblePlies := min(len(task.History), s.pos.HalfMoves(), fiftyMoves)
	for back := 1; back <= reversiblePlies; back++ {
		s.path[uint8(-back)] = task.History[len(task.History)-back]
	}
	for i := range s.frames {
		s.frames[i].killer, s.frames[i].cutoffs = chess.NoMove, 0
	}
	s.enter(root, reversiblePlies)
	s.listRoots(root)
	s.task.Lines = min(max(task.Lines, 1), len(s.roots))
	root.eval = noScore
	if !s.pos.InCheck() {
		s.staticEval(root)
	}
	return root
}

func (s *Searcher) progress() Result {
	s.result.Nodes, s.result.Elapsed = s.nodes, time.Since(s.start)
	return s.result
}
