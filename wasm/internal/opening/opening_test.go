package opening_test

import (
	"strings"
	"sync"
	"testing"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/opening"
	"github.com/tabiya/tabiya/wasm/internal/opening/compile"
)

var load = sync.OnceValues(func() (*opening.Table, error) {
	data, err := compile.Table()
	if err != nil {
		return nil, err
	}
	return opening.Parse(data)
})

func setUp(tb testing.TB, moves string) (*opening.Table, *chess.Node) {
	tb.Helper()
	table, err := load()
	if err != nil {
		tb.Fatal(err)
	}
	n := chess.NewGame(chess.Start()).Root()
	for text := range strings.FieldsSeq(moves) {
		pos := n.Position()
		m, err := pos.ParseMove(text)
		if err != nil {
			tb.Fatal(err)
		}
		if n, err = n.Play(m); err != nil {
			tb.Fatal(err)
		}
	}
	return table, n
}

var longGame = "e4 e5 Nf3 Nc6 Bb5 h5 " + strings.Repeat("Rg1 Rh7 Rh1 Rh8 ", 5000)

func TestName(t *testing.T) {
	for _, c := range []struct{ about, moves, eco, name string }{
		{"the start", "", "", ""},
		{"a named position", "e4 e5 Nf3 Nc6 Bb5", "C60", "Ruy Lopez"},
		{"a transposition", "Nf3 Nc6 e4 e5 Bb5", "C60", "Ruy Lopez"},
		{"a transposition ending in a double step", "c4 e6 Nc3 d5 d4", "D31", "Queen's Gambit Declined: Queen's Knight Variation"},
		{"a line with castling", "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Nxe4", "C80", "Ruy Lopez: Open"},
		{"long after the book", longGame, "C60", "Ruy Lopez"},
	} {
		table, n := setUp(t, c.moves)
		if eco, name := table.Name(n); eco != c.eco || name != c.name {
			t.Errorf("%s: got %s %q, want %s %q", c.about, eco, name, c.eco, c.name)
		}
	}
}

func TestParseRefusesEveryTruncation(t *testing.T) {
	data := opening.Encode([]opening.Entry{{Hash: 1, ECO: "A00", Name: "One"}, {Hash: 2, ECO: "B00", Name: "Two"}})
	for size := range len(data) + 1 {
		if _, err := opening.Parse(data[:size]); (err == nil) != (size == len(data)) {
			t.Errorf("%d of %d bytes: error %v", size, len(data), err)
		}
	}
}

func BenchmarkNameInLongGame(b *testing.B) {
	table, n := setUp(b, longGame)
	for b.Loop() {
		table.Name(n) // alternate, so that each is a fresh look-up
		table.Name(n.Parent())
	}
}
