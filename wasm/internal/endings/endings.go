// Package endings is twenty basic endings and mates, and the judging of a try at one.
// It has no engine: a try is told the engine's scores.
package endings

import (
	"slices"

	"github.com/tabiya/tabiya/wasm/internal/msg"
)

// A Goal is what the player must do.
type Goal string

// The goals. To win is to get a new queen, or to leave the other king alone against a queen or a rook.
const (
	Mate Goal = "mate"
	Win  Goal = "win"
	Hold Goal = "hold"
)

// A Group is a heading in the list.
type Group string

// The groups.
const (
	Mates  Group = "mates"
	Pawns  Group = "pawns"
	Pieces Group = "pieces"
)

// An Ending is a position in which the player has White, and the move.
type Ending struct {
	// ID is stored with the player's attempts.
	ID    string
	Group Group
	Goal  Goal
	FEN   string
}

// All lists them in an order to learn them in.
var All = [...]Ending{
	{"two-rooks", Mates, Mate, "8/8/8/4k3/8/8/8/R3K2R w - - 0 1"},
	{"queen", Mates, Mate, "8/8/8/4k3/8/8/8/3QK3 w - - 0 1"},
	{"rook", Mates, Mate, "8/8/8/4k3/8/8/8/R3K3 w - - 0 1"},
	{"two-bishops", Mates, Mate, "8/8/8/4k3/8/8/8/2B1KB2 w - - 0 1"},
	{"bishop-and-knight", Mates, Mate, "7k/8/5K2/4N3/8/3B4/8/8 w - - 0 1"},
	{"square", Pawns, Hold, "7k/8/6K1/1p6/8/8/8/8 w - - 0 1"},
	{"sixth-rank", Pawns, Win, "4k3/8/4K3/4P3/8/8/8/8 w - - 0 1"},
	{"opposition", Pawns, Win, "8/8/4k3/8/8/4K3/4P3/8 w - - 0 1"},
	{"key-squares", Pawns, Win, "5k2/8/8/8/1P6/8/8/3K4 w - - 0 1"},
	{"blockade", Pawns, Hold, "8/8/8/8/3kp3/8/4K3/8 w - - 0 1"},
	{"rooks-pawn", Pawns, Hold, "8/8/8/8/p7/2k5/8/3K4 w - - 0 1"},
	{"breakthrough", Pawns, Win, "7k/ppp5/8/PPP5/8/8/8/7K w - - 0 1"},
	{"triangle", Pawns, Win, "2k5/8/p1P5/P2K4/8/8/8/8 w - - 0 1"},
	{"two-aims", Pawns, Hold, "7K/8/k1P5/7p/8/8/8/8 w - - 0 1"},
	{"queen-and-pawn", Pieces, Win, "K7/8/8/8/Q7/8/3pk3/8 w - - 0 1"},
	{"bishops-pawn", Pieces, Hold, "1K6/2P5/1q6/8/8/8/8/6k1 w - - 0 1"},
	{"wrong-bishop", Pieces, Hold, "8/8/3b4/8/4k2p/8/8/4K3 w - - 0 1"},
	{"cut-off", Pieces, Win, "7K/6R1/1k6/p7/8/8/8/8 w - - 0 1"},
	{"lucena", Pieces, Win, "1K1k4/1P6/8/8/8/8/r7/2R5 w - - 0 1"},
	{"philidor", Pieces, Hold, "8/8/8/8/3kp3/R7/7r/4K3 w - - 0 1"},
}

// Index finds an ending in All. It is -1 for an id that is unknown.
func Index(id string) int {
	return slices.IndexFunc(All[:], func(e Ending) bool { return e.ID == id })
}

// Name is what it is called.
func (e Ending) Name() msg.Message { return msg.New("endings.name." + e.ID) }

// Idea says how it is done.
func (e Ending) Idea() msg.Message { return msg.New("endings.idea." + e.ID) }
