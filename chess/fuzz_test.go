package chess_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/tabiya/tabiya/chess"
)

// FuzzFEN checks that whatever is accepted can be played from and written back.
func FuzzFEN(f *testing.F) {
	for _, fen := range testPositions {
		f.Add(fen)
	}
	f.Add(`"4k3/8/8/8/8/8/8/R3K3_w_Q  -"`)
	f.Add("rr2k3/8/8/8/8/8/8/4KR1R w Fb - 0 1")
	f.Fuzz(func(t *testing.T, fen string) {
		p, err := chess.ParseFEN(fen)
		if err != nil {
			return
		}
		checkAgainstReference(t, &p)
		checkFENRoundTrip(t, &p)
		for _, m := range p.Moves() {
			checkMakeUnmake(t, &p, m)
			after := p
			after.Make(m)
			for _, oddity := range after.Oddities() {
				if oddity.Flaw == chess.ImpossibleCheck {
					t.Fatalf("the check that %v gives is called impossible", m)
				}
			}
		}
	})
}

// FuzzSAN checks that text gives a legal move that it names, or one of three errors.
func FuzzSAN(f *testing.F) {
	for i, text := range []string{"e4", "O-O-O", "0-0", "bxc3", "Ng1-f3!?", "e7e8q", "dxc8=N+", "exd6 e.p.", "♘f3", "--", "b8(Q)", "Dxe5", "Крe2", "d8=Ф"} {
		f.Add(uint8(i), text)
	}
	f.Fuzz(func(t *testing.T, index uint8, text string) {
		p := chess.MustParseFEN(testPositions[int(index)%len(testPositions)])
		m, err := p.ParseMove(text)
		strict, uciErr := p.ParseUCI(text)
		if uciErr == nil && strict != m {
			t.Fatalf("ParseUCI(%q) = %v, but ParseMove gives %v, %v", text, strict, m, err)
		}
		for a := chess.English; a <= chess.Russian; a++ {
			// No alphabet may move another piece for a letter that could be a file.
			other, foreignErr := p.ParseMoveIn(a, text)
			if foreignErr == nil && other != chess.NullMove && (!p.IsLegal(other) || err == nil && other.From() != m.From() && strings.ContainsAny(text[:1], "ACDFGH")) {
				t.Fatalf("%q is %v in %v, and %v in English", text, other, a, m)
			}
		}
		switch {
		case err != nil:
			kinds := 0
			for _, kind := range []error{chess.ErrMalformedMove, chess.ErrIllegalMove, chess.ErrAmbiguousMove} {
				if errors.Is(err, kind) {
					kinds++
				}
			}
			if kinds != 1 || m != chess.NoMove || strings.Contains(strings.ReplaceAll(err.Error(), text, ""), " none ") {
				t.Fatalf("ParseMove(%q) = %v, %v", text, m, err)
			}
		case m == chess.NullMove:
			if p.InCheck() {
				t.Fatalf("ParseMove(%q) passes in check", text)
			}
		case !slices.Contains(p.Moves(), m):
			t.Fatalf("ParseMove(%q) = %v, which is illegal", text, m)
		case !m.IsCastling() && !strings.ContainsAny(text, "асе") && !strings.Contains(strings.Join(strings.Fields(strings.ToLower(text)), ""), m.To().File().String()):
			t.Fatalf("ParseMove(%q) = %v, to a file that the text does not name", text, m)
		}
	})
}
