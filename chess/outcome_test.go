package chess_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/tabiya/tabiya/chess"
)

// playFrom plays moves from a node and returns the last.
func playFrom(t *testing.T, n *chess.Node, moves string) *chess.Node {
	t.Helper()
	for text := range strings.FieldsSeq(moves) {
		p := n.Position()
		m, err := p.ParseMove(text)
		if err == nil {
			n, err = n.Play(m)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return n
}

func gameOf(t *testing.T, fen, moves string) *chess.Game {
	t.Helper()
	g := chess.NewGame(chess.MustParseFEN(fen))
	playFrom(t, g.Root(), moves)
	return g
}

func TestEndingsAndClaims(t *testing.T) {
	const (
		shuffle = "Nf3 Nf6 Ng1 Ng8 "
		kings   = "Kd1 Kd8 Ke1 Ke8 "
		backRow = "6k1/5ppp/8/8/8/8/8/R3K3 w - - "
	)
	for _, c := range []struct {
		why, fen, moves string
		ending, claim   chess.Reason
	}{
		{"play goes on", startFEN, "e4", 0, 0},
		{"mate", startFEN, "f3 e5 g4 Qh4", chess.Checkmate, 0},
		{"stalemate", "7k/8/8/6Q1/8/8/8/K7 w - -", "Qg6", chess.Stalemate, 0},
		{"twice", startFEN, shuffle, 0, 0},
		{"three times", startFEN, shuffle + shuffle, 0, chess.ThreefoldRepetition},
		{"four times", startFEN, strings.Repeat(shuffle, 3), 0, chess.ThreefoldRepetition},
		{"five times", startFEN, strings.Repeat(shuffle, 4), chess.FivefoldRepetition, chess.ThreefoldRepetition},
		{"five times by different ways", startFEN, shuffle + "Nh3 Na6 Nf4 Nc5 Nh3 Na6 Ng1 Nb8 " + shuffle + "Na3 Nh6 Nb1 Ng8", chess.FivefoldRepetition, chess.ThreefoldRepetition},
		{"a custom start counts", "4k3/8/8/8/8/8/8/R3K3 w - - 30 60", kings + kings, 0, chess.ThreefoldRepetition},
		{"castling rights differ", castlingFEN, kings + kings, 0, 0},
		{"a legal en passant differs", enPassantFEN, kings + kings, 0, 0},
		{"a double step with no capturer", startFEN, "e4 e5 " + shuffle + shuffle, 0, chess.ThreefoldRepetition},
		{"a double step with a pinned capturer", "k3r3/3p4/8/4P3/8/8/8/4K3 b - -", "d5 Kd1 Kb8 Ke1 Ka8 Kd1 Kb8 Ke1 Ka8", 0, chess.ThreefoldRepetition},
		{"passing repeats nothing", startFEN, "-- -- -- -- -- -- -- --", 0, 0},
		{"99 plies", backRow + "98 80", "Ra2", 0, 0},
		{"100 plies", backRow + "99 80", "Ra2", 0, chess.FiftyMoves},
		{"castling resets nothing", "4k3/8/8/8/8/8/8/4K2R w K - 99 80", "O-O", 0, chess.FiftyMoves},
		{"a pawn move resets", backRow + "98 80", "Ra2 h6", 0, 0},
		{"a capture resets", "r3k3/8/8/8/8/8/8/R3K3 w - - 99 80", "Rxa8", 0, 0},
		{"149 plies", backRow + "148 80", "Ra2", 0, chess.FiftyMoves},
		{"150 plies", backRow + "149 80", "Ra2", chess.SeventyFiveMoves, chess.FiftyMoves},
		{"mate on the 150th ply", backRow + "149 80", "Ra8", chess.Checkmate, 0},
		{"bare kings", "4k3/8/8/8/8/8/4r3/4K3 w - -", "Kxe2", chess.InsufficientMaterial, 0},
		{"one knight", "4k3/8/8/8/8/8/8/4KN2 w - -", "", chess.InsufficientMaterial, 0},
		{"bishops of one colour", "2b1k3/8/8/8/8/8/8/3BKB2 w - -", "", chess.InsufficientMaterial, 0},
		{"bishops of two colours", "4kb2/8/8/8/8/8/8/4KB2 w - -", "", 0, 0},
		{"two knights", "4k3/8/8/8/8/8/8/3NKN2 w - -", "", 0, 0},
		{"a knight each", "4kn2/8/8/8/8/8/8/4KN2 w - -", "", 0, 0},
		{"a wall", "4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/4K3 w - -", "", chess.DeadPosition, 0},
		{"a zigzag wall", "4k3/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/8/4K3 w - -", "", chess.DeadPosition, 0},
		{"a wall that needs en passant gone", "4k3/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/8/4K3 w - c6", "", 0, 0},
		{"a gap in the wall", "4k3/8/8/1p1p1p2/1P1P1P2/8/8/4K3 w - -", "", 0, 0},
		{"a king behind the wall", "4k3/8/K7/1p1p1p1p/1P1P1P1P/8/8/8 w - -", "", 0, 0},
		{"pawns that can capture", "4k3/8/8/1ppp1p1p/1PPP1P1P/8/8/4K3 w - -", "", 0, 0},
		{"a passed pawn", "4k3/8/8/1p1p1p1p/1P1P1P1P/8/4P3/4K3 w - -", "", 0, 0},
		{"a spare move that changes nothing", "4k3/8/8/1p1p1p1p/1P1P1P1P/8/1P6/4K3 w - -", "", chess.DeadPosition, 0},
		{"a knight can jump the wall", "4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/4KN2 w - -", "", 0, 0},
	} {
		end := gameOf(t, c.fen, c.moves).End()
		ending, claim := end.Outcome(), end.Claim()
		if ending.Reason != c.ending || claim.Reason != c.claim ||
			ending.Over() != (c.ending != 0) || (ending.Result == chess.Draw) != (c.ending > chess.Checkmate) {
			t.Errorf("%s: ending %v, claim %v; want %v, %v", c.why, ending, claim, c.ending, c.claim)
		}
	}
}

func TestClaimByAnnouncingTheMove(t *testing.T) {
	for _, c := range []struct {
		fen, moves, announced string
		want                  chess.Reason
	}{
		{startFEN, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1", "Ng8", chess.ThreefoldRepetition},
		{startFEN, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1", "Nh5", 0},
		{"4k3/8/8/8/8/8/P7/4K3 w - - 99 80", "", "Kd1", chess.FiftyMoves},
		{"4k3/8/8/8/8/8/P7/4K3 w - - 99 80", "", "a3", 0},
	} {
		end := gameOf(t, c.fen, c.moves).End()
		p := end.Position()
		m, _ := p.ParseMove(c.announced)
		got := end.ClaimAfter(m)
		if got.Reason != c.want || end.Claim().Over() || end.Next() != nil || end.ClaimAfter(chess.NoMove).Over() {
			t.Errorf("announcing %s after %q gives %v, want %v", c.announced, c.moves, got, c.want)
		}
	}
}

func TestBlackRunsOutOfTime(t *testing.T) {
	for fen, want := range map[string]chess.Result{
		startFEN:                                        chess.WhiteWins,
		"3qk3/8/8/8/8/8/8/4K3 b - -":                    chess.Draw,
		"4k3/8/8/8/8/8/P7/4K3 b - -":                    chess.WhiteWins,
		"4k3/p7/8/8/8/8/8/4KB2 b - -":                   chess.WhiteWins,
		"4kn2/8/8/8/8/8/8/4KB2 b - -":                   chess.WhiteWins,
		"r2qk3/8/8/8/8/8/8/4KB2 b - -":                  chess.Draw,
		"r3k3/8/8/8/8/8/8/4KN2 b - -":                   chess.WhiteWins,
		"3qk3/8/8/8/8/8/8/4KN2 b - -":                   chess.Draw,
		"4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/4K3 b - -":       chess.Draw,
		"k7/1Q6/8/7p/8/8/8/4K3 b - -":                   chess.Draw, // Black must take the queen.
		"k7/R7/8/7p/8/8/8/4K3 b - -":                    chess.WhiteWins,
		"rnb1kbnr/8/8/8/6Pq/5P2/PPPPP2P/RNBQKBNR w - -": chess.BlackWins, // Mate came first.
	} {
		got := gameOf(t, fen, "").Root().Timeout(chess.Black)
		if got.Result != want {
			t.Errorf("%s: %v, want %v", fen, got, want)
		}
	}
}

// Every position that is called dead is searched to the end, to see that it is.
func TestDeadPositionsAreDead(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for dead := 0; dead < effort(40); {
		p, err := randomWall(random).Position()
		if err != nil || chess.NewGame(p).Root().Outcome().Reason != chess.DeadPosition {
			continue
		}
		dead++
		seen := map[uint64]bool{}
		for todo := []chess.Position{p}; len(todo) > 0; {
			q := todo[len(todo)-1]
			todo = todo[:len(todo)-1]
			if q.IsCheckmate() || q.ByRole(chess.Pawn).Count() != p.ByRole(chess.Pawn).Count() {
				t.Fatalf("%s is called dead, but reaches %s", p.FEN(), q.FEN())
			}
			for _, m := range q.Moves() {
				next := q.After(m)
				if !seen[next.Hash()] {
					seen[next.Hash()], todo = true, append(todo, next)
				}
			}
		}
	}
}

// randomWall returns pairs of pawns head to head, two stray pawns or fewer, and kings anywhere.
func randomWall(random *rand.Rand) chess.Setup {
	s := chess.Setup{Turn: chess.Color(random.IntN(2))}
	for file := range chess.File(8) {
		square := chess.NewSquare(file, chess.Rank(2+random.IntN(3)))
		if random.IntN(3) > 0 {
			s.Board[square], s.Board[square+8] = chess.NewPiece(chess.White, chess.Pawn), chess.NewPiece(chess.Black, chess.Pawn)
		}
	}
	for c := range chess.Black + 1 {
		if random.IntN(3) > 0 {
			s.Board[random.IntN(64)] = chess.NewPiece(c, chess.Pawn)
		}
		s.Board[random.IntN(64)] = chess.NewPiece(c, chess.King)
	}
	return s
}
