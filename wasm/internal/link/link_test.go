package link_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tabiya/tabiya/wasm/internal/link"
)

// The example in docs/storage.md, which every later version must read.
const versionOne = "#play=1.MS4gZTQgKg.3c0d4aa9"

func TestVersionOne(t *testing.T) {
	want := link.Link{PGN: "1. e4 *", Play: true}
	for _, fragment := range []string{versionOne, versionOne + ").", versionOne + "!"} {
		if got, err := link.Parse(fragment); err != nil || got != want {
			t.Errorf("%s gives %+v, %v", fragment, got, err)
		}
	}
}

func TestRoundTrip(t *testing.T) {
	want := link.Link{PGN: "[White \"Polgár\"]\n\n1. e4 {?>>~ #&=%} *"}
	if got, err := link.Parse(want.Fragment()); err != nil || got != want {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestEveryCutIsNoticed(t *testing.T) {
	for end := len("#play"); end < len(versionOne); end++ {
		if _, err := link.Parse(versionOne[:end]); !link.Is(versionOne[:end]) || !strings.Contains(fmt.Sprint(err), "cut off") {
			t.Errorf("%s gives %v", versionOne[:end], err)
		}
	}
}

func TestOtherFragments(t *testing.T) {
	for fragment, want := range map[string]string{
		"#game=2.anything": "newer version",
		"#game=x.y.z":      "damaged",
		strings.Replace(versionOne, "ZTQ", "ZDQ", 1): "damaged",
	} {
		if _, err := link.Parse(fragment); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s gives %v, want %s", fragment, err, want)
		}
	}
	for _, fragment := range []string{"", "#", "#players", "#about=play"} {
		if link.Is(fragment) {
			t.Errorf("%q is taken for a link", fragment)
		}
	}
}
