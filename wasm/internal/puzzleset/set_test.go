package puzzleset

import (
	"strings"
	"testing"
)

func TestALargeFileIsCutBetweenPuzzles(t *testing.T) {
	for _, puzzle := range []string{
		"abcde,r3k3/7p/8/3N4/8/8/8/4K3 b - - 0 1,h7h6 d5c7 e8d7 c7a8,900,fork\r\n",
		"[Event \"Fork\"]\n[FEN \"r3k3/8/7p/3N4/8/8/8/4K3 w - - 0 2\"]\n\n2. Nc7+ Kd7 3. Nxa8 *\n\n",
	} {
		whole := MaxSize / len(puzzle)
		set, err := Read([]byte(strings.Repeat(puzzle, whole+10)))
		if err != nil {
			t.Fatal(err)
		}
		if !set.Cut || set.Len() != whole || set.Skipped != nil {
			t.Errorf("cut is %t, with %d puzzles of %d, and %v skipped", set.Cut, set.Len(), whole, set.Skipped)
		}
		_, err = set.Entry(set.Len() - 1)
		if err != nil {
			t.Errorf("the last puzzle: %v", err)
		}
	}
}
