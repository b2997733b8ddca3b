package short_test

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/tabiya/tabiya/wasm/internal/short"
)

func TestSortAgreesWithAStableSort(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for length := range 40 {
		got := random.Perm(length)
		want := slices.Clone(got)
		short.Sort(got, func(a, b int) bool { return a/4 < b/4 })
		slices.SortStableFunc(want, func(a, b int) int { return cmp.Compare(a/4, b/4) })
		if !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}
