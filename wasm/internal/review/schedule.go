package review

import (
	"math"
	"slices"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/short"
)

// A round is a batch of searches that depends only on the rounds before it.
// Saved reviews hold these numbers.
type round int

const (
	glance      round = iota + 1 // at every position
	secondLook                   // where a judgement is in doubt
	thirdLook                    // around the moves that get a sentence
	lastLook                     // the same, for those that the third brought to light
	firstTail                    // from the middle of a bad move's two lines, to see what it costs
	secondTail                   // from further on
	rivalGlance                  // at the other moves, where the best was played
	rivalLook                    // again, if they all seem to fail
	askPeople                    // what a player of that rating would do
	easierMove                   // among the moves that people find, if the best is not one
	rounds
)

var (
	roundNodes = [rounds]int{
		glance: 10_000, secondLook: 40_000, thirdLook: 150_000, lastLook: 150_000,
		firstTail: 25_000, secondTail: 15_000, rivalGlance: 10_000, rivalLook: 60_000, easierMove: 40_000,
	}
	// roundQuota is the most positions that a round searches, in hundredths of the game's.
	roundQuota = [rounds]int{
		glance: 100, secondLook: 45, thirdLook: 18, lastLook: 5,
		firstTail: 25, secondTail: 25, rivalGlance: 40, rivalLook: 5, askPeople: 100, easierMove: 8,
	}
	// roundShare is about how much of the work each round is, in hundredths.
	roundShare = [rounds]float64{
		glance: 14, secondLook: 24, thirdLook: 35, lastLook: 8,
		firstTail: 6, secondTail: 4, rivalGlance: 3, rivalLook: 3, askPeople: 1, easierMove: 2,
	}
	// tailStart is how many plies of a line are kept when it is searched on.
	tailStart = [rounds]int{firstTail: 3, secondTail: 7}
)

// leastQuota lets a very short game have all the searches that it needs.
const leastQuota = 6

// plan lists a round's requests, answered or not.
func (r *Review) plan(this round) []Request {
	if this == glance {
		return r.glances()
	}
	lines := r.settle(this - 1)
	urgency, order := make([]float64, len(r.moves)), []int(nil)
	for i := range r.moves {
		urgency[i] = r.urgency(this, i, lines[i], lines[i+1])
		if urgency[i] > 0 && r.played(i) != chess.NullMove {
			order = append(order, i)
		}
	}
	short.Sort(order, func(a, b int) bool { return urgency[a] > urgency[b] })

	var requests []Request
	quota, asked := max(roundQuota[this]*len(r.studies)/100, leastQuota), make([]bool, len(r.studies))
	for _, i := range order {
		if len(requests) >= quota {
			break
		}
		plies := []int{i}
		if this <= secondTail { // the positions before and after the move
			plies = append(plies, i+1)
		}
		for _, ply := range plies {
			q, ok := r.request(this, ply, lines[ply])
			if ok && !asked[ply] {
				requests, asked[ply] = append(requests, q), true
			}
		}
	}
	return requests
}

func (r *Review) glances() (requests []Request) {
	for ply := range r.studies {
		if !r.studies[ply].over {
			requests = append(requests, Request{Node: r.studies[ply].node, Nodes: roundNodes[glance], round: glance, ply: ply})
		}
	}
	return requests
}

// urgency rates how much the move from position i needs a round, or is 0 if it does not.
func (r *Review) urgency(this round, i int, before, after Line) float64 {
	s := &r.studies[i]
	lost, judgement := grade(s.turn, r.played(i), before, after)
	severity := 0.0
	if judgement != None {
		severity = 100*float64(judgement) + lost
	}
	switch this {
	case secondLook, thirdLook:
		return r.doubt(this, i, judgement)
	case rivalGlance:
		return r.promise(i, before, after)
	case rivalLook:
		return max(0, s.leadOverRival(s.answers[rivalGlance], after)-greatPoints/2)
	case askPeople:
		return severity + max(0, s.leadOverRival(s.answers[rivalLook], after)-brilliantPoints)
	}
	return severity
}

// doubt rates how much the move from position i deserves a closer look. A swing
// either way is suspect: a gain means that the search before it missed something.
func (r *Review) doubt(this round, i int, judgement Judgement) float64 {
	before := WinChance(r.studies[i].line(this-1).Eval, chess.White)
	after := WinChance(r.studies[i+1].line(this-1).Eval, chess.White)
	swing := max(math.Abs(before-after), inaccuracyPoints*float64(judgement))
	if this == thirdLook && swing < inaccuracyPoints-1 {
		return 0
	}
	// A quiet position may hide something too, unless the game is decided.
	undecided := 1 - math.Abs(before+after-100)/100
	// A huge swing will stay a blunder, and is seldom hard to explain.
	return min(swing, blunderPoints, max(3*blunderPoints-swing, mistakePoints)) + 2*undecided
}

// request returns what a round asks about one position, if anything.
func (r *Review) request(this round, ply int, settled Line) (Request, bool) {
	s := &r.studies[ply]
	q := Request{Node: s.node, Nodes: roundNodes[this], round: this, ply: ply}
	line := s.line(this - 1)
	switch {
	case s.over:
		return q, false
	case this <= lastLook:
		return q, s.look(this-1) < thirdLook && line.Eval.Mate != sign(s.turn) // nothing beats a mate in one
	case this <= secondTail:
		q.Node = nodeAfter(s.node, line.Moves, tailStart[this])
		return q, q.Node != nil && line.Eval.Mate == 0 && line.Eval.Centipawns != 0
	case this == askPeople:
		q.Rating = r.ratings[s.turn]
		return q, q.Rating != 0
	}
	pos := s.node.Position()
	among := slices.DeleteFunc(pos.Moves(), func(m chess.Move) bool {
		return m == r.played(ply) || this == easierMove && !s.people.isEasier(m, settled.first())
	})
	q.among = &among
	return q, len(among) > 0
}

// nodeAfter plays so many of the moves in a game of its own. It returns nil if
// there are too few, or if they end the game.
func nodeAfter(from *chess.Node, moves []chess.Move, plies int) *chess.Node {
	if len(moves) < plies {
		return nil
	}
	n := chess.NewGame(from.Position()).Root()
	for _, m := range moves[:plies] {
		n, _ = n.Play(m) // answers hold only legal moves
	}
	if n.Outcome().Over() {
		return nil
	}
	return n
}
