package review

import (
	"slices"
	"strconv"

	"github.com/tabiya/tabiya/chess"
)

// maxLine is as much of an engine's line as a reason can use.
const maxLine = 20

// maxScore is the greatest score that is kept, whatever an engine may say.
const maxScore = 1 << 15

// A Request asks for one search with a single line, or for what people play.
type Request struct {
	Node   *chess.Node
	Nodes  int
	Rating int // if not zero, the answer goes to AnswerPeople

	among *[]chess.Move // a pointer, so that requests can be compared
	round round
	ply   int
}

// Candidates returns the moves to choose among, or nil for all.
func (q Request) Candidates() []chess.Move {
	if q.among == nil {
		return nil
	}
	return *q.among
}

// Limit returns what follows "go" in UCI.
func (q Request) Limit() string {
	if q.Rating != 0 {
		return "people"
	}
	limit, pos := "nodes "+strconv.Itoa(q.Nodes), q.Node.Position()
	if q.among != nil {
		limit += " searchmoves"
	}
	for _, m := range q.Candidates() {
		limit += " " + pos.UCI(m)
	}
	return limit
}

// Pending returns the requests that can be searched now, in any order or all at
// once. More follow when the last is answered. The slice belongs to the review.
func (r *Review) Pending() []Request {
	for len(r.pending) == 0 && r.round+1 < rounds && r.sealed == "" {
		r.round++
		requests := r.plan(r.round)
		r.planned = len(requests)
		r.pending = slices.DeleteFunc(requests, r.isAnswered)
	}
	return r.pending
}

func (r *Review) isAnswered(q Request) bool {
	s := &r.studies[q.ply]
	return s.answers[q.round] != nil || q.round == askPeople && s.people != nil
}

// Next returns the first of the Pending requests.
func (r *Review) Next() (Request, bool) {
	if r.Done() {
		return Request{}, false
	}
	return r.pending[0], true
}

// Done reports whether nothing is left to search.
func (r *Review) Done() bool { return len(r.Pending()) == 0 }

// take reports whether q was pending, which it no longer is.
func (r *Review) take(q Request) bool {
	i := slices.Index(r.pending, q)
	if i < 0 {
		return false
	}
	r.pending, r.stale = slices.Concat(r.pending[:i], r.pending[i+1:]), true
	return true
}

// Answer records the result of a request. It ignores one that is not pending,
// and cuts the line short at any illegal move.
func (r *Review) Answer(q Request, l Line) {
	if q.Rating != 0 || !r.take(q) {
		return
	}
	s := &r.studies[q.ply]
	moves := l.Moves
	if q.round == firstTail || q.round == secondTail {
		moves = slices.Concat(s.line(q.round - 1).Moves[:tailStart[q.round]], moves)
	}
	if q.among != nil && !slices.Contains(*q.among, l.first()) { // an engine that does not heed searchmoves
		moves = nil
	}
	s.answers[q.round] = &Line{
		Eval:  chess.Eval{Centipawns: max(-maxScore, min(l.Eval.Centipawns, maxScore)), Mate: max(-maxScore, min(l.Eval.Mate, maxScore))},
		Moves: legalPart(s.node.Position(), moves[:min(len(moves), maxLine)]),
	}
}

func legalPart(pos chess.Position, moves []chess.Move) (legal []chess.Move) {
	for _, m := range moves {
		if !pos.IsLegal(m) {
			break
		}
		pos.Make(m)
		legal = append(legal, m)
	}
	return legal
}

// Progress is the share of the work done. It is 1 only when the review is Done.
func (r *Review) Progress() float64 {
	if r.Done() {
		return 1
	}
	done := roundShare[r.round] * float64(r.planned-len(r.pending)) / float64(r.planned)
	for _, share := range roundShare[:r.round] {
		done += share
	}
	return done / 100
}
