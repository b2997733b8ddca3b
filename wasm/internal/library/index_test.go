package library

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestEntriesSortAsTheirLinesDo(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for count := range 70 {
		var lines, got []string
		for _, id := range random.Perm(count) {
			lines = append(lines, fmt.Sprintf("%013d\t%d\tx", 1_798_200_000_000+random.IntN(20), id))
		}
		for _, entry := range slices.Backward(newestFirst(Game, lines)) {
			got = append(got, fmt.Sprintf("%013d\t%s\t%s", entry.Saved, entry.ID, entry.Summary))
		}
		if slices.Sort(lines); !slices.Equal(got, lines) {
			t.Fatalf("the order is %q, want %q", got, lines)
		}
	}
}
