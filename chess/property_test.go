package chess_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/tabiya/tabiya/chess"
)

// testPositions are rich in castling, promotion, en passant, pins and look-alike moves.
var testPositions = []string{
	"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
	kiwipete,
	"r3k2r/8/8/8/8/8/8/R3K2R b KQkq - 3 9",
	"4k3/8/8/8/8/2n5/1P1B4/4K3 w - - 0 1",
	"4k3/8/8/b7/8/2N5/8/4K1N1 w - - 0 1",
	"n1n1k2r/1P4P1/8/8/8/8/1p4p1/N1N1K2R b Kk - 0 1",
	"2r3k1/1P1P4/8/8/8/8/8/4K3 w - - 0 1",
	"4k3/pp3ppp/8/K1PpP2r/8/8/PP3PPP/8 w - d6 0 2",
	"6k1/8/8/Q2Q4/8/8/Q2Q1N1N/4K3 b - - 0 1",
	"rk2r3/8/8/8/8/8/8/RK2R3 w KQkq - 0 1",
	"1r3krq/8/8/8/8/8/8/QR3KR1 w KQkq - 0 1",
}

// effort cuts a number of trials down in short mode.
func effort(trials int) int {
	if testing.Short() {
		return trials/8 + 1
	}
	return trials
}

// forRandomPositions visits the positions of seeded random games, from the test
// positions and from Chess960 starts.
func forRandomPositions(t *testing.T, games int, visit func(p *chess.Position)) {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	for game := range effort(games) {
		p, err := chess.Start960(random.IntN(960))
		if game%3 != 0 {
			p, err = chess.ParseFEN(testPositions[random.IntN(len(testPositions))])
		}
		if err != nil {
			t.Fatal(err)
		}
		for range 100 {
			visit(&p)
			moves := p.Moves()
			if len(moves) == 0 {
				break
			}
			p.Make(moves[random.IntN(len(moves))])
		}
	}
}

func TestMovesMatchReference(t *testing.T) {
	forRandomPositions(t, 90, func(p *chess.Position) { checkAgainstReference(t, p) })
}

func checkAgainstReference(t *testing.T, p *chess.Position) {
	t.Helper()
	slow := reference(p.Setup())
	plays, moves := slow.legalPlays(), p.Moves()
	if len(plays) != len(moves) || p.Perft(1) != uint64(len(plays)) || p.InCheck() != inCheck(slow.Board, slow.Turn) {
		t.Fatalf("%s: moves %v, check %v; the reference has %d moves", p.FEN(), moves, p.InCheck(), len(plays))
	}
	for _, want := range plays {
		i := slices.IndexFunc(moves, func(m chess.Move) bool { return m.String() == want.name })
		if i < 0 {
			t.Fatalf("%s: %s is missing", p.FEN(), want.name)
		}
		after := p.After(moves[i])
		if after.Setup().Board != want.board {
			t.Fatalf("%s: %s wrongly gives %s", p.FEN(), want.name, after.FEN())
		}
	}
}

func TestCapturesAndQuietsPartitionMoves(t *testing.T) {
	forRandomPositions(t, 90, func(p *chess.Position) {
		captures := p.AppendCaptures(nil)
		both := p.AppendQuiets(captures)
		for i, m := range both {
			after := p.After(m)
			takes := after.Occupied().Count() < p.Occupied().Count()
			if takes != p.IsCapture(m) || (takes || m.Promotion() != chess.NoRole) != (i < len(captures)) {
				t.Fatalf("%s: %v is in the wrong list", p.FEN(), m)
			}
		}
		all := p.Moves()
		if !slices.Equal(slices.Sorted(slices.Values(both)), slices.Sorted(slices.Values(all))) {
			t.Fatalf("%s: the two lists give %v, want %v", p.FEN(), both, all)
		}
	})
}

func TestIsLegalKnowsEveryBitPattern(t *testing.T) {
	check := func(p *chess.Position) {
		var legal []chess.Move
		for bits := range 1 << 16 {
			m := chess.Move(bits)
			if p.IsLegal(m) {
				legal = append(legal, m)
			}
		}
		want := slices.Sorted(slices.Values(p.Moves()))
		if !slices.Equal(legal, want) {
			t.Fatalf("%s: IsLegal accepts %v, want %v", p.FEN(), legal, want)
		}
	}
	for _, fen := range testPositions {
		check(new(chess.MustParseFEN(fen)))
	}
	forRandomPositions(t, 6, check)
}

func TestMakeUnmakeAndHash(t *testing.T) {
	seen := map[uint64]chess.Setup{}
	forRandomPositions(t, 45, func(p *chess.Position) {
		for _, m := range p.Moves() {
			checkMakeUnmake(t, p, m)
		}
		if !p.InCheck() {
			checkMakeUnmake(t, p, chess.NullMove)
		}
		s := p.Setup()
		s.HalfMoves, s.FullMove, s.Chess960 = 0, 0, false
		if other, ok := seen[p.Hash()]; ok && other != s {
			t.Fatalf("%s and %s have the same hash", s.FEN(), other.FEN())
		}
		seen[p.Hash()] = s
	})
}

// checkMakeUnmake compares what Make keeps up to date, the hash included, with a
// position built from nothing.
func checkMakeUnmake(t *testing.T, p *chess.Position, m chess.Move) {
	t.Helper()
	before := *p
	undo := p.Make(m)
	setup := p.Setup()
	if rebuilt, err := setup.Position(); max(setup.HalfMoves, setup.FullMove) <= 1e6 && (err != nil || rebuilt != *p) {
		t.Fatalf("%s: the position after %v differs from its own setup (%v)", before.FEN(), m, err)
	}
	p.Unmake(m, undo)
	if *p != before {
		t.Fatalf("%s: unmaking %v gives %s", before.FEN(), m, p.FEN())
	}
}

func TestNotationsRoundTrip(t *testing.T) {
	forRandomPositions(t, 45, func(p *chess.Position) {
		checkFENRoundTrip(t, p)
		for _, m := range p.Moves() {
			for _, text := range []string{p.SAN(m), p.UCI(m), m.String()} {
				if got, err := p.ParseMove(text); got != m {
					t.Fatalf("%s: ParseMove(%q) = %v, %v; want %v", p.FEN(), text, got, err, m)
				}
			}
			if got, err := p.ParseUCI(p.UCI(m)); got != m {
				t.Fatalf("%s: ParseUCI(%q) = %v, %v", p.FEN(), p.UCI(m), got, err)
			}
		}
	})
}

// checkFENRoundTrip compares FENs and hashes, since FEN cannot say whether a
// position that is possible in both games is from Chess960.
func checkFENRoundTrip(t *testing.T, p *chess.Position) {
	t.Helper()
	for _, fen := range []string{p.FEN(), p.Setup().ShredderFEN()} {
		if back, err := chess.ParseFEN(fen); err != nil || back.Hash() != p.Hash() || back.FEN() != p.FEN() {
			t.Fatalf("%s reads back as %s, %v", fen, back.FEN(), err)
		}
	}
}

func TestNoAllocations(t *testing.T) {
	p := chess.MustParseFEN(kiwipete)
	buffer := make([]chess.Move, 0, 64)
	for name, work := range map[string]func(){
		"generate":  func() { p.AppendQuiets(p.AppendCaptures(buffer)); p.AppendMoves(buffer) },
		"perft":     func() { p.Perft(3) },
		"ParseMove": func() { _, _ = p.ParseMove("Nxf7") },
		"endings":   func() { _ = p.IsStalemate() || p.CanMate(chess.White) },
	} {
		n := testing.AllocsPerRun(3, work)
		if n != 0 {
			t.Errorf("%s allocates %v times", name, n)
		}
	}
}
