package reason

import "github.com/tabiya/tabiya/chess"

// settlePlies is how far a line is followed at the least before its material is counted.
var settlePlies = 8

// isQuiet reports whether the tactics have paused at position i: there is no
// check, and neither side's next move forces anything. One quiet move alone
// may only come between a capture and its recapture.
func (l *line) isQuiet(i int) bool {
	return !l.positions[i].InCheck() && !l.isForcing(i) && !l.isForcing(i+1)
}

// quietFrom returns the first quiet position from i on, or else the last.
func (l *line) quietFrom(i int) int {
	for i < len(l.moves) && !l.isQuiet(i) {
		i++
	}
	return min(i, len(l.moves))
}

// settled is the position at which the line's material is counted.
func (l *line) settled() int { return l.quietFrom(settlePlies) }

// net is the attacker's profit, or loss, once the line has settled.
func (l *line) net() int { return l.gain[l.settled()] }

// cost is how much less material the move leaves than the best one does.
func (t *trial) cost() int { return t.best.net() - t.played.net() }

// IsSettled reports whether an engine's line goes on long enough, and ends
// quietly enough, for its material to be counted. If not, search on.
func IsSettled(pos chess.Position, moves []chess.Move) bool {
	l := replay(pos, moves)
	return l.settled()+2 <= l.searched
}

// shortest returns how many plies it takes to show what position end shows:
// the same material, or within slack of it, with nothing left to take back.
func (l *line) shortest(end, slack int) int {
	for i := 1; i < end; i++ {
		if abs(l.gain[i]-l.gain[end]) <= slack && l.gain[i]*l.gain[end] > 0 && l.holds(i, end) {
			return i
		}
	}
	return end
}

// holds reports whether whoever is ahead at position i has nothing to give back
// at once, and stays as far ahead at each pause until position end.
func (l *line) holds(i, end int) bool {
	sign := max(-1, min(l.gain[i], 1))
	lastSquare := l.moves[i-1].To()
	if l.takesOn(i, lastSquare) || sign*l.gain[l.quietFrom(i)] < sign*l.gain[i] || sign*l.gain[end] < sign*l.gain[i] {
		return false
	}
	behindToMove := (i%2 == 0) == (sign < 0)
	if !behindToMove {
		return true
	}
	_, profit := bestCapture(&l.positions[i])
	return profit == 0
}

// spoils lists what side wins between two positions of the line.
func (l *line) spoils(side chess.Color, since, end int) Spoils {
	s := Spoils{Net: l.gain[end] - l.gain[since], Since: since}
	if side != l.attacker() {
		s.Net = -s.Net
	}
	for i := since; i < end; i++ {
		switch {
		case l.moves[i].Promotion() != chess.NoRole:
			s.Pieces = [chess.King]int{} // a list of captures would mislead
			return s
		case l.victim(i) == chess.NoRole:
		case l.positions[i].Turn() == side:
			s.Pieces[l.victim(i)]++
		default:
			s.Pieces[l.victim(i)]--
		}
	}
	for s.Pieces[chess.Knight]*s.Pieces[chess.Bishop] < 0 { // one for the other is an even trade
		step := max(-1, min(s.Pieces[chess.Knight], 1))
		s.Pieces[chess.Knight] -= step
		s.Pieces[chess.Bishop] += step
	}
	return s
}

func abs(n int) int { return max(n, -n) }
