package mine

import (
	"reflect"
	"strings"
	"testing"

	"github.com/tabiya/tabiya/ai"
	"github.com/tabiya/tabiya/chess"
)

func san(pos chess.Position, moves []chess.Move) string {
	var words []string
	for i, move := range moves {
		if i%2 == 0 {
			words = append(words, pos.SAN(move))
		}
		pos.Make(move)
	}
	return strings.Join(words, " ")
}

func TestASolutionHasOnlyMovesAndEndsWithItsPoint(t *testing.T) {
	for _, c := range []struct{ name, fen, want string }{
		{"a fork goes on to the capture", "q3k3/pp3ppp/8/3N4/8/8/PP3PPP/5RK1 w - - 0 1", "Nc7+ Nxa8"},
		{"a free rook ends it at once", "6k1/pp3ppp/8/3r4/8/2N5/PP3PPP/4K3 w - - 0 1", "Nxd5"},
		{"a mate is played out", "r1r3k1/5ppp/8/8/8/1q6/2R2PPP/2R3K1 w - - 0 1", "Rxc8+ Rxc8#"},
		{"two ways to take are no puzzle", "6k1/pp3ppp/8/3q4/4P3/2N5/PP3PPP/4K3 w - - 0 1", ""},
		{"nor is a level position", "4k3/pp3ppp/8/8/8/8/PP3PPP/4K3 w - - 0 1", ""},
	} {
		pos := chess.MustParseFEN(c.fen)
		s := solver{&ai.Engine{Hash: 1}, pos}
		if got := san(pos, s.solve(pos, 0, 0)); got != c.want {
			t.Errorf("%s: the solver plays %q", c.name, got)
		}
	}
}

func TestAChaseFindsASmotheredMateInFour(t *testing.T) {
	pos, start := chess.MustParseFEN("r6k/6pp/8/6N1/2Q5/8/1q3PPP/6K1 w - - 0 1"), chess.Start()
	if first, moves := mateByChecks(&pos, longestChase); moves != 4 || pos.SAN(first) != "Nf7+" {
		t.Errorf("found %v, which mates in %d", first, moves)
	}
	if _, moves := mateByChecks(&start, longestChase); moves != 0 {
		t.Errorf("found a mate in %d at the start", moves)
	}
}

// Resuming relies on this.
func TestAGameDoesNotDependOnThoseBefore(t *testing.T) {
	var fresh, used Miner
	_, err := used.Hunt(1)
	want, _ := fresh.Game(1)
	got, _ := used.Game(1)
	if err != nil || len(want) == 0 || !reflect.DeepEqual(got, want) {
		t.Errorf("drafted %v, then %v: %v", want, got, err)
	}
}
