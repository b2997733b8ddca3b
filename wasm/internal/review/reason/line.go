package reason

import "github.com/tabiya/tabiya/chess"

const (
	// horizon is how many plies into a line its material is believed. The tail
	// of a principal variation is searched too shallowly to prove anything.
	horizon = 7
	// holdFor is how many plies a gain must last to count.
	holdFor = 4
)

// A line is a variation played out, as seen by its first mover, the attacker.
// The attacker has the even plies and the defender the odd ones.
type line struct {
	moves     []chess.Move
	positions []chess.Position // positions[i] comes before moves[i]
	gain      []int            // the attacker's profit at positions[i], in pawns
	origin    chess.Position   // what the profit is counted from
	searched  int              // how many of the moves are the engine's
}

// replay plays moves out, and then any exchange that they stop short in, so
// that the last position's material can be trusted.
func replay(pos chess.Position, moves []chess.Move) *line {
	l := &line{positions: []chess.Position{pos}, searched: len(moves)}
	origin := pos
	for i := 0; ; i++ {
		var m chess.Move
		if i < len(moves) {
			m = moves[i]
		} else if m = bestCapture(&pos); m == chess.NoMove {
			break
		}
		pos.Make(m)
		l.moves, l.positions = append(l.moves, m), append(l.positions, pos)
	}
	l.open(origin)
	return l
}

// open starts the attacker's account at origin.
func (l *line) open(origin chess.Position) {
	l.origin, l.gain = origin, nil
	for i := range l.positions {
		l.gain = append(l.gain, balance(&l.positions[i], l.attacker())-balance(&origin, l.attacker()))
	}
}

func (l *line) attacker() chess.Color { return l.positions[0].Turn() }
func (l *line) defender() chess.Color { return l.attacker().Other() }

// mover is the kind of piece that moves at ply i.
func (l *line) mover(i int) chess.Role { return l.positions[i].At(l.moves[i].From()).Role() }

// victim is the kind of piece taken at ply i, if the line is that long.
func (l *line) victim(i int) chess.Role {
	switch {
	case i >= len(l.moves) || !l.positions[i].IsCapture(l.moves[i]):
		return chess.NoRole
	case l.moves[i].IsEnPassant():
		return chess.Pawn
	}
	return l.positions[i].At(l.moves[i].To()).Role()
}

func (l *line) takesOn(i int, sq chess.Square) bool {
	return l.victim(i) != chess.NoRole && l.moves[i].To() == sq
}

// guards are the pieces that protect what ply i takes, pinned or not.
func (l *line) guards(i int) chess.Bitboard {
	after := &l.positions[i+1]
	return attackers(after, l.moves[i].To(), after.Turn())
}

// isFree reports whether ply i takes something that nothing protects.
func (l *line) isFree(i int) bool {
	return l.victim(i) != chess.NoRole && !l.moves[i].IsEnPassant() && l.guards(i) == 0
}

// isForcing reports whether ply i captures, checks or promotes.
func (l *line) isForcing(i int) bool {
	return l.gain[i+1] != l.gain[i] || l.positions[i+1].InCheck()
}

// rest returns the first position from i on at which the tactics have paused.
func (l *line) rest(i int) int {
	for i < len(l.moves) && (l.isForcing(i) || l.positions[i].InCheck()) {
		i++
	}
	return min(i, len(l.moves))
}

// outcome is the attacker's profit, or loss, once the first skirmish is over.
func (l *line) outcome() int { return l.gain[l.rest(holdFor+1)] }

// kept is how much of the profit at position i the attacker holds on to.
func (l *line) kept(i int) int {
	kept := l.gain[i]
	for j := i; j <= i+holdFor; j++ {
		kept = min(kept, l.gain[l.rest(j)])
	}
	return kept
}

// winnings returns what the attacker wins and keeps, and how many plies it takes
// to see that. Smaller pickings later on would only make the story longer.
func (l *line) winnings() (pawns, end int) {
	for i := 1; i <= min(l.searched, horizon); i += 2 {
		kept := l.kept(i)
		// A lone pawn is the point only if it falls at once or by force.
		telling := kept > 1 || i <= 3 || i == 5 && l.isForcing(0) && l.isForcing(2)
		if telling && l.gain[i] > l.gain[i-1] && kept > pawns+max(pawns/2, min(pawns, 1)) {
			pawns, end = kept, l.endOfExchange(i-1)
		}
	}
	// Show what the defender gets back, if it is more than a pawn.
	for pawns > 0 && end < len(l.moves) && (l.gain[end] > pawns+1 || l.gain[end] < pawns) {
		end = l.endOfExchange(end)
	}
	return pawns, end
}

// endOfExchange returns the position after ply i and all recaptures on its square.
func (l *line) endOfExchange(i int) int {
	end := i + 1
	for l.takesOn(end, l.moves[i].To()) {
		end++
	}
	return end
}

// paysOff reports whether the capture at ply i, with its recaptures, makes a
// lasting profit that is the better part of all that the line wins.
func (l *line) paysOff(i int) bool {
	if i >= l.searched || l.victim(i) == chess.NoRole {
		return false
	}
	total, _ := l.winnings()
	end := l.endOfExchange(i)
	return l.gain[end] > l.gain[i] && 2*l.kept(end) > total && total > 0
}

// winsOnFirstSquare reports whether the line's profit comes from its first
// capture, with no more to it than counting, and where that exchange ends.
func (l *line) winsOnFirstSquare() (end int, ok bool) {
	if !l.paysOff(0) {
		return 0, false
	}
	end = l.endOfExchange(0)
	_, pinned := pinnedGuard(l, 0)
	byCounting := l.gain[1] - exchange(&l.positions[1], l.moves[0].To())
	return end, !pinned && 2*min(l.kept(end), byCounting) > l.gain[end]
}

// promotion returns the ply, before limit, at which the attacker promotes for a
// profit greater than any made on the way.
func (l *line) promotion(limit int) (ply int, ok bool) {
	for i := 0; i < min(l.searched, limit); i += 2 {
		if l.moves[i].Promotion() != chess.NoRole {
			return i, l.gain[i] < value[chess.Knight] && l.kept(l.endOfExchange(i)) > max(l.gain[i], 0)+1
		}
	}
	return 0, false
}

// fate follows the defender's piece that stands on sq before ply i, and returns
// the ply at which it is taken, if that is within the attacker's next two moves.
func (l *line) fate(sq chess.Square, i int) (ply int, taken bool) {
	for j := i; j < min(i+holdFor, len(l.moves)); j++ {
		if l.takesOn(j, sq) {
			return j, true
		}
		if l.moves[j].From() == sq {
			sq = l.moves[j].To()
		}
	}
	return 0, false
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
