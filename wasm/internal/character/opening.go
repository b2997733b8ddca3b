package character

import (
	"slices"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/msg"
)

// An Opening is one that a character favours, or that a game can be told to start from.
type Opening struct {
	ID    string
	Moves string // in SAN, from the usual start
}

// Openings is in the order of their English names.
var Openings = []Opening{
	{"alekhine", "e4 Nf6"},
	{"berlin", "e4 e5 Nf3 Nc6 Bb5 Nf6"},
	{"bird", "f4"},
	{"budapest", "d4 Nf6 c4 e5"},
	{"caro-kann", "e4 c6 d4 d5"},
	{"catalan", "d4 Nf6 c4 e6 g3"},
	{"centre-game", "e4 e5 d4 exd4 Qxd4"},
	{"chigorin", "d4 d5 c4 Nc6"},
	{"dutch", "d4 f5"},
	{"english", "c4"},
	{"englund", "d4 e5 dxe5 Nc6 Nf3 Qe7"},
	{"evans", "e4 e5 Nf3 Nc6 Bc4 Bc5 b4"},
	{"spanish-exchange", "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6"},
	{"four-knights", "e4 e5 Nf3 Nc6 Nc3 Nf6"},
	{"french", "e4 e6 d4 d5"},
	{"grunfeld", "d4 Nf6 c4 g6 Nc3 d5"},
	{"italian", "e4 e5 Nf3 Nc6 Bc4"},
	{"kings-gambit", "e4 e5 f4"},
	{"kings-indian", "d4 Nf6 c4 g6 Nc3 Bg7 e4 d6"},
	{"london", "d4 d5 Bf4"},
	{"najdorf", "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6"},
	{"nimzo-indian", "d4 Nf6 c4 e6 Nc3 Bb4"},
	{"petrov", "e4 e5 Nf3 Nf6"},
	{"philidor", "e4 e5 Nf3 d6"},
	{"pirc", "e4 d6 d4 Nf6 Nc3 g6"},
	{"queens-gambit", "d4 d5 c4"},
	{"queens-gambit-accepted", "d4 d5 c4 dxc4"},
	{"queens-gambit-declined", "d4 d5 c4 e6"},
	{"reti", "Nf3 d5 c4"},
	{"spanish", "e4 e5 Nf3 Nc6 Bb5"},
	{"scandinavian", "e4 d5 exd5 Qxd5"},
	{"scotch", "e4 e5 Nf3 Nc6 d4"},
	{"sicilian", "e4 c5"},
	{"slav", "d4 d5 c4 c6"},
	{"smith-morra", "e4 c5 d4 cxd4 c3"},
	{"two-knights", "e4 e5 Nf3 Nc6 Bc4 Nf6"},
	{"vienna", "e4 e5 Nc3"},
	{"wayward-queen", "e4 e5 Qh5"},
}

// findOpening returns the opening with an id, or nil.
func findOpening(id string) *Opening {
	if i := slices.IndexFunc(Openings, func(o Opening) bool { return o.ID == id }); i >= 0 {
		return &Openings[i]
	}
	return nil
}

func (o *Opening) Name() msg.Message { return msg.New("opening.named." + o.ID) }

// Line returns its moves.
func (o *Opening) Line() (moves []chess.Move) {
	position := chess.Start()
	for text := range strings.FieldsSeq(o.Moves) {
		move, err := position.ParseMove(text)
		if err != nil {
			panic(err)
		}
		moves = append(moves, move)
		position.Make(move)
	}
	return moves
}
