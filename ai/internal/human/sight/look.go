package sight

import (
	"cmp"
	"slices"

	"github.com/tabiya/tabiya/ai/internal/choice"
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/tactics"
)

// The candidates are the moves that a glance finds likeliest, as many as these allow.
const (
	minCandidates, maxCandidates = 3, 12
	leastAppeal                  = -47 * choice.Nat / 10 // about 1%
)

// Look asks which of the candidates survives a closer look, given each move's normalized
// logit from the [Scene.Glance]. The options are the candidates, whose indexes in s.Moves
// it returns, and then one that stands for all other moves, if there are any.
func (s *Scene) Look(appeal []choice.Logit) (q choice.Question, candidates []int) {
	candidates, rest := shortlist(appeal)
	start := len(s.rows)
	s.rows, s.size = append(s.rows, s.context...), s.glanceSize
	s.board()
	q.Context = s.since(start)
	contextSize := s.size

	looks := make([]look, len(candidates))
	for place, i := range candidates {
		looks[place] = look{glance: &s.glances[i], appeal: appeal[i], place: place}
		looks[place].calculate()
	}
	s.looks = looks
	for i := range looks {
		l, start := &looks[i], len(s.rows)
		s.rows, s.size = append(s.rows, l.noticed...), contextSize
		l.rivalry(looks)
		l.outcome()
		l.refutation()
		l.initiative()
		l.contacts()
		l.structure()
		l.surroundings()
		q.Options = append(q.Options, choice.Option{Rows: s.since(start), Prior: l.appeal})
	}
	if len(candidates) < len(appeal) {
		q.Options = append(q.Options, choice.Option{Prior: choice.Log(rest)})
	}
	return q, candidates
}

// Foreseen returns the score that the last [Scene.Look] worked out for a candidate, by its place among them.
func (s *Scene) Foreseen(place int) int { return s.looks[place].forced.score }

// shortlist returns the indexes of the candidates, likeliest first, and the weight of the other moves.
func shortlist(appeal []choice.Logit) (candidates []int, rest int64) {
	order := make([]int, len(appeal))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(appeal[b], appeal[a]) })
	for place, i := range order {
		if place < minCandidates || place < maxCandidates && appeal[i] >= leastAppeal {
			candidates = order[:place+1]
		} else {
			rest += appeal[i].Weight()
		}
	}
	return candidates, rest
}

// A look is a closer look at one candidate.
type look struct {
	*glance
	appeal choice.Logit
	place  int // among the candidates, by appeal

	// These are all from our side.
	settled line // after the plain captures
	forced  line // after their best checks and sacrifices too
	threat  line // if they passed
}

func (l *look) calculate() {
	c := l.calculator
	undo := c.play(l.move)
	if !l.after.IsStalemate() && !l.after.IsInsufficientMaterial() {
		l.settled, l.forced, l.threat = c.best(cautious).reversed(), c.best(daring).reversed(), c.threat(cautious)
	}
	c.takeBack(l.move, undo)
}

// felt is how much a score matters: a pawn counts for less once the game is decided.
func felt(score int) int { return score*600/(600+abs(score)) + score/8 }

func scoreGap(gap int) trait { return signed(gap, 6, 14, 25, 40, 60, 85, 120, 170, 240, 350, 550) }

// rivalry compares the move with the other candidates.
func (l *look) rivalry(all []look) {
	settled, forced, balance, better := -mateScore, -mateScore, -99, 0
	var samePiece, sameSquare int64
	for i := range all {
		other := &all[i]
		if other == l {
			continue
		}
		settled, forced, balance = max(settled, other.settled.score), max(forced, other.forced.score), max(balance, other.forced.balance)
		if other.forced.score > l.forced.score {
			better++
		}
		if other.from == l.from {
			samePiece += other.appeal.Weight()
		}
		if other.to == l.to {
			sameSquare += other.appeal.Weight()
		}
	}
	percent := func(weight int64) trait { return band(int(100*weight/choice.Certain), 1, 5, 15, 35, 60) }
	l.note(
		within(l.place, 0, 5),
		within(int(-l.appeal/(choice.Nat/2)), 0, 10),
		percent(samePiece),
		percent(sameSquare).when(sameSquare > 0),
		scoreGap(felt(l.settled.score)-felt(settled)),
		scoreGap(felt(l.forced.score)-felt(forced)),
		scoreGap(felt(l.forced.score)-felt(all[0].forced.score)).when(l.place > 0),
		signed(l.forced.balance-balance, 1, 2, 3, 5, 8),
		within(better, 0, 6),
	)
}

// outcome is where the calculation ends.
func (l *look) outcome() {
	l.note(
		signed(l.forced.score, 60, 150, 300, 550, 1000, maxEval+1, mateScore-2),
		scoreGap(felt(l.forced.score)-felt(l.standing)),
		signed(l.forced.score-l.settled.score, 1, 50, 120, 250, 600),
		signed(l.settled.balance-l.lead, 1, 2, 3, 5, 8),
		signed(l.forced.balance-l.lead, 1, 2, 3, 5, 8),
		flag(l.after.IsStalemate()),
	)
}

// refutation is their best answer, and how easily it is seen.
func (l *look) refutation() {
	reply, answered := l.forced.first, l.forced.first != chess.NoMove
	from, to := reply.From(), reply.To()
	var checks, sacrifices bool
	if answered {
		next := l.after.After(reply)
		checks, sacrifices = next.InCheck(), tactics.Exchange(&l.after, reply) < 0
	}
	harm := l.score - 100*tactics.Value(l.prey) - l.forced.score
	hurts, replier := answered && harm >= 100, role(l.after.At(from).Role())
	couldBefore := chess.Attacks(l.after.At(from), from, l.before.Occupied()).Has(to)
	l.note(
		replier.by(roleOrNone(l.after.At(to).Role())).when(answered),
		whether(checks).by(whether(sacrifices)).by(whether(to == l.to)).by(band(harm, 100, 300)).when(answered),
		within(l.rank(to)-l.rank(from), -1, 1).by(within(from.Distance(to), 1, 5)).when(hurts),
		whether(reply == l.menace.first).by(whether(couldBefore)).by(whether(l.left.Has(to))).when(hurts),
		within((l.arrivedAgo(from)+1)/2, 0, 3).when(hurts),
		within(from.Distance(l.to), 1, 5).when(hurts),
	)
}

// initiative is what the move threatens, and the checks that either side then has.
func (l *look) initiative() {
	allowsMate, theirChecks := checksIn(&l.after)
	threatensMate, ourChecks := false, 0
	if !l.after.InCheck() {
		passed := l.after.After(chess.NullMove)
		threatensMate, ourChecks = checksIn(&passed)
	}
	next, zone, ownZone := l.threat.first, chess.KingAttacks(l.after.King(l.them)), chess.KingAttacks(l.after.King(l.us))
	escapes := zone &^ l.after.ByColor(l.them)
	l.note(
		whether(l.menace.score > maxEval).when(allowsMate),
		within(theirChecks, 0, 2).by(l.phase),
		whether(l.risk == 0).when(threatensMate),
		within(ourChecks, 0, 3),
		band(l.threat.score-l.score, 80, 160, 300, 600, maxEval).by(whether(next.From() == l.to)).by(whether(l.before.IsLegal(next))).when(next != chess.NoMove),
		within((escapes&^l.ourControl).Count(), 0, 4).by(within((escapes&^l.ourControl).Count()-(escapes&^l.ours).Count(), -2, 1)),
		within((ownZone&l.exposed).Count(), 0, 4).by(within((ownZone&^l.exposed&^l.after.ByColor(l.us)).Count(), 0, 2)),
		signed(l.ourControl.Count()-l.ours.Count(), 1, 2, 4, 6),
		signed(l.exposed.Count()-l.theirs.Count(), 1, 3, 5),
	)
}
