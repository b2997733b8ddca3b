package tactics_test

import (
	"math/rand/v2"
	"testing"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/tactics"
)

// positions come from seeded random games, which are full of loose pieces.
func positions() []chess.Position {
	random := rand.New(rand.NewPCG(1, 2))
	var all []chess.Position
	for range 40 {
		pos, _ := chess.Start960(random.IntN(960))
		for moves := pos.Moves(); len(moves) > 0 && pos.FullMove() < 70; moves = pos.Moves() {
			pos.Make(moves[random.IntN(len(moves))])
			all = append(all, pos)
		}
	}
	return all
}

// slowExchange plays the captures out on a board.
func slowExchange(pos chess.Position, m chess.Move) int {
	after := pos.After(m)
	gain := tactics.Balance(&after, pos.Turn()) - tactics.Balance(&pos, pos.Turn())
	if m.IsCastling() {
		return gain
	}
	return gain - slowProfit(after, m.To())
}

func slowProfit(pos chess.Position, on chess.Square) int {
	captures := pos.AppendCaptures(nil)
	for role := chess.Pawn; role <= chess.King; role++ {
		for from := range pos.Pieces(pos.Turn(), role).All() {
			for _, m := range captures {
				if m.From() == from && m.To() == on && (m.Promotion() == chess.NoRole || m.Promotion() == chess.Queen) {
					return max(0, slowExchange(pos, m))
				}
			}
		}
	}
	return 0
}

// slowPins walks outwards from a piece, both ways along each line through it.
func slowPins(pos *chess.Position, s chess.Square) map[tactics.Pin]bool {
	next := func(files, ranks int) chess.Square {
		for f, r := int(s.File())+files, int(s.Rank())+ranks; 0 <= min(f, r) && max(f, r) < 8; f, r = f+files, r+ranks {
			if square := chess.NewSquare(chess.File(f), chess.Rank(r)); pos.At(square) != chess.NoPiece {
				return square
			}
		}
		return chess.NoSquare
	}
	value := func(s chess.Square) int { return tactics.Value(pos.At(s).Role()) }
	side, pins := pos.At(s).Color(), map[tactics.Pin]bool{}
	for _, d := range [][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}} {
		slider := chess.Bishop
		if d[0]*d[1] == 0 {
			slider = chess.Rook
		}
		pinner, rear := next(d[0], d[1]), next(-d[0], -d[1])
		sliders := pos.Pieces(side.Other(), slider) | pos.Pieces(side.Other(), chess.Queen)
		if !sliders.Has(pinner) || !pos.ByColor(side).Has(rear) || value(rear) <= value(s) {
			continue
		}
		if value(rear) > value(pinner) || tactics.Attackers(pos, rear, side)&^s.Bitboard() == 0 {
			pins[tactics.Pin{Pinner: pinner, Pinned: s, Shielded: rear}] = true
		}
	}
	return pins
}

func TestExchangeAgreesWithPlayingItOut(t *testing.T) {
	for _, pos := range positions() {
		for _, m := range pos.Moves() {
			if got, want := tactics.Exchange(&pos, m), slowExchange(pos, m); got != want {
				t.Fatalf("%s in %s wins %d, want %d", pos.SAN(m), pos.FEN(), got, want)
			}
		}
	}
}

func TestExchangeSpecialMoves(t *testing.T) {
	for _, c := range []struct {
		fen, move string
		want      int
	}{
		{"3rk3/8/8/3pP3/8/8/8/3RK3 w - d6", "exd6", 1},   // the pawn that is taken opens the file
		{"r3k3/1P6/8/8/8/8/8/4K3 w - -", "b8=Q+", -1},    // the new queen is lost
		{"1n2k3/P7/8/8/8/8/1r6/1R2K3 b - -", "Rxb1+", 5}, // nothing takes back
		{"1r2k3/P7/8/8/8/8/8/1R2K3 b - -", "Rc8", 0},
		{"r3k3/2P5/8/8/8/8/8/4K3 b - -", "Rb8", -13},     // the capture promotes
		{"4k3/2p5/3p4/8/4N3/8/8/4RK2 w - -", "Nxd6+", 1}, // double check
		{"4k3/8/8/8/8/8/8/4K2R w K -", "O-O", 0},
		{"4k3/8/8/8/8/8/8/4K2R w K -", "--", 0},
	} {
		pos := chess.MustParseFEN(c.fen)
		m, err := pos.ParseMove(c.move)
		if err != nil {
			t.Fatal(err)
		}
		if got := tactics.Exchange(&pos, m); got != c.want {
			t.Errorf("%s in %s wins %d, want %d", c.move, c.fen, got, c.want)
		}
	}
}

func TestThreatsAgreeWithPlayingThemOut(t *testing.T) {
	for _, pos := range positions() {
		if pos.InCheck() {
			continue
		}
		for _, taking := range []chess.Position{pos, pos.After(chess.NullMove)} {
			side := taking.Turn().Other()
			hanging := tactics.Hanging(&pos, side)
			for s := range pos.ByColor(side).All() {
				got, want := tactics.Threat(&pos, s), slowProfit(taking, s)
				if got != want || hanging.Has(s) != (want > 0) {
					t.Fatalf("%s in %s: threat %d, hanging %v; want %d", s, pos.FEN(), got, hanging.Has(s), want)
				}
			}
		}
	}
}

func TestACheckNeitherMakesNorHidesAThreat(t *testing.T) {
	pos := chess.MustParseFEN("4k3/1p6/2n5/p7/1N6/8/8/4RK2 b - -")
	if got := tactics.Hanging(&pos, chess.White) | tactics.Hanging(&pos, chess.Black); got != chess.B4.Bitboard() {
		t.Errorf("hanging: %#x, want b4 alone", got)
	}
}

func TestPinsAgreeWithWalkingTheBoard(t *testing.T) {
	found := 0
	for _, pos := range positions() {
		pinned := tactics.Pinned(&pos, chess.White) | tactics.Pinned(&pos, chess.Black)
		for s := range pos.Occupied().All() {
			want := slowPins(&pos, s)
			pin, ok := tactics.PinOn(&pos, s)
			if ok != (len(want) > 0) || ok != pinned.Has(s) || ok && !want[pin] {
				t.Fatalf("%s in %s: %v, %v, in Pinned %v; want one of %v", s, pos.FEN(), pin, ok, pinned.Has(s), want)
			}
			for other := range want {
				found++
				if tactics.Value(pos.At(other.Shielded).Role()) > tactics.Value(pos.At(pin.Shielded).Role()) {
					t.Fatalf("%s in %s: got %v, but %v shields more", s, pos.FEN(), pin, other)
				}
			}
		}
	}
	if found < 1000 {
		t.Errorf("the games hold only %d pins", found)
	}
}

const kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -"

func TestNothingAllocates(t *testing.T) {
	pos := chess.MustParseFEN(kiwipete)
	moves := pos.Moves()
	allocations := testing.AllocsPerRun(10, func() {
		for _, m := range moves {
			after := pos.After(m)
			tactics.Exchange(&pos, m)
			tactics.Hanging(&after, chess.White)
			tactics.Pinned(&after, chess.White)
			tactics.PinOn(&after, m.To())
			tactics.Balance(&after, chess.White)
		}
	})
	if allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func BenchmarkExchange(b *testing.B) {
	pos := chess.MustParseFEN(kiwipete)
	moves := pos.Moves()
	for i := 0; b.Loop(); i++ {
		tactics.Exchange(&pos, moves[i%len(moves)])
	}
}

func BenchmarkHanging(b *testing.B) {
	pos := chess.MustParseFEN(kiwipete)
	for b.Loop() {
		tactics.Hanging(&pos, chess.White)
	}
}
