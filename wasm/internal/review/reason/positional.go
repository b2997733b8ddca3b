package reason

import (
	"slices"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/review/positional"
)

// leastGap is how far apart a term must put the ends of the two lines, in centipawns.
// Beyond mostGap, it says no more than a reason that lies in the moves.
const leastGap, mostGap = 25, 140

// greatFall is a fall in the score, in centipawns, that no slight feature accounts for.
const greatFall = 300

// checkpoints are the plies at which the two lines are compared. The last is their end.
var checkpoints = [...]int{2, 4, 6, 8}

var motifOfKind = map[positional.Kind]Motif{
	positional.KingAttack: KingSafety, positional.OpenKing: KingSafety, positional.StrandedKing: KingSafety,
	positional.Undeveloped: Development, positional.PawnCentre: Centre,
	positional.PassedPawn: PassedPawn, positional.RunawayPawn: Ending, positional.ActiveKing: Ending,
	positional.DoubledPawns: PawnStructure, positional.IsolatedPawn: PawnStructure,
	positional.ActivePiece: Activity, positional.PassivePiece: Activity, positional.PinnedPiece: Activity,
	positional.OpenFile: OpenFile, positional.SeventhRank: OpenFile,
	positional.Outpost: Outpost, positional.BishopPair: BadTrade,
}

// positional names what separates the two lines when material does not, and
// weighs it in centipawns.
func (t *trial) positional() (best Finding, most int) {
	consider := func(f Finding, weight int) {
		weight = t.inProportion(f.Motif, weight)
		if f.Motif != "" && weight > most {
			best, most = f, weight
		}
	}
	for _, s := range strategies {
		f, weight := s.explain(t), s.weight
		if f.Missed {
			weight = whenMissed(weight)
		}
		consider(f, weight)
	}
	for _, term := range positional.Terms() {
		f, weight := t.show(term, t.gaps(term))
		if f.Form != Form(positional.RunawayPawn) {
			weight = min(weight, mostGap)
		}
		consider(f, weight)
	}
	return best, most
}

// whenMissed discounts a weight, since what happens on the board is easier to learn from.
func whenMissed(weight int) int { return 4 * weight / 5 }

// inProportion holds a motif's weight against the fall in the score. Some motifs
// can decide a game, and others are there in any two lines that differ.
func (t *trial) inProportion(m Motif, weight int) int {
	switch {
	case (m == KingSafety || m == PassedPawn) && t.fall() > greatFall:
		return 3 * weight / 2
	case m != Activity && m != PawnStructure && m != OpenFile && m != Outpost:
		return weight
	case 10*weight <= min(t.fall(), greatFall):
		return 0
	}
	return 3 * weight / 4
}

// A point is a position in a line.
type point struct {
	*line
	ply int
}

func (p point) position() *chess.Position { return &p.positions[p.ply] }

// at returns the first point from ply on that is not in the middle of a check or an exchange.
func (l *line) at(ply int) point {
	for ply < len(l.moves) && (l.positions[ply].InCheck() || l.gain[ply+1] != l.gain[ply]) {
		ply++
	}
	return point{l, min(ply, len(l.moves))}
}

// Ends returns the positions in which a positional reason compares the two lines.
func Ends(c Case) (played, best chess.Position) {
	t, last := newTrial(c), checkpoints[len(checkpoints)-1]
	return *t.played.at(last).position(), *t.best.at(last).position()
}

// gaps are how much better a term finds the best line for the player, at each checkpoint.
type gaps [len(checkpoints)]int

func (t *trial) gaps(term positional.Term) (g gaps) {
	for i, ply := range checkpoints {
		for _, f := range term.Features(t.best.at(ply).position()) {
			g[i] += f.For(t.player)
		}
		for _, f := range term.Features(t.played.at(ply).position()) {
			g[i] -= f.For(t.player)
		}
	}
	return g
}

// weight is the mean gap, if it lasts. One that opens only at the very end is likely to be chance.
func (g gaps) weight() int {
	sum := 0
	for _, gap := range g {
		sum += gap
	}
	mean := sum / len(g)
	if g[len(g)-1] < leastGap || 4*mean < 3*leastGap {
		return 0
	}
	return mean
}

// show points to the feature behind a term's gaps, as early in its line as that
// is plain, and weighs it.
func (t *trial) show(term positional.Term, g gaps) (f Finding, weight int) {
	for _, ply := range checkpoints {
		if 2*weight >= g.weight() {
			break
		}
		played, best := t.played.at(ply), t.best.at(ply)
		harm, harmed := played.standsOut(term, best, t.player.Other())
		help, helped := best.standsOut(term, played, t.player)
		harmed = min(g.weight(), 2*harmed) * played.directness(harm, best) / 4
		helped = min(g.weight(), 2*helped) * best.directness(help, played) / 4
		if harmed > weight {
			f, weight = featureFinding(harm, played.position()), harmed
			f.Shapes = append(t.refutation.arrows(min(played.ply-2, 2)), Circles(f)...)
			f = t.allowed(f, played.ply-1)
		}
		if whenMissed(helped) > weight {
			f, weight = t.missed(featureFinding(help, best.position()), best.ply), whenMissed(helped)
		}
	}
	return f, weight
}

// directness rates from 0 to 4 how surely a feature follows from the line's first
// move. Each quiet move on the way to it is one that might have been different.
func (p point) directness(f positional.Feature, other point) int {
	home := p.origin(f.Square, p.ply)
	if f.Kind.IsOfPiece() && !p.movesEarly(home) && !other.movesEarly(home) {
		return 1
	}
	directness := 4
	for i := 3; i < p.ply; i += 2 {
		if !p.isForcing(i) && !p.positions[i].InCheck() {
			directness--
		}
	}
	return max(directness, 0)
}

// movesEarly reports whether the piece that starts on s makes one of the first three moves.
func (l *line) movesEarly(s chess.Square) bool {
	return slices.ContainsFunc(l.moves[:min(len(l.moves), 3)], func(m chess.Move) bool { return m.From() == s })
}

// standsOut returns the feature that favours side most beyond what the same
// piece gives in the other line. It must also be the line's own doing, unless
// it is the kind that one is blamed for leaving as it is.
func (p point) standsOut(term positional.Term, other point, side chess.Color) (most positional.Feature, by int) {
	for _, f := range term.Features(p.position()) {
		margin := f.For(side) - p.counterpart(term, f, other, side)
		if !f.Kind.IsNeglect() && p.ply > 0 {
			margin = min(margin, f.For(side)-p.counterpart(term, f, point{p.line, 0}, side))
		}
		if f.For(side) > 0 && !f.Slight && margin > by {
			most, by = f, margin
		}
	}
	return most, by
}

// counterpart returns what the same feature, or the same piece, is worth to side at another point.
func (p point) counterpart(term positional.Term, f positional.Feature, other point, side chess.Color) int {
	worth := 0
	for _, rival := range term.Features(other.position()) {
		same := other.origin(rival.Square, other.ply) == p.origin(f.Square, p.ply)
		if f.Kind.IsOfSide() {
			same = rival.Kind == f.Kind
		}
		if same && rival.Side == f.Side {
			worth += rival.For(side)
		}
	}
	return worth
}

func featureFinding(f positional.Feature, pos *chess.Position) Finding {
	pieces := piecesOn(pos, f.Square)
	if f.Kind == positional.PinnedPiece {
		pieces = piecesOn(pos, f.Square, f.Squares.First())
	}
	return Finding{Motif: motifOfKind[f.Kind], Form: Form(f.Kind), Pieces: pieces, Squares: f.Squares}
}

// Circles mark the squares of a positional finding, apart from all that a piece could reach.
func Circles(f Finding) []chess.Shape {
	if motifOfKind[positional.Kind(f.Form)] == "" {
		return nil
	}
	squares := f.Pieces[0].Square.Bitboard()
	if f.Motif != Activity {
		squares |= f.Squares
	}
	var shapes []chess.Shape
	for s := range squares.All() {
		shapes = append(shapes, chess.Shape{From: s, To: s, Brush: chess.Yellow})
	}
	return shapes
}
