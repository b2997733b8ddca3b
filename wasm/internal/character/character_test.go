package character

import (
	"slices"
	"testing"

	"github.com/tabiya/tabiya/chess"
)

func TestEveryOpeningCanBePlayed(t *testing.T) {
	for _, opening := range Openings {
		if len(opening.Line()) == 0 {
			t.Errorf("%s has no moves", opening.ID)
		}
	}
	for _, c := range All {
		for side := chess.White; side <= chess.Black; side++ {
			if favourites := c.Favourites(side); len(favourites) == 0 || slices.Contains(favourites, nil) {
				t.Errorf("%s has unknown openings as %s: %q", c.ID, side, c.favourites[side])
			}
		}
	}
}

func TestNearest(t *testing.T) {
	for rating, want := range map[int]string{100: "pip", 1049: "hopper", 1051: "barnaby", 1400: "bramble", 3000: "vesper"} {
		if got := Nearest(rating).ID; got != want {
			t.Errorf("%d is nearest to %s, want %s", rating, got, want)
		}
	}
}
