package info

import (
	"reflect"
	"testing"
	"time"

	"github.com/tabiya/tabiya/chess"
)

func TestParse(t *testing.T) {
	for text, want := range map[string]Line{
		"info depth 9 seldepth 14 multipv 2 score cp -31 nodes 800 time 12 pv e2e4 e7e5": {
			Depth: 9, Rank: 2, Score: chess.Eval{Centipawns: -31}, Scored: true, Nodes: 800, Time: 12 * time.Millisecond, PV: []string{"e2e4", "e7e5"},
		},
		"info score mate -3 upperbound": {Rank: 1, Score: chess.Eval{Mate: -3}, Scored: true, Bound: true},
		"info score cp":                 {Rank: 1},
		"info string depth 4 pv e2e4":   {Rank: 1, Text: []string{"depth", "4", "pv", "e2e4"}},
	} {
		if got, ok := Parse(text); !ok || !reflect.DeepEqual(got, want) {
			t.Errorf("Parse(%q) = %+v, %v; want %+v", text, got, ok, want)
		}
	}
	for _, text := range []string{"", "bestmove e2e4", "information"} {
		if _, ok := Parse(text); ok {
			t.Errorf("%q is taken for an info line", text)
		}
	}
}

func TestMovesStopAtAnIllegalOne(t *testing.T) {
	for _, last := range []string{"e4e5", "0000", "depth"} {
		line := Line{PV: []string{"e2e4", "e7e5", last, "g1f3"}}
		if moves := line.Moves(chess.Start()); len(moves) != 2 {
			t.Errorf("with %s third, the moves are %v, want two", last, moves)
		}
	}
}
