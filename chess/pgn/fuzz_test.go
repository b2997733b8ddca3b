package pgn_test

import (
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/tabiya/tabiya/chess/pgn"
)

// FuzzPGN checks that any input gives games or proper errors, and that each
// game is the same after it is written and read again.
func FuzzPGN(f *testing.F) {
	for _, seed := range []string{
		annotated,
		"Title\r\n\r\n[White \"a \\\"b\\\"\"][Black \"c]\r\n1.e2-e4 e5!? 2.♘f3± ; note\r\n½-½ {after}\r\n1. d4 Z0 *",
		"[Variant \"Fischerandom\"]\n[FEN \"rk2r3/1P6/8/8/8/8/8/RK2R3 b EAea - 0 9\"]\n9... 0-0 10. bxa8(Q) *",
		"\xff\xfe1\x00.\x00e\x004\x00",
		"[Event \"caf\xe9\"]\n% escaped\n1. e4 {never closed\n[Event \"b\"]\n1. d4 ((1. c4) {x}) {[%intro] y\n\n z\u200b\nw} d5 1-0",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		r := pgn.NewReader(strings.NewReader(text))
		for count := 0; count <= len(text); count++ {
			game, err := r.Read()
			damage, damaged := errors.AsType[*pgn.GameError](err)
			switch {
			case err == nil:
				checkRoundTrip(t, game)
			case damaged && damage.Game == count+1 && damage.Line > 0:
			case count == 0 && errors.Is(err, pgn.ErrNoChess), count > 0 && errors.Is(err, io.EOF):
				return
			default:
				t.Fatalf("after %d games: %v", count, err)
			}
		}
		t.Fatal("there are more games than bytes")
	})
}
