package board_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/board"
)

func input(fen string, access board.Access) *board.Input {
	in := &board.Input{}
	in.Reset()
	in.Show(chess.MustParseFEN(fen), access)
	return in
}

func TestTargets(t *testing.T) {
	for _, test := range []struct {
		name, fen string
		access    board.Access
		from      chess.Square
		want      string
	}{
		{"castling, both ways", "4k3/8/8/8/8/8/3PPP2/4K2R w K - 0 1", board.Move, chess.E1, "[d1 f1 g1 h1]"},
		{"Chess960, a step from the king's place", "4k3/8/8/8/8/8/4PPP1/5K1R w H - 0 1", board.Move, chess.F1, "[e1 g1 h1]"},
		{"a pinned piece", "4k3/4r3/8/8/8/8/4N3/4K3 w - - 0 1", board.Move, chess.E2, "[]"},
		{"a locked board", "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1", board.Locked, chess.E2, "[]"},
		{"White's pawn premove", "4k3/8/8/8/8/8/4P3/4K3 b - - 0 1", board.Premove, chess.E2, "[d3 e3 f3 e4]"},
		{"Black's pawn premove", "4k3/p7/8/8/8/8/8/4K3 w - - 0 1", board.Premove, chess.A7, "[a5 a6 b6]"},
		{"a castling premove", "4k3/8/8/8/8/8/8/R3K2R b Q - 0 1", board.Premove, chess.E1, "[a1 c1 d1 f1 d2 e2 f2]"},
	} {
		if got := fmt.Sprintf("%v", slices.Collect(input(test.fen, test.access).Targets(test.from).All())); got != test.want {
			t.Errorf("%s: got %s, want %s", test.name, got, test.want)
		}
	}
}

// A premove is drawn as the move will turn out, and is then that move.
func TestPremovesMatchTheirMoves(t *testing.T) {
	for _, fen := range []string{
		"4k3/1P6/8/8/8/8/8/R3K2R b KQ - 0 1",
		"4k3/8/8/8/8/8/8/1R4KR b HB - 0 1",
		"4k3/8/8/8/8/8/8/RK3R2 b FA - 0 1",
		"4k3/8/8/8/8/8/8/2RK2R1 b GC - 0 1",
	} {
		position := chess.MustParseFEN(fen)
		position.Make(chess.NullMove)
		for _, move := range position.Moves() {
			in := input(fen, board.Premove)
			in.Selected = move.From()
			in.Put(move.To(), false)
			in.Promote(move.Promotion())
			if after := position.After(move); in.Pieces() != after.Setup().Board || in.NextPremove(position) != move {
				t.Errorf("%s in %s", position.SAN(move), fen)
			}
		}
	}
}

func TestPiecesKeepTheirSlots(t *testing.T) {
	position := chess.MustParseFEN("r3k2r/1P4P1/8/3pP3/8/8/8/RN2K1NR w KQkq d6 0 1")
	for _, move := range position.Moves() {
		var slots board.Slots
		slots.Arrange(position.Setup().Board)
		slot, to, after := slots.At(move.From()), move.To(), position.After(move)
		slots.Arrange(after.Setup().Board)

		var drawn [64]chess.Piece
		for _, slot := range slots {
			drawn[slot.Square] |= slot.Piece
		}
		if drawn != after.Setup().Board || slots.At(to) != slot {
			t.Errorf("%s moves slot %d to slot %d", position.SAN(move), slot, slots.At(to))
		}
	}
}

func TestSurplus(t *testing.T) {
	position := chess.MustParseFEN("rn2k3/p7/8/8/8/8/PPP5/Q3K3 w - - 0 1")
	for side, want := range []string{chess.White: "[queen pawn pawn] 3", chess.Black: "[rook knight] -3"} {
		if got := fmt.Sprint(board.Surplus(&position, chess.Color(side))); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
