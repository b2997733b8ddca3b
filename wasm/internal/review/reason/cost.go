package reason

import "github.com/tabiya/tabiya/chess"

const (
	// The plies from which a quiet position is looked for.
	firstHorizon, lastHorizon = 2, 10
	// The least and the most that a pawn of material moves the score, in centipawns.
	cheapestPawn, dearestPawn = 60, 200
)

// isQuiet reports whether the tactics have paused at position i: there is no
// check, no piece is there to be taken, and neither side's next move forces
// anything. One quiet move alone may only come between a capture and its recapture.
func (l *line) isQuiet(i int) bool {
	if l.positions[i].InCheck() || l.isForcing(i) || l.isForcing(i+1) {
		return false
	}
	_, profit := bestCapture(&l.positions[i])
	return profit <= 1
}

// isLull reports whether nothing is taken for two plies, though checks may go on.
func (l *line) isLull(i int) bool {
	return !l.positions[i].InCheck() && l.victim(i) == chess.NoRole && l.victim(i+1) == chess.NoRole
}

// quietFrom returns the first quiet position from i on, or else the last. Where
// the checks go on and on, a lull will do.
func (l *line) quietFrom(i int) int {
	const patience = 6
	for j := i; j < len(l.moves); j++ {
		if l.isQuiet(j) || j >= i+patience && l.isLull(j) {
			return j
		}
	}
	return len(l.moves)
}

// net is the attacker's profit, or loss, once the line has settled.
func (l *line) net() int { return l.gain[l.settled] }

// cost is how much less material the move leaves than the best one does.
func (t *trial) cost() int { return t.best.net() - t.played.net() }

// fall is how much the score fell, in centipawns.
func (t *trial) fall() int { return t.Before.Centipawns - t.After.Centipawns }

// settle chooses where the two lines are counted: at their first pause, or
// further on while the material still falls short of the fall in the score.
// The deeper into a line, the more its captures are chance.
func (t *trial) settle() {
	chosen, most := firstHorizon, 0
	for horizon := firstHorizon; horizon <= lastHorizon && most*dearestPawn < t.fall(); horizon += 2 {
		cost := t.costAt(horizon)
		if horizon == firstHorizon || cost > most && cost*cheapestPawn <= t.fall() {
			chosen, most = horizon, cost
		}
	}
	t.best.settled, t.played.settled = t.best.pause(chosen), t.played.pause(chosen)
}

func (t *trial) costAt(horizon int) int {
	return t.best.gain[t.best.pause(horizon)] - t.played.gain[t.played.pause(horizon)]
}

// pause returns the first quiet position from i on, or the next if it shows
// that the gain was only borrowed.
func (l *line) pause(i int) int {
	first := l.quietFrom(i)
	next := l.quietFrom(first + 2)
	if l.gain[first] != 0 && 3*abs(l.gain[next]) <= abs(l.gain[first]) {
		return next
	}
	return first
}

// shortest returns the fewest plies, from least on, that show what position end
// shows: the same material, or within slack of it, with nothing left to take back.
func (l *line) shortest(least, end, slack int) int {
	for i := max(least, 1); i < end; i++ {
		if abs(l.gain[i]-l.gain[end]) <= slack && l.gain[i]*l.gain[end] > 0 && l.holds(i, end) {
			return i
		}
	}
	return end
}

// holds reports whether whoever is ahead at position i has nothing to give back
// at once, and keeps that lead until position end. A piece's lead may shrink by a pawn.
func (l *line) holds(i, end int) bool {
	sign := max(-1, min(l.gain[i], 1))
	lead := sign * l.gain[i]
	shrink := min(lead/3, 1)
	if l.takesOn(i, l.moves[i-1].To()) || min(sign*l.gain[l.quietFrom(i)], sign*l.gain[end]) < lead-shrink {
		return false
	}
	behindToMove := (i%2 == 0) == (sign < 0)
	_, profit := bestCapture(&l.positions[i])
	return !behindToMove || profit <= shrink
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
