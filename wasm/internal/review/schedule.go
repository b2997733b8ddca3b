package review

import (
	"math"

	"github.com/tabiya/tabiya/chess"
)

// nodesPerPosition sets the budget: forty moves get about four million nodes.
const nodesPerPosition = 50_000

// lookNodes is the size of a position's first, second and third search.
var lookNodes = [...]int{12_000, 50_000, 150_000}

// maxLine is as much of an engine's line as a reason can use.
const maxLine = 14

// A Request asks for a search of one position, with a single line.
type Request struct {
	Node  *chess.Node
	Nodes int
}

// Next returns the search to do now, the same one until it is answered.
//
// Every position gets a quick look first, in order. The rest of the budget goes
// wherever a deeper one is most likely to change a judgement.
func (r *Review) Next() (Request, bool) {
	i, ok := r.nextStudy()
	if !ok {
		return Request{}, false
	}
	s := &r.studies[i]
	return Request{Node: s.node, Nodes: lookNodes[s.looks]}, true
}

func (r *Review) nextStudy() (index int, ok bool) {
	for i := range r.studies {
		if !r.studies[i].known() {
			return i, true
		}
	}
	if r.sealed || r.spent() >= r.budget() {
		return 0, false
	}
	// On a tie the later position goes first, so that the engine still has the
	// refutation in its table when it looks for something better.
	most := 0.0
	for i := range r.studies {
		s := &r.studies[i]
		if s.over || s.looks == len(lookNodes) {
			continue
		}
		if worth := max(r.doubt(i-1), r.doubt(i)) / float64(lookNodes[s.looks]); worth >= most {
			index, most, ok = i, worth, true
		}
	}
	return index, ok
}

// doubt rates how much the move from position i deserves a closer look. A swing
// either way is suspect: a gain means that the search before it missed something.
func (r *Review) doubt(i int) float64 {
	if i < 0 || i+1 >= len(r.studies) || r.studies[i+1].node.Move() == chess.NullMove {
		return 0
	}
	before := WinChance(r.studies[i].line.Eval, chess.White)
	after := WinChance(r.studies[i+1].line.Eval, chess.White)
	// A quiet position may hide something too, unless the game is decided.
	undecided := 1 - math.Abs(before+after-100)/100
	// Doubt peaks near the thresholds: a huge swing will stay a blunder.
	swing := math.Abs(before - after)
	return min(swing, mistakePoints, max(2*blunderPoints-swing, inaccuracyPoints)) + 2*undecided
}

// Answer records the result of a request. It ignores one that is not the
// current request, and cuts the line short at any illegal move.
func (r *Review) Answer(req Request, l Line) {
	if current, ok := r.Next(); !ok || req != current {
		return
	}
	s := &r.studies[req.Node.Ply()]
	s.looks++
	s.line = Line{Eval: chess.Eval{Centipawns: l.Eval.Centipawns, Mate: l.Eval.Mate}}
	pos := req.Node.Position()
	for _, m := range l.Moves[:min(len(l.Moves), maxLine)] {
		if !pos.IsLegal(m) {
			break
		}
		pos.Make(m)
		s.line.Moves = append(s.line.Moves, m)
	}
	r.stale = true
}

// Done reports whether nothing is left to search.
func (r *Review) Done() bool {
	_, more := r.nextStudy()
	return !more
}

// Progress is the share of the work done. It is 1 only when the review is Done.
func (r *Review) Progress() float64 {
	if r.Done() {
		return 1
	}
	return min(float64(r.spent())/float64(r.budget()), 0.99)
}

func (r *Review) budget() int { return nodesPerPosition * len(r.studies) }

func (r *Review) spent() int {
	total := 0
	for i := range r.studies {
		for _, nodes := range lookNodes[:r.studies[i].looks] {
			total += nodes
		}
	}
	return total
}
