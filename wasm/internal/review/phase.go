package review

import "github.com/tabiya/tabiya/chess"

// A Phase is a part of a game.
type Phase uint8

// The phases, in order.
const (
	Opening Phase = iota
	Middlegame
	Endgame
)

// String returns the id "opening", "middlegame" or "endgame".
func (p Phase) String() string { return [...]string{"opening", "middlegame", "endgame"}[p] }

// phaseOf goes by the pieces that are left, and by whether one side has brought its own out.
func phaseOf(pos *chess.Position) Phase {
	const firstRank, lastRank chess.Bitboard = 0xff, 0xff << 56
	officers := (pos.Occupied() &^ pos.ByRole(chess.Pawn) &^ pos.ByRole(chess.King)).Count()
	atHome := min((pos.ByColor(chess.White) & firstRank).Count(), (pos.ByColor(chess.Black) & lastRank).Count())
	switch {
	case officers <= 6:
		return Endgame
	case officers <= 10 || atHome < 4 || pos.FullMove() > 15:
		return Middlegame
	}
	return Opening
}

// phaseStarts returns the index of each phase's first move, and then the number of moves.
func (r *Review) phaseStarts() (starts [Endgame + 2]int) {
	reached := Opening
	for i := range r.moves {
		pos := r.studies[i].node.Position()
		reached = max(reached, phaseOf(&pos))
		for later := reached + 1; later <= Endgame+1; later++ {
			starts[later] = i + 1
		}
	}
	return starts
}

// Phases returns the phase in which each move was made: ply 1 is at index 0.
func (r *Review) Phases() []Phase {
	starts, phases := r.phaseStarts(), make([]Phase, len(r.moves))
	for phase := Opening; phase <= Endgame; phase++ {
		for i := starts[phase]; i < starts[phase+1]; i++ {
			phases[i] = phase
		}
	}
	return phases
}
