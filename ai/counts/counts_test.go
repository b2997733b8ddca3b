package counts

import (
	"reflect"
	"testing"

	"github.com/tabiya/tabiya/chess"
)

func TestCountsComeBackFromAFile(t *testing.T) {
	start := chess.Start()
	moves := start.Moves()
	after := start.After(moves[0])
	want := []Count{{moves[0], [Bands]Results{1: {300, 0, 2}, 2: {0, 10, 0}}}}
	// White's move under the key of a position with Black to move stands for a clash of keys.
	data := Encode(map[uint32][]Count{Key(&start): want, Key(&after): {{Move: moves[1]}}})
	table, err := Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	if got := table.In(&start); !reflect.DeepEqual(got, want) || got[0].Total() != (Results{300, 10, 2}) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := table.In(&after); got != nil {
		t.Errorf("illegal moves were given: %v", got)
	}
	for _, bad := range [][]byte{data[:len(data)-1], []byte("<!doctype html><title>Not found</title>")} {
		if _, err := Parse(bad); err == nil {
			t.Errorf("%q was accepted", bad)
		}
	}
}

func TestBands(t *testing.T) {
	for rating, want := range map[int]int{0: 0, 999: 0, 1000: 1, 1299: 1, 1300: 2, 2199: 4, 2200: 5, 3000: 5} {
		if got := BandOf(rating); got != want {
			t.Errorf("BandOf(%d) = %d, want %d", rating, got, want)
		}
	}
}
