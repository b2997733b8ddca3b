package chess_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/tabiya/tabiya/chess"
)

func TestParseFENIsGenerous(t *testing.T) {
	const want = "4k3/8/8/8/8/8/8/4K2R b K - 0 1"
	for _, fen := range []string{
		"4k3/8/8/8/8/8/8/4K2R b K -",
		"4k3/8/8/8/8/8/8/4K2R b K - 0",
		"4k3/8/8/8/8/8/8/4K2R b K - 0 0",
		"4k3/8/8/8/8/8/8/4K2R_b_K_-_0_1",
		" \t4k3/8/8/8/8/8/8/4K2R   b\u00a0K -\t0 1\r\n",
		`"4k3/8/8/8/8/8/8/4K2R b K - 0 1"`,
		"\ufeff“4k3/8/8/8/8/8/8/4K2R B K – 0 1”",
		"'4k3/8/8/8/8/8/44/4K11R b H - 0 1'",
	} {
		if p, err := chess.ParseFEN(fen); err != nil || p.FEN() != want || p.Chess960() {
			t.Errorf("ParseFEN(%q) = %s, %v", fen, p.FEN(), err)
		}
	}
}

func TestParseFENNamesTheFault(t *testing.T) {
	for fen, want := range map[string]string{
		"":                                                 "empty",
		strings.Repeat(" ", 5000):                          "too long",
		"hello world":                                      "board field needs 8 ranks",
		"4k3/8/8/8/8/8/8/4K3":                              "side to move field is missing",
		"4k3/8/8/8/8/8/8/4K3 w -":                          "en passant field is missing",
		"4k3/8/8/8/8/8/8/4K3 w - - 0 1 x":                  "at most six fields",
		"4k3/8/8/8/8/8/8/8/4K3 w - -":                      "but has 9",
		"4k3/8/8/7/8/8/8/4K3 w - -":                        "8 squares on rank 5, but has 7",
		"4k3/8/8/9/8/8/8/4K3 w - -":                        "8 squares on rank 5, but has 9",
		"4k3/8/8/8/8/8/PPPPPPPPPPPP/4K3 w - -":             "more than 8 squares on rank 2",
		"4k3/8/8/3x4/8/8/8/4K3 w - -":                      `"x" on rank 5`,
		"4k3/8/8/3ɐ4/8/8/8/4K3 w - -":                      `"ɐ" on rank 5`,
		"4k3/8/8/8/8/8/8/4K3 x - -":                        `side to move field must be w or b, not "x"`,
		"4k3/8/8/8/8/8/8/4K3 w KX -":                       "castling field",
		"4k3/8/8/8/8/8/8/4K3 w - e9":                       "en passant field",
		"4k3/8/8/8/8/8/8/4K3 w - - -1 1":                   "half-move clock field",
		"4k3/8/8/8/8/8/8/4K3 w - - 0 99999999999":          "move number field",
		"8/8/8/8/8/8/8/4K3 w - -":                          "Black has no king",
		"k3k3/8/8/8/8/8/8/4K3 w - -":                       "Black has more than one king",
		"4k3/8/8/8/8/8/8/2K1K3 w - -":                      "White has more than one king",
		"4k2P/8/8/8/8/8/8/4K3 w - -":                       "White has a pawn on h8",
		"4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - -":                "more than eight pawns",
		"4k3/8/8/8/8/N7/PPPPPPPP/RNBQKBNR w - -":           "more than sixteen pieces",
		"4k3/8/8/8/8/8/PPPPPPPP/2QQK3 w - -":               "more promoted pieces than missing pawns",
		"4k3/8/8/1B6/8/8/8/4K3 w - -":                      "the side not to move is in check",
		"8/8/8/8/8/8/4k3/4K3 w - -":                        "kings stand next to each other",
		"4k3/8/3N1N2/8/8/8/4R3/4K3 b - -":                  "in check from 3 pieces",
		"1r5k/8/8/8/8/8/8/4K3 w q -":                       "no king starts on h8",
		strings.Repeat("8", 1000) + "/8/8/8/8/8/8/8 w - -": "more than 8 squares",
	} {
		if _, err := chess.ParseFEN(fen); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("ParseFEN(%.60q): %v, want %q", fen, err, want)
		}
	}
}

func TestSetupRefusesValuesOutOfRange(t *testing.T) {
	start := chess.Start()
	for want, spoil := range map[string]func(*chess.Setup){
		"side to move":      func(s *chess.Setup) { s.Turn = 2 },
		"half-move clock":   func(s *chess.Setup) { s.HalfMoves = -1 },
		"move number":       func(s *chess.Setup) { s.FullMove = 1 << 30 },
		"not a chess piece": func(s *chess.Setup) { s.Board[chess.E4] = 17 },
	} {
		s := start.Setup()
		spoil(&s)
		if _, err := s.Position(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestCastlingAndEnPassantFields(t *testing.T) {
	for _, c := range []struct {
		why, board, in, out string
		chess960            bool
	}{
		{"no rook", "r3k3/8/8/8/8/8/8/4K2R w", "KQkq -", "Kq -", false},
		{"the wrong side's rook", "4k3/8/8/8/8/8/8/r2BK3 w", "Q -", "- -", false},
		{"a king that has moved", "r3k2r/8/8/8/8/8/8/R4K1R w", "KQkq -", "kq -", false},
		{"a rook that has moved", "r3k2r/8/8/8/8/8/8/1R2K2R w", "KQkq -", "Kkq -", false},
		{"both sides castled", "r4rk1/8/8/8/8/8/8/R4RK1 w", "KQkq -", "- -", false},
		{"any order", "r3k2r/8/8/8/8/8/8/R3K2R w", "qkQK -", "KQkq -", false},
		{"Shredder, standard array", "r3k2r/8/8/8/8/8/8/R3K2R w", "HAha -", "KQkq -", false},
		{"X-FEN", "1rk3r1/8/8/8/8/8/8/1RK3R1 w", "KQkq -", "KQkq -", true},
		{"Shredder", "1rk3r1/8/8/8/8/8/8/1RK3R1 w", "GBgb -", "KQkq -", true},
		{"an inner rook", "1k1r3r/8/8/8/8/8/8/1K1R3R w", "Dd -", "Dd -", true},
		{"two different arrays", "1rk3r1/8/8/8/8/8/8/R4K1R w", "HAgb -", "HAgb -", true},
		{"a king in the corner", "k6r/8/8/8/8/8/8/1K1R4 w", "Dfk -", "K -", true},
		{"en passant", "4k3/8/8/3pP3/8/8/8/4K3 w", "- d6", "- d6", false},
		{"no capturer", "4k3/8/8/3p4/8/8/8/4K3 w", "- d6", "- -", false},
		{"no victim", "4k3/8/8/4P3/8/8/8/4K3 w", "- d6", "- -", false},
		{"the wrong rank", "4k3/8/8/8/3pP3/8/8/4K3 w", "- d5", "- -", false},
		{"the pawn's home is taken", "4k3/3n4/8/3pP3/8/8/8/4K3 w", "- d6", "- -", false},
		{"a pinned capturer", "k3r3/8/8/3pP3/8/8/8/4K3 w", "- d6", "- -", false},
		{"both pawns shield the king", "4k3/8/8/K2pP2r/8/8/8/8 w", "- d6", "- -", false},
	} {
		p, err := chess.ParseFEN(c.board + " " + c.in)
		if want := c.board + " " + c.out + " 0 1"; err != nil || p.FEN() != want || p.Chess960() != c.chess960 {
			t.Errorf("%s: got %s, Chess960 %v, %v; want %s", c.why, p.FEN(), p.Chess960(), err, want)
		}
	}
}

func TestStart960(t *testing.T) {
	known := map[int]string{0: "BBQNNRKR", 1: "BQNBNRKR", 518: "RNBQKBNR", 534: "RNBKQBNR", 959: "RKRNNQBB"}
	kingBetweenRooks := regexp.MustCompile("R.*K.*R")
	seen := map[string]bool{}
	for n := range 960 {
		p, err := chess.Start960(n)
		if err != nil {
			t.Fatal(err)
		}
		rank := strings.Fields(p.FEN())[0][35:]
		oppositeBishops := (strings.LastIndex(rank, "B")-strings.Index(rank, "B"))%2 == 1
		if seen[rank] || !oppositeBishops || !kingBetweenRooks.MatchString(rank) || known[n] != "" && known[n] != rank || !p.Chess960() {
			t.Errorf("position %d is %s", n, p.FEN())
		}
		seen[rank] = true
		checkFENRoundTrip(t, &p)
	}
	for _, n := range []int{-1, 960} {
		if _, err := chess.Start960(n); err == nil {
			t.Errorf("Start960(%d) succeeds", n)
		}
	}
}

// Opening books and stored tables depend on the keys staying as they are.
func TestHashIsFixed(t *testing.T) {
	p := chess.MustParseFEN("r3k3/8/8/8/3pP3/8/8/1NBQK2R b Kq e3 0 1")
	if got := p.Hash(); got != 0xc8f77813c97652e6 {
		t.Errorf("Hash() = %#x", got)
	}
}
