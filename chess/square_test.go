package chess_test

import (
	"slices"
	"testing"

	"github.com/tabiya/tabiya/chess"
)

func TestSquareNames(t *testing.T) {
	for s := range chess.NoSquare {
		back, err := chess.ParseSquare(s.String())
		if err != nil || back != s || s.String() != s.File().String()+s.Rank().String() || chess.NewSquare(s.File(), s.Rank()) != s {
			t.Errorf("square %d prints as %v and parses as %d, %v", s, s, back, err)
		}
	}
	if chess.E4.String() != "e4" || chess.A1.IsLight() || !chess.H1.IsLight() || !chess.A2.IsLight() || chess.NoSquare.Bitboard() != 0 {
		t.Error("the board is the wrong way round")
	}
	for _, name := range []string{"", "e", "e9", "i1", "e0", "e44", "4e"} {
		if s, err := chess.ParseSquare(name); err == nil {
			t.Errorf("ParseSquare(%q) = %v", name, s)
		}
	}
}

func TestSquaresWalksFromEitherSide(t *testing.T) {
	white, black := slices.Collect(chess.Squares(chess.White)), slices.Collect(chess.Squares(chess.Black))
	if len(white) != 64 || white[0] != chess.A8 || white[1] != chess.B8 || white[8] != chess.A7 || white[63] != chess.H1 {
		t.Errorf("White sees %v", white)
	}
	slices.Reverse(black)
	if !slices.Equal(white, black) {
		t.Errorf("Black sees, backwards, %v", black)
	}
}

func TestAttacksMatchReference(t *testing.T) {
	forRandomPositions(t, 15, func(p *chess.Position) {
		board := p.Setup().Board
		for from := range p.Occupied().All() {
			want := slices.Sorted(slices.Values(attacked(&board, from)))
			got := slices.Collect(chess.Attacks(board[from], from, p.Occupied()).All())
			if !slices.Equal(got, want) {
				t.Fatalf("%s: %v attacks %v, want %v", p.FEN(), from, got, want)
			}
		}
	})
}

func TestBetween(t *testing.T) {
	for ends, want := range map[[2]chess.Square][]chess.Square{
		{chess.A1, chess.D4}: {chess.B2, chess.C3},
		{chess.E8, chess.H5}: {chess.G6, chess.F7},
		{chess.H1, chess.F1}: {chess.G1},
		{chess.C2, chess.C4}: {chess.C3},
		{chess.A1, chess.B3}: nil,
		{chess.H1, chess.B2}: nil,
		{chess.A1, chess.A1}: nil,
	} {
		got := slices.Collect(chess.Between(ends[0], ends[1]).All())
		if !slices.Equal(got, want) {
			t.Errorf("Between%v = %v, want %v", ends, got, want)
		}
	}
}

func TestDistanceCountsAKingsMoves(t *testing.T) {
	for from := range chess.Square(64) {
		reached := from.Bitboard()
		for moves := range 8 {
			further := reached
			for to := range chess.Square(64) {
				if reached.Has(to) != (from.Distance(to) <= moves) {
					t.Fatalf("%v is %d from %v", to, from.Distance(to), from)
				}
				if reached.Has(to) {
					further |= chess.KingAttacks(to)
				}
			}
			reached = further
		}
	}
}
