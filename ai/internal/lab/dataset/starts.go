package dataset

import (
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"github.com/corentings/chess/v2/opening"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/tactics"
)

// namedOpenings holds the moves of Lichess's list of openings.
var namedOpenings = sync.OnceValue(func() []string {
	var lines []string
	for _, o := range opening.NewBookECO().Possible(nil) {
		lines = append(lines, o.PGN())
	}
	slices.Sort(lines)
	return lines
})

// randomStart returns a position to play a game from. The mix covers what a
// search meets: sound structures, odd ones, uneven material and endings. With
// odds, one side may have much more.
func randomStart(rng *rand.Rand, odds bool) chess.Position {
	var extra [2]int
	if odds {
		extra[rng.IntN(2)] = rng.IntN(12)
	}
	for {
		var pos chess.Position
		var ok bool
		switch kind := rng.IntN(100); {
		case kind < 44:
			pos, ok = playRandomly(rng, namedOpening(rng), rng.IntN(4))
		case kind < 54:
			pos, ok = playRandomly(rng, chess.Start(), 4+rng.IntN(6))
		case kind < 58:
			pos, _ = chess.Start960(rng.IntN(960))
			ok = true
		case kind < 78:
			pos, ok = thinnedOpening(rng, extra)
		default:
			pos, ok = randomEnding(rng, extra)
		}
		if ok && len(pos.Moves()) > 0 {
			return pos
		}
	}
}

func namedOpening(rng *rand.Rand) chess.Position {
	lines := namedOpenings()
	pos := chess.Start()
	for word := range strings.FieldsSeq(lines[rng.IntN(len(lines))]) {
		m, err := pos.ParseUCI(word)
		if err != nil {
			break
		}
		pos = pos.After(m)
	}
	return pos
}

func playRandomly(rng *rand.Rand, pos chess.Position, plies int) (chess.Position, bool) {
	for range plies {
		moves := pos.Moves()
		if len(moves) == 0 {
			return pos, false
		}
		pos = pos.After(moves[rng.IntN(len(moves))])
	}
	return pos, true
}

// army returns men worth about so many pawns, drawn from one side's set.
func army(rng *rand.Rand, worth int) []chess.Role {
	set := []chess.Role{chess.Queen, chess.Rook, chess.Rook, chess.Bishop, chess.Bishop, chess.Knight, chess.Knight}
	set = append(set, slices.Repeat([]chess.Role{chess.Pawn}, 8)...)
	rng.Shuffle(len(set), func(i, j int) { set[i], set[j] = set[j], set[i] })
	return slices.DeleteFunc(set, func(r chess.Role) bool {
		if tactics.Value(r) > worth {
			return true
		}
		worth -= tactics.Value(r)
		return false
	})
}

// thinnedOpening takes different men of like worth from the two sides, and so
// many extra pawns' worth from each.
func thinnedOpening(rng *rand.Rand, extra [2]int) (chess.Position, bool) {
	pos := namedOpening(rng)
	setup := pos.Setup()
	setup.EnPassant = chess.NoSquare
	worth := 2 + rng.IntN(16)
	for _, color := range []chess.Color{chess.White, chess.Black} {
		for _, role := range army(rng, worth+extra[color]+rng.IntN(2)) {
			for _, sq := range rng.Perm(64) {
				if setup.Board[sq] == chess.NewPiece(color, role) {
					setup.Board[sq] = chess.NoPiece
					setup.Castling &^= 1 << sq
					break
				}
			}
		}
	}
	pos, err := setup.Position()
	if err != nil {
		return pos, false
	}
	return playRandomly(rng, pos, rng.IntN(3))
}

// randomEnding scatters two small armies, each mostly on its own side.
func randomEnding(rng *rand.Rand, extra [2]int) (chess.Position, bool) {
	setup := chess.Setup{Turn: chess.Color(rng.IntN(2)), EnPassant: chess.NoSquare, FullMove: 1}
	worth := rng.IntN(19)
	for _, color := range []chess.Color{chess.White, chess.Black} {
		for _, role := range append(army(rng, worth+extra[color]+rng.IntN(5)), chess.King) {
			rank := min(rng.IntN(8), rng.IntN(8))
			if role == chess.Pawn {
				rank = 1 + min(rng.IntN(6), rng.IntN(6))
			}
			if color == chess.Black {
				rank = 7 - rank
			}
			setup.Board[8*rank+rng.IntN(8)] = chess.NewPiece(color, role)
		}
	}
	pos, err := setup.Position()
	return pos, err == nil
}
