package reason

import "github.com/tabiya/tabiya/chess"

// MotifsOf returns what a line shows from start to finish, as a puzzle's solution must:
// the pattern of its mate, or else every tactic that it cashes in.
func MotifsOf(pos chess.Position, moves []chess.Move) (motifs []Motif) {
	l := replay(pos, moves)
	if l.positions[l.searched].IsCheckmate() {
		return []Motif{matingPattern(&l.positions[l.searched])}
	}
	for i := 0; i < l.searched; i += 2 {
		for _, match := range patterns {
			k, ok := match(l, i)
			if ok && k.payoff < l.searched && l.profit(k.payoff) > 0 && !l.moves[i].IsCastling() {
				motifs = append(motifs, k.Motif)
			}
		}
	}
	return motifs
}
