package pgn_test

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
)

// FuzzPGN checks that any input gives games or proper errors, that salvage agrees
// with strict reading, and that each game is the same after it is written and read again.
func FuzzPGN(f *testing.F) {
	for _, seed := range []string{
		annotated,
		"Title\r\n\r\n[White \"a \\\"b\\\"\"][Black \"c]\r\n1.e2-e4 e5!? 2.♘f3± ; note\r\n½-½ {after}\r\n1. d4 Z0 *",
		"[Variant \"Fischerandom\"]\n[FEN \"rk2r3/1P6/8/8/8/8/8/RK2R3 b EAea - 0 9\"]\n9... 0-0 10. bxa8(Q) *",
		"\xff\xfe1\x00.\x00e\x004\x00",
		"[Event \"caf\xe9\"]\n% escaped\n1. e4 {never closed\n[Event \"b\"]\n1. d4 ((1. c4) {x}) {[%intro] y\n\n z\u200b\nw} d5 1-0",
		"[Termination \"a won on time\"][TimeControl \"2/60:9+1\"] 1. e4 {[#] [%emt 1] @@StartBracket@@} (1. d4) {x} 1-0",
		"1. е4 e5 2. Ce2 Крe7 (2... Pf6 3. Dxe5)",
	} {
		f.Add(seed)
	}
	for _, table := range []map[string]string{copiedPositions, mailedGames, damagedGames} {
		for seed := range table {
			f.Add(seed)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		r := pgn.NewReader(strings.NewReader(text))
		for count := 0; count <= len(text); count++ {
			entry, err := r.Skim()
			_, foreign := errors.AsType[pgn.Fault](err)
			switch {
			case err == nil && entry.Number == count+1:
				checkEntry(t, entry)
			case count == 0 && (foreign || errors.Is(err, pgn.ErrNoChess)), count > 0 && errors.Is(err, io.EOF):
				return
			default:
				t.Fatalf("after %d games: %v", count, err)
			}
		}
		t.Fatal("there are more games than bytes")
	})
}

func checkEntry(t *testing.T, entry pgn.Entry) {
	t.Helper()
	_, strict := entry.Game()
	game, report, err := entry.Read(pgn.Options{Salvage: true})
	if (strict == nil) != (err == nil && report.Omissions == nil) {
		t.Fatalf("strict reading gives %v, but salvage %v and %v", strict, err, report.Omissions)
	}
	if damage, ok := errors.AsType[*pgn.GameError](strict); strict != nil && (!ok || damage.Game != entry.Number || damage.Line < 1) {
		t.Fatalf("the error is %#v", strict)
	}
	if err != nil {
		return
	}
	checkRoundTrip(t, game)
	if left, _ := pgn.TimeLeft(game, game.End(), chess.White); left < 0 {
		t.Fatalf("White has %v left", left)
	}
	for _, alphabet := range report.Alphabets {
		if again, _, err := entry.Read(pgn.Options{Salvage: true, Alphabet: alphabet}); err != nil || !slices.Equal(dump(again), dump(game)) {
			t.Fatalf("in %v, which the report names, the game differs: %v", alphabet, err)
		}
	}
}
