package reason

import (
	"slices"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/review/positional"
)

// leastGap is how far apart a term must put the ends of the two lines, in centipawns.
const leastGap = 25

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
func (t *trial) positional() (f Finding, weight int) {
	for _, explain := range []func() Finding{t.pawnEnding, t.opposition} {
		f = explain()
		if f.Motif != "" {
			return f, endingWeight
		}
	}
	f = t.tempo()
	if f.Motif != "" {
		weight = tempoWeight
	}
	for _, term := range positional.Terms() {
		gaps := t.gaps(term)
		if gaps.weight() <= weight {
			continue
		}
		shown := t.show(term, gaps)
		if shown.Motif != "" {
			f, weight = t.asTrade(shown), gaps.weight()
		}
	}
	if weight == 0 {
		return t.tradesBehind(), 0
	}
	return f, weight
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

// show points to the feature behind a term's gaps, as early in its line as that is plain.
func (t *trial) show(term positional.Term, g gaps) Finding {
	first := slices.IndexFunc(g[:], func(gap int) bool { return 2*gap >= g[len(g)-1] })
	for _, ply := range checkpoints[first:] {
		played, best := t.played.at(ply), t.best.at(ply)
		harm, harmed := played.standsOut(term, best, t.player.Other())
		help, helped := best.standsOut(term, played, t.player)
		switch {
		case 3*max(harmed, helped) < g.weight():
		case 3*harmed >= 2*helped: // what happens on the board is easier to learn from
			f := featureFinding(harm, played.position())
			f.Shapes = append(t.refutation.arrows(min(played.ply-2, 2)), Circles(f)...)
			return t.allowed(f, played.ply-1)
		default:
			return t.missed(featureFinding(help, best.position()), best.ply)
		}
	}
	return Finding{}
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
	return Finding{Motif: motifOfKind[f.Kind], Form: Form(f.Kind), Pieces: piecesOn(pos, f.Square), Squares: f.Squares}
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
