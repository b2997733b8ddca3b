package review

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/tabiya/tabiya/chess"
)

// A Choice is a move, and the share of players who make it.
type Choice struct {
	Move  chess.Move
	Share float64
}

// people is what players of one rating do in a position. Shares are kept in
// whole thousandths, as they are saved.
type people struct {
	rating      int
	moves       []chess.Move
	thousandths []int
}

// Findability says how hard the right move was for a person. It is the zero
// value where the engine was not asked, or cannot tell.
type Findability struct {
	Rating       int
	Best, Played float64 // the share of players at that rating who make each move

	Easier      []chess.Move // the line of a good move that many more of them find, if there is one
	EasierShare float64
}

// The shares from which a move counts as one that people find, and as one worth suggesting.
const (
	findableShare = 0.2
	easierShare   = 0.08
)

// Advice returns the line to suggest in place of a bad move, and the share of
// players who find it.
func (m *Move) Advice() (line []chess.Move, share float64) {
	if m.People.Easier != nil {
		return m.People.Easier, m.People.EasierShare
	}
	return m.BestLine, m.People.Best
}

// Avoidable reports whether a player of that rating could be expected to do
// better: many find a good move, or few fall into this one. If nothing is known
// of people, every mistake is.
func (m *Move) Avoidable() bool {
	_, share := m.Advice()
	return m.People.Rating == 0 || share >= findableShare || !m.Reason.Missed && m.Reason.Material > 0 && m.People.Played < findableShare
}

// Ratings returns the players' ratings, by colour, as far as the engine can play
// them. The game's tags come before the estimates, of which zero is none. A player
// with neither is taken to be as strong as the opponent, or else usual.
func Ratings(g *chess.Game, estimates [2]int) (ratings [2]int) {
	const lowest, usual, highest = 400, 1200, 2400
	white, _ := strconv.Atoi(g.Tags.Get("WhiteElo")) // "?" and the like are no rating
	black, _ := strconv.Atoi(g.Tags.Get("BlackElo"))
	white, black = cmp.Or(max(white, 0), estimates[chess.White]), cmp.Or(max(black, 0), estimates[chess.Black])
	for side, rating := range [...]int{cmp.Or(white, black, usual), cmp.Or(black, white, usual)} {
		ratings[side] = max(lowest, min(rating, highest))
	}
	return ratings
}

// AskPeople makes the review ask what players of these ratings, by colour, would
// do. Call it before searching, and only if the engine knows "go people".
func (r *Review) AskPeople(ratings [2]int) {
	if ratings != r.ratings {
		r.ratings, r.round, r.pending = ratings, 0, nil
	}
}

// AnswerPeople records the result of a request that has a Rating.
func (r *Review) AnswerPeople(q Request, choices []Choice) {
	const leastKept = 10 // thousandths
	if q.Rating == 0 || !r.take(q) {
		return
	}
	pos, p := q.Node.Position(), &people{rating: q.Rating}
	for _, c := range choices {
		share := int(1000*min(c.Share, 1) + 0.5)
		if share >= leastKept && pos.IsLegal(c.Move) {
			p.moves, p.thousandths = append(p.moves, c.Move), append(p.thousandths, share)
		}
	}
	r.studies[q.ply].people = p
}

func (p *people) share(m chess.Move) float64 {
	i := slices.Index(p.moves, m)
	if i < 0 {
		return 0
	}
	return float64(p.thousandths[i]) / 1000
}

// isEasier reports whether best is hard to find, and m much less so.
func (p *people) isEasier(m, best chess.Move) bool {
	return p != nil && p.share(best) < findableShare && p.share(m) >= max(easierShare, 2*p.share(best))
}

func (s *study) findability(m *Move, best Line) Findability {
	if s.people == nil || len(s.people.moves) == 0 {
		return Findability{}
	}
	f := Findability{Rating: s.people.rating, Best: s.people.share(m.Best), Played: s.people.share(m.Node.Move())}
	easier := s.answers[easierMove]
	if easier != nil && len(easier.Moves) > 0 && isGoodEnough(m.Side, best, *easier) {
		f.Easier, f.EasierShare = easier.Moves, s.people.share(easier.first())
	}
	return f
}
