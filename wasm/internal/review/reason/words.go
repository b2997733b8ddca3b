package reason

import (
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/chess"
)

func spell(n int) string {
	if words := [...]string{"no", "one", "two", "three", "four", "five"}; n < len(words) {
		return words[n]
	}
	return strconv.Itoa(n)
}

func title(side chess.Color) string {
	return [...]string{chess.White: "White", chess.Black: "Black"}[side]
}

// the names the piece on sq: "the knight on f3", or just "the king".
func the(pos *chess.Position, sq chess.Square) string {
	role := pos.At(sq).Role()
	if role == chess.King {
		return "the king"
	}
	return "the " + role.String() + " on " + sq.String()
}

// a counts pieces: "a knight", "two pawns", "the queen".
func a(role chess.Role, count int) string {
	switch {
	case count > 1:
		return spell(count) + " " + role.String() + "s"
	case role == chess.Queen:
		return "the queen"
	}
	return "a " + role.String()
}

func list(items []string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " and " + items[last]
}

func (l *line) san(i int) string { return l.positions[i].SAN(l.moves[i]) }

// notation writes the first plies of the line, numbered if there are several.
func (l *line) notation(plies int) string {
	if plies == 1 {
		return l.san(0)
	}
	words := make([]string, plies)
	for i := range words {
		words[i] = l.san(i)
		if number := strconv.Itoa(l.positions[i].FullMove()); l.positions[i].Turn() == chess.White {
			words[i] = number + "." + words[i]
		} else if i == 0 {
			words[i] = number + "..." + words[i]
		}
	}
	return strings.Join(words, " ")
}

// summary is notation, cut short if it is too long to follow without a board.
func (l *line) summary(plies int) string {
	if plies > horizon+1 {
		return "a long line starting " + l.notation(3)
	}
	return l.notation(plies)
}

// spoils lists what the attacker has won by position end, even trades aside:
// "a rook for a bishop and a pawn".
func (l *line) spoils(end int) string {
	var net [chess.King]int
	for r := chess.Pawn; r < chess.King; r++ {
		gone := func(side chess.Color) int {
			return l.origin.Pieces(side, r).Count() - l.positions[end].Pieces(side, r).Count()
		}
		theirs, ours := gone(l.defender()), gone(l.attacker())
		if theirs < 0 || ours < 0 { // a promotion: a list of captures would mislead
			return "material"
		}
		net[r] = theirs - ours
	}
	for net[chess.Knight]*net[chess.Bishop] < 0 {
		step := max(-1, min(net[chess.Knight], 1))
		net[chess.Knight] -= step
		net[chess.Bishop] += step
	}
	var won, paid []string
	for r := chess.Queen; r >= chess.Pawn; r-- {
		if net[r] > 0 {
			won = append(won, a(r, net[r]))
		} else if net[r] < 0 {
			paid = append(paid, a(r, -net[r]))
		}
	}
	if paid == nil {
		return list(won)
	}
	return list(won) + " for " + list(paid)
}

// promotingPawn names the pawn that promotes at ply i by the file it is on now.
func (l *line) promotingPawn(i int) string {
	sq := l.moves[i].From()
	for j := i - 2; j >= 0; j -= 2 {
		if l.moves[j].To() == sq {
			sq = l.moves[j].From()
		}
	}
	return "the " + sq.File().String() + "-pawn"
}
