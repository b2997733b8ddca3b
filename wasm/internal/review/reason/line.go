package reason

import (
	"slices"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/tactics"
)

// A line is a variation played out, as seen by its first mover, the attacker.
// The attacker has the even plies and the defender the odd ones.
type line struct {
	moves     []chess.Move
	positions []chess.Position // positions[i] comes before moves[i]
	gain      []int            // the attacker's profit at positions[i], in pawns
	searched  int              // how many of the moves are the engine's
	settled   int              // the position at which its material is counted
}

// replay plays moves out, and then any exchange that they stop short in, so
// that the last position's material can be trusted.
func replay(pos chess.Position, moves []chess.Move) *line {
	l := &line{positions: []chess.Position{pos}, gain: []int{0}, searched: len(moves)}
	lead := tactics.Balance(&pos, l.attacker())
	play := func(m chess.Move) {
		pos.Make(m)
		l.moves, l.positions = append(l.moves, m), append(l.positions, pos)
		l.gain = append(l.gain, tactics.Balance(&pos, l.attacker())-lead)
	}
	for _, m := range moves {
		play(m)
		if l.repeats() { // the engine has called it a draw, and what follows means nothing
			l.searched = len(l.moves)
			return l
		}
	}
	for m, profit := bestCapture(&pos); profit > 0; m, profit = bestCapture(&pos) {
		play(m)
	}
	return l
}

// fromReply returns the line without its first move, so that the sides change parts.
func (l *line) fromReply() *line {
	rest := &line{moves: l.moves[1:], positions: l.positions[1:], searched: l.searched - 1}
	for _, gain := range l.gain[1:] {
		rest.gain = append(rest.gain, l.gain[1]-gain)
	}
	return rest
}

// repeats reports whether the last position has come before.
func (l *line) repeats() bool {
	last := len(l.moves)
	return slices.ContainsFunc(l.positions[:last], func(p chess.Position) bool { return p.Hash() == l.positions[last].Hash() })
}

// bestCapture returns the most profitable capture or promotion, if any is profitable.
func bestCapture(pos *chess.Position) (best chess.Move, profit int) {
	for _, m := range pos.AppendCaptures(nil) {
		won := tactics.Exchange(pos, m)
		if won > profit {
			best, profit = m, won
		}
	}
	return best, profit
}

func (l *line) attacker() chess.Color { return l.positions[0].Turn() }
func (l *line) defender() chess.Color { return l.attacker().Other() }

// mover is the kind of piece that moves at ply i.
func (l *line) mover(i int) chess.Role { return l.positions[i].At(l.moves[i].From()).Role() }

// victim is the kind of piece taken at ply i, if the line is that long.
func (l *line) victim(i int) chess.Role {
	if i >= len(l.moves) {
		return chess.NoRole
	}
	return tactics.Captured(&l.positions[i], l.moves[i])
}

func (l *line) takesOn(i int, s chess.Square) bool {
	return l.victim(i) != chess.NoRole && l.moves[i].To() == s
}

// guards are the pieces that protect the one that moves at ply i, pinned or not.
func (l *line) guards(i int) chess.Bitboard {
	after := &l.positions[i+1]
	return tactics.Attackers(after, l.moves[i].To(), after.Turn())
}

// isFree reports whether ply i takes something that nothing protects.
func (l *line) isFree(i int) bool {
	return l.victim(i) != chess.NoRole && !l.moves[i].IsEnPassant() && l.guards(i) == 0
}

// isForcing reports whether ply i captures, checks or promotes.
func (l *line) isForcing(i int) bool {
	return i < len(l.moves) && (l.gain[i+1] != l.gain[i] || l.positions[i+1].InCheck())
}

// endOfExchange returns the position after ply i and all recaptures on its square.
func (l *line) endOfExchange(i int) int {
	end := i + 1
	for l.takesOn(end, l.moves[i].To()) {
		end++
	}
	return end
}

// fateHorizon is how long a doomed piece may take to fall, in plies.
const fateHorizon = 6

// fate follows the defender's piece that stands on s before ply i, and returns
// the ply at which it is taken, if that is soon.
func (l *line) fate(s chess.Square, i int) (ply int, taken bool) {
	for j := i; j < min(i+fateHorizon, len(l.moves)); j++ {
		if l.takesOn(j, s) {
			return j, true
		}
		if l.moves[j].From() == s {
			s = l.moves[j].To()
		}
	}
	return 0, false
}

// origin returns where the piece that is on s before ply i stood at the start.
func (l *line) origin(s chess.Square, i int) chess.Square {
	for j := i - 1; j >= 0; j-- {
		if l.moves[j].To() == s {
			s = l.moves[j].From()
		}
	}
	return s
}

// arrows draws the line as far as ply last: red for the attacker.
func (l *line) arrows(last int) []chess.Shape {
	var shapes []chess.Shape
	for i, m := range l.moves[:min(last+1, l.searched)] {
		s := chess.Shape{From: m.From(), To: m.To(), Brush: chess.Red}
		if m.IsCastling() {
			s.To, _ = m.CastlingSquares()
		}
		if i%2 == 1 {
			s.Brush = chess.Blue
		}
		shapes = append(shapes, s)
	}
	return shapes
}

func valueAt(pos *chess.Position, s chess.Square) int { return tactics.Value(pos.At(s).Role()) }
