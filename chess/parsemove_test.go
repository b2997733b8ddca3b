package chess_test

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/tabiya/tabiya/chess"
)

const (
	startFEN     = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
	castlingFEN  = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"
	promotionFEN = "3r3k/4P3/8/8/8/8/8/K7 w - - 0 1"
	enPassantFEN = "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2"
	pinFEN       = "4k3/4r3/8/8/8/8/4N3/1N2K3 w - - 0 1"
	pawnOrBishop = "4k3/8/8/8/2r5/1P6/4B3/7K w - - 0 1"
	queensFEN    = "7k/8/8/8/Q1Q5/8/Q7/4K3 w - - 0 1"
)

func TestParseMove(t *testing.T) {
	for _, c := range []struct{ fen, san, spellings string }{
		{startFEN, "e4", "e4|e2e4|e2-e4|e2–e4|E4|E2E4|Pe4|♙e4|e4+|e4#|e4!?| e4 |e2 e4|E2e4|е4"},
		{startFEN, "Nf3", "Nf3|G1f3|G1F3|nf3|NF3|Ngf3|N1f3|Ng1f3|Ng1-f3|g1f3|♘f3|♞f3|Nf3??"},
		{startFEN, "b4", "b4|B4|b2b4|B2B4"},
		{startFEN, "Nc3", "b1c3"},
		{startFEN, "--", "--|Z0|0000"},
		{castlingFEN, "O-O", "O-O|О-О|0-0|o-o|OO|O–O|O-O+|e1g1|e1-g1|e1h1"},
		{castlingFEN, "O-O-O", "O-O-O|0-0-0|e1c1|e1a1"},
		{castlingFEN, "Rxa8+", "Rxa8|Ra8|R:a8|R×a8|Ra1xa8|a1a8|a1xa8"},
		{promotionFEN, "e8=Q+", "e8=Q|e8Q|e8q|e8(Q)|e8/Q|e7e8q|e7-e8=♕|e8=Q#"},
		{promotionFEN, "exd8=B", "exd8=B|exd8b|ed8B|e7d8b"},
		{enPassantFEN, "exd6", "exd6|Exd6|ехd6|ed6|e5d6|exd6e.p.|exd6 e.p.|exd6ep|exd6+ e.p.|exd6 e.p.+"},
		{pinFEN, "Nc3", "Nc3|Nbc3|Nb1c3"},
		{pawnOrBishop, "bxc4", "bxc4|b3c4"},
		{pawnOrBishop, "Bxc4", "Bxc4|Bc4|bexc4|be2xc4"},
		{pawnOrBishop, "Bf3", "bf3|BF3"},
		{"4k3/8/8/8/2r5/8/4B3/7K w - - 0 1", "Bxc4", "bxc4|bc4"},
		{"4k3/8/8/8/8/8/1P2B3/7K w - - 0 1", "Bb5+", "bb5"},
		{queensFEN, "Qa4b3", "Qa4b3"},
		{queensFEN, "Qcb3", "Qcb3|Qc4b3"},
		{queensFEN, "Q2b3", "Q2b3|Qa2b3"},
		{"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "Ra8#", "Ra8|Ra8+|Ra8++|Ra8x"},
		// In Chess960 the king may castle by one step, or by none.
		{"4k3/8/8/8/8/8/8/5K1R w H - 0 1", "O-O", "O-O|f1h1"},
		{"4k3/8/8/8/8/8/8/5K1R w H - 0 1", "Kg1", "Kg1|f1g1"},
		{"4k3/8/8/8/8/8/8/6KR w H - 0 1", "O-O", "O-O|g1h1"},
		{"k7/8/8/8/8/8/8/1K1R4 w D - 0 1", "O-O", "O-O|b1d1|b1g1"},
	} {
		p := chess.MustParseFEN(c.fen)
		for text := range strings.SplitSeq(c.spellings, "|") {
			if m, err := p.ParseMove(text); err != nil || p.SAN(m) != c.san {
				t.Errorf("%s: ParseMove(%q) = %v, %v; want %s", c.fen, text, m, err, c.san)
			}
		}
	}
}

func TestParseMoveSaysWhyNot(t *testing.T) {
	illegal, ambiguous := chess.ErrIllegalMove, chess.ErrAmbiguousMove
	for _, c := range []struct {
		fen, text string
		kind      error
		why       string
	}{
		{startFEN, "e5", illegal, "the pawn on e2 cannot reach e5"},
		{startFEN, "Be5", illegal, "no bishop can reach e5"},
		{startFEN, "Nxf3", illegal, "nothing to capture on f3"},
		{startFEN, "exd3", illegal, "nothing to capture on d3"},
		{startFEN, "Nbf3", illegal, "the knight on b1 cannot reach f3"},
		{startFEN, "Ndf3", illegal, "White has no knight on the d-file"},
		{startFEN, "Bg1f3", illegal, "White has no bishop on g1"},
		{startFEN, "e7e5", illegal, "White has no piece on e7"},
		{startFEN, "Nd2", illegal, "White's own pawn"},
		{startFEN, "e4=Q", illegal, "only a pawn that reaches the last rank"},
		{startFEN, "O-O", illegal, "stands in the way"},
		{castlingFEN, "Kg1", illegal, "the king on e1 cannot reach g1"},
		{castlingFEN, "Kh1", illegal, "a king cannot move to h1"},
		{castlingFEN, "Kxh1", illegal, "a king cannot move to h1"},
		{pinFEN, "O-O", illegal, "lost the right"},
		{pinFEN, "Nf4", illegal, "the knight on e2 is pinned by the rook on e7"},
		{pinFEN, "Qd4", illegal, "White has no queen"},
		{pawnOrBishop, "c4", illegal, "no pawn can reach c4"},
		{pawnOrBishop, "b2d3", illegal, "no piece on b2"},
		{"4k3/8/8/8/2r5/1P6/8/7K w - - 0 1", "Bxc4", illegal, "White has no bishop"},
		{enPassantFEN, "d6", illegal, "no pawn can reach d6"},
		{promotionFEN, "e8=K", illegal, "a pawn cannot become a king"},
		{"4kr2/8/8/8/8/8/8/4K2R w K - 0 1", "O-O", illegal, "through or into check"},
		{"4kr2/8/8/8/8/8/8/4K2R w K - 0 1", "Kf2", illegal, "would be in check from the rook on f8"},
		{"k3r3/8/8/8/8/8/8/4K2R w K - 0 1", "O-O", illegal, "out of check"},
		{"k3r3/8/8/8/8/8/8/4K2R w K - 0 1", "Rh2", illegal, "in check from the rook on e8"},
		{"k3r3/8/8/8/8/8/8/4K2R w K - 0 1", "--", illegal, "cannot pass"},
		{"4k3/8/8/8/8/8/8/rRK5 w B - 0 1", "O-O-O", illegal, "into check"},
		{queensFEN, "Qab3", ambiguous, "Q2b3 or Qa4b3"},
		{pawnOrBishop, "bc4", ambiguous, "Bxc4 or bxc4"},
		{promotionFEN, "e8", chess.ErrNoPromotion, "as in e8=Q"},
		{promotionFEN, "e7d8", ambiguous, "which piece"},
	} {
		p := chess.MustParseFEN(c.fen)
		if m, err := p.ParseMove(c.text); !errors.Is(err, c.kind) || !strings.Contains(err.Error(), c.why) {
			t.Errorf("%s: ParseMove(%q) = %v, %v; want %v: %s", c.fen, c.text, m, err, c.kind, c.why)
		}
	}
}

func TestRefusalsAreData(t *testing.T) {
	const none = chess.NoSquare
	for fen, want := range map[string]chess.MoveError{
		pinFEN: {
			Refusal: chess.Pinned, Text: "e2f4", Role: chess.Knight, From: chess.E2, To: chess.F4,
			Other: chess.Rook, OtherAt: chess.E7,
		},
		queensFEN: {
			Refusal: chess.SeveralMovesFit, Text: "Qab3", From: none, To: none, OtherAt: none,
			Candidates: []string{"Q2b3", "Qa4b3"},
		},
		"4k3/8/8/8/8/8/8/4K3 b - - 0 1": {
			Refusal: chess.NoPieceOnFile, Text: "Rhg8", Turn: chess.Black, Role: chess.Rook, From: chess.H1, To: chess.G8, OtherAt: none,
		},
	} {
		p := chess.MustParseFEN(fen)
		_, err := p.ParseMove(want.Text)
		if got, ok := errors.AsType[*chess.MoveError](err); !ok || !reflect.DeepEqual(*got, want) {
			t.Errorf("%s: got %#v, want %#v", fen, err, want)
		}
	}
}

func TestForeignLettersAreNeverPawns(t *testing.T) {
	const pawnOrQueen, pawnOnly = "6k1/8/8/4r3/3P4/8/4Q3/6K1 w - - 0 1", "6k1/8/8/4r3/3P4/8/8/6K1 w - - 0 1"
	for _, c := range []struct{ fen, text, candidates string }{
		{pawnOrQueen, "Dxe5", "Qxe5 dxe5"},
		{pawnOrQueen, "DXE5", "Qxe5 dxe5"},
		{pawnOnly, "Dxe5", "dxe5"},
		{pawnOnly, "Dd5", "d5"},
		{"6k1/8/8/3r4/2P5/2N5/8/6K1 w - - 0 1", "Cxd5", "Nxd5 cxd5"},
		{"6k1/8/8/8/8/8/1Q1P4/6K1 w - - 0 1", "D2d4", "Qd4 d4"},
		{startFEN, "Sf3", "Nf3"},
		{startFEN, "Кf3", "Nf3"},
		{startFEN, "Lc4", ""},
		{promotionFEN, "e8=D", "e8=Q+"},
	} {
		p := chess.MustParseFEN(c.fen)
		_, err := p.ParseMove(c.text)
		e, ok := errors.AsType[*chess.MoveError](err)
		if !ok || e.Refusal != chess.ForeignLetter || strings.Join(slices.Sorted(slices.Values(e.Candidates)), " ") != c.candidates {
			t.Errorf("%s: ParseMove(%q): %v, want a choice of %q", c.fen, c.text, err, c.candidates)
		}
	}
}

func TestParseMoveIn(t *testing.T) {
	for _, c := range []struct {
		alphabet       chess.Alphabet
		fen, text, san string
	}{
		{chess.German, startFEN, "sf3", "Nf3"},
		{chess.German, startFEN, "D4", "d4"},
		{chess.German, startFEN, "♘f3", "Nf3"},
		{chess.German, startFEN, "Nf3", ""},
		{chess.German, promotionFEN, "e8(T)+", "e8=R+"},
		{chess.German, promotionFEN, "e7e8q", "e8=Q+"},
		{chess.German, promotionFEN, "e8=Q", ""},
		{chess.French, castlingFEN, "Rf1", "Kf1"},
		{chess.French, castlingFEN, "O-O", "O-O"},
		{chess.Dutch, startFEN, "Pf3", "Nf3"},
		{chess.Hungarian, castlingFEN, "Bf1", "Rf1"},
		{chess.Polish, enPassantFEN, "Cxd6", ""},
		{chess.Russian, castlingFEN, "Крf1", "Kf1"},
		{chess.Russian, castlingFEN, "Kpе2", "Ke2"},
		{chess.Russian, castlingFEN, "Л:а8+", "Rxa8+"},
		{chess.Russian, promotionFEN, "е8Ф", "e8=Q+"},
	} {
		p := chess.MustParseFEN(c.fen)
		m, err := p.ParseMoveIn(c.alphabet, c.text)
		if c.san == "" && !errors.Is(err, chess.ErrMalformedMove) || c.san != "" && (err != nil || p.SAN(m) != c.san) {
			t.Errorf("%s in %v: %v, %v; want %q", c.text, c.alphabet, m, err, c.san)
		}
	}
}

func TestMalformedMoves(t *testing.T) {
	p := chess.Start()
	for _, text := range []string{"", "+", "e", "e9", "i4", "N", "Zf3", "NNf3", "xe4", "-e4", "2e4", "e4e", "e2e4e5", "e4=", "O-O-O-O", "N@f3", "é4", "hello", strings.Repeat("e4", 99)} {
		if m, err := p.ParseMove(text); !errors.Is(err, chess.ErrMalformedMove) {
			t.Errorf("ParseMove(%q) = %v, %v", text, m, err)
		}
	}
	for _, text := range []string{"e4", "Nf3", "e2-e4", "O-O", "--"} {
		if m, err := p.ParseUCI(text); !errors.Is(err, chess.ErrMalformedMove) {
			t.Errorf("ParseUCI(%q) = %v, %v", text, m, err)
		}
	}
}

func TestUCICastling(t *testing.T) {
	setup, _ := chess.ParseSetup(castlingFEN)
	for want, chess960 := range map[string]bool{"e1c1": false, "e1a1": true} {
		setup.Chess960 = chess960
		p, _ := setup.Position()
		if m, err := p.ParseMove("O-O-O"); err != nil || p.UCI(m) != want {
			t.Errorf("got %s, %v; want %s", p.UCI(m), err, want)
		}
	}
}
