package calibrate

import (
	"context"
	"math/rand/v2"

	"github.com/tabiya/tabiya/ai"
	"github.com/tabiya/tabiya/chess"
)

// Novice stands in for someone who has just learnt the moves. It mates in one, takes
// the biggest piece that it can get cheaply, and avoids moving where it can be taken
// at once. Otherwise it plays at random: it has no plan, and sees no threat.
func Novice(seed uint64) Player {
	random := rand.New(rand.NewPCG(seed, 0))
	return func(_ context.Context, r ai.Request) (ai.Result, error) {
		pos := position(r)
		moves := pos.Moves()
		random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
		best := moves[0]
		for _, move := range moves {
			if greed(&pos, move) > greed(&pos, best) {
				best = move
			}
		}
		return ai.Result{Move: best}, nil
	}
}

// greed ranks pieces by their roles, which rise with their worth.
func greed(pos *chess.Position, move chess.Move) int {
	after := pos.After(move)
	if after.IsCheckmate() {
		return 100
	}
	if move.IsCastling() {
		return 0
	}
	gain := int(pos.At(move.To()).Role()) + int(move.Promotion())
	if after.Attackers(move.To(), after.Occupied())&after.ByColor(after.Turn()) != 0 {
		gain -= int(after.At(move.To()).Role())
	}
	return gain
}
