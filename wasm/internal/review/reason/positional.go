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

// positional names what separates the two lines when material does not.
func (t *trial) positional() Finding {
	for _, explain := range []func() Finding{t.pawnEnding, t.opposition} {
		f := explain()
		if f.Motif != "" {
			return f
		}
	}
	term, weight := t.widestGap()
	tempo := t.tempo()
	if weight < tempoWeight && tempo.Motif != "" {
		return tempo
	}
	if weight == 0 {
		return t.tradesBehind()
	}
	return t.asTrade(t.show(term))
}

// calmFrom returns the first position from i on that is not in the middle of a check or an exchange.
func (l *line) calmFrom(i int) int {
	for i < len(l.moves) && (l.positions[i].InCheck() || l.gain[i+1] != l.gain[i]) {
		i++
	}
	return min(i, len(l.moves))
}

// Ends returns the positions in which a positional reason compares the two lines.
func Ends(c Case) (played, best chess.Position) {
	before, last := c.Node.Parent().Position(), checkpoints[len(checkpoints)-1]
	p, b := replay(before, slices.Concat([]chess.Move{c.Node.Move()}, c.Refutation)), replay(before, c.Best)
	return p.positions[p.calmFrom(last)], b.positions[b.calmFrom(last)]
}

// gaps returns how much better a term finds the best line for the player, at each checkpoint.
func (t *trial) gaps(term positional.Term) (gaps [len(checkpoints)]int) {
	for i, ply := range checkpoints {
		for _, f := range term.Features(&t.best.positions[t.best.calmFrom(ply)]) {
			gaps[i] += f.For(t.player)
		}
		for _, f := range term.Features(&t.played.positions[t.played.calmFrom(ply)]) {
			gaps[i] -= f.For(t.player)
		}
	}
	return gaps
}

// widestGap returns the term that separates the lines most, from start to end.
// One that does so only at the very end is likely to be chance.
func (t *trial) widestGap() (widest positional.Term, weight int) {
	for _, term := range positional.Terms() {
		gaps, sum := t.gaps(term), 0
		for _, gap := range gaps {
			sum += gap
		}
		mean := sum / len(gaps)
		if gaps[len(gaps)-1] >= leastGap && mean >= leastGap*3/4 && mean > weight {
			widest, weight = term, mean
		}
	}
	return widest, weight
}

// show points to the feature behind a term's gap, as early in its line as that is plain.
func (t *trial) show(term positional.Term) Finding {
	gaps := t.gaps(term)
	first := slices.IndexFunc(gaps[:], func(gap int) bool { return 2*gap >= gaps[len(gaps)-1] })
	for _, ply := range checkpoints[first:] {
		p, b := t.played.calmFrom(ply), t.best.calmFrom(ply)
		harm, harmed := standsOut(term, t.played, p, t.best, b, t.player.Other())
		help, helped := standsOut(term, t.best, b, t.played, p, t.player)
		switch {
		case harmed > 0 && 3*harmed >= 2*helped: // what happens on the board is easier to learn from
			f := featureFinding(harm, &t.played.positions[p])
			f.Shapes = append(t.refutation.arrows(min(p-2, 2)), circles(f)...)
			return t.allowed(f, p-1)
		case helped > 0:
			return t.missed(featureFinding(help, &t.best.positions[b]), b)
		}
	}
	return Finding{}
}

// standsOut returns the feature that favours side at position i of a line, and
// does so most beyond what the same piece gives at position j of the other.
func standsOut(term positional.Term, l *line, i int, other *line, j int, side chess.Color) (most positional.Feature, by int) {
	rivals := term.Features(&other.positions[j])
	for _, f := range term.Features(&l.positions[i]) {
		margin := f.For(side)
		for _, rival := range rivals {
			samePiece := other.origin(rival.Square, j) == l.origin(f.Square, i)
			if rival.Side == f.Side && (samePiece && (rival.Kind == f.Kind) == (rival.Score*f.Score > 0) || rival.Kind == f.Kind && f.Kind.IsOfSide()) {
				margin -= rival.For(side)
			}
		}
		if f.For(side) > 0 && margin > by {
			most, by = f, margin
		}
	}
	return most, by
}

func featureFinding(f positional.Feature, pos *chess.Position) Finding {
	return Finding{Motif: motifOfKind[f.Kind], Form: Form(f.Kind), Pieces: piecesOn(pos, f.Square), Squares: f.Squares}
}

// circles mark the squares of a positional finding, apart from all that a piece could reach.
func circles(f Finding) []chess.Shape {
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
