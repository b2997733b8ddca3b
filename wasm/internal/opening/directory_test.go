package opening_test

import (
	"strings"
	"testing"

	"github.com/tabiya/tabiya/wasm/internal/opening"
	"github.com/tabiya/tabiya/wasm/internal/opening/compile"
)

func TestSearch(t *testing.T) {
	directory, err := opening.ParseDirectory(compile.Directory())
	if err != nil {
		t.Fatal(err)
	}
	for query, want := range map[string]string{
		"":                  "Sicilian Defense",
		"najdorf":           "Sicilian Defense: Najdorf Variation",
		"b90":               "Sicilian Defense: Najdorf Variation",
		"Grunfeld defence":  "Grünfeld Defense",
		"kings indian def":  "King's Indian Defense",
		"  CARO kann ":      "Caro-Kann Defense",
		"advance french":    "French Defense: Advance Variation",
		"queen’s gambit ac": "Queen's Gambit Accepted",
	} {
		if found := directory.Search(query); len(found) == 0 || found[0].Name != want {
			t.Errorf("%q finds %v first, want %s", query, found[:min(len(found), 1)], want)
		}
	}
	if found := directory.Search("ajdorf"); len(found) > 0 {
		t.Errorf("the middle of a word finds %v", found)
	}
	for _, line := range directory.Search("") {
		if len(line.Moves()) != len(strings.Fields(line.UCI)) {
			t.Errorf("%v has an illegal move", line)
		}
	}
	if _, err := opening.ParseDirectory([]byte("<!doctype html>")); err == nil {
		t.Error("a web page was accepted")
	}
}
