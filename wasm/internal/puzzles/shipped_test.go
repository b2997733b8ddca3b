package puzzles

import (
	"os"
	"slices"
	"strconv"
	"testing"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/review/reason"
)

func readShipped(t *testing.T) (all []Puzzle) {
	for _, part := range Parts {
		text, err := os.ReadFile("../../../web/" + part.Asset())
		if err != nil {
			t.Fatal(err)
		}
		some, skipped := ReadAll(string(text))
		if skipped != nil || len(text) > MaxPartSize {
			t.Errorf("%s has %d bytes, and these bad rows: %v", part.Name, len(text), skipped)
		}
		for _, p := range some {
			if p.Rating < part.Lowest || p.Rating > part.Highest || PartFor(p.Rating) != part {
				t.Errorf("%s is rated %d, but is in part %s", p.ID, p.Rating, part.Name)
			}
		}
		all = append(all, some...)
	}
	return all
}

func TestEveryShippedPuzzleIsWellFormed(t *testing.T) {
	ids := map[string]bool{}
	for _, p := range readShipped(t) {
		if p.ID != IDOf(p.Start()) || ids[p.ID] {
			t.Errorf("%s has another's id", p.ID)
		}
		ids[p.ID] = true
		end := p.Before
		for _, move := range p.Moves {
			end.Make(move)
		}
		mateIn := Theme("mateIn" + strconv.Itoa(len(p.Moves)/2))
		if slices.Contains(Themes[:], mateIn) && p.Has(mateIn) != end.IsCheckmate() {
			t.Errorf("%s has the themes %v, and ends in %s", p.ID, p.Themes, end.FEN())
		}
		if len(p.Moves) == 2 && p.Before.IsCapture(p.Moves[0]) && p.Moves[0].To() == p.Moves[1].To() && !end.IsCheckmate() {
			t.Errorf("%s only takes back", p.ID)
		}
		for _, theme := range p.Themes {
			if !slices.Contains(Themes[:], theme) {
				t.Errorf("%s has the unknown theme %s", p.ID, theme)
			}
		}
	}
}

func TestThereAreEnoughOfEveryRatingAndTheme(t *testing.T) {
	const leastInAll, leastInBand, leastOfTheme = 6000, 20, 20
	all := readShipped(t)
	bands, themes := map[int]int{}, map[Theme]int{}
	for _, p := range all {
		bands[p.Rating/100*100]++
		for _, theme := range p.Themes {
			themes[theme]++
		}
	}
	if len(all) < leastInAll {
		t.Errorf("there are %d puzzles", len(all))
	}
	for band := 500; band < 2400; band += 100 {
		if bands[band] < leastInBand {
			t.Errorf("%d puzzles are rated %d to %d", bands[band], band, band+99)
		}
	}
	for _, theme := range Themes {
		if themes[theme] < leastOfTheme {
			t.Errorf("%d puzzles have the theme %s", themes[theme], theme)
		}
	}
}

// The value is FNV-1a of the FEN's first four fields, worked out apart from IDOf.
func TestIDsNeverChange(t *testing.T) {
	if id := IDOf(chess.Start()); id != "8khgm4c" {
		t.Errorf("the id is %s", id)
	}
}

func TestAMotifHasAThemeOnlyIfPuzzlesDrillIt(t *testing.T) {
	for motif, want := range map[reason.Motif]Theme{
		reason.RelativePin: Pin, reason.RemovedDefender: CapturingDefender, reason.Mate: MateIn2, reason.Outpost: "", reason.Plain: "",
	} {
		if got, ok := ThemeFor(motif); got != want || ok != (want != "") {
			t.Errorf("%s is drilled by %q, %v", motif, got, ok)
		}
	}
}
