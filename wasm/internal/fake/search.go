package fake

import (
	"slices"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/board"
)

const mateScore = 10_000

// choice is a move with its best reply, in UCI, and its worth to the mover.
type choice struct {
	line  string
	score int
}

// rank orders the legal moves by material after the best reply. That is enough
// to see a hanging piece, and mate in one for either side.
func rank(pos *chess.Position) []choice {
	var choices []choice
	for _, move := range pos.Moves() {
		after := pos.After(move)
		c := choice{line: pos.UCI(move)}
		if reply, score := bestReply(&after); reply != chess.NoMove {
			c.line, c.score = c.line+" "+after.UCI(reply), -score
		} else if after.InCheck() {
			c.score = mateScore
		}
		choices = append(choices, c)
	}
	slices.SortStableFunc(choices, func(x, y choice) int { return y.score - x.score })
	return choices
}

func bestReply(pos *chess.Position) (best chess.Move, most int) {
	for _, move := range pos.Moves() {
		after := pos.After(move)
		_, lead := board.Surplus(&after, pos.Turn())
		score := 100 * lead
		switch {
		case after.IsCheckmate():
			score = mateScore
		case after.Attackers(move.To(), after.Occupied())&after.ByColor(after.Turn()) != 0:
			continue // the piece could be taken in its turn
		}
		if best == chess.NoMove || score > most {
			best, most = move, score
		}
	}
	if moves := pos.Moves(); best == chess.NoMove && len(moves) > 0 {
		_, lead := board.Surplus(pos, pos.Turn())
		return moves[0], 100 * lead
	}
	return best, most
}
