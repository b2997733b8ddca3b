package portrait

import (
	"strings"
	"testing"

	"github.com/tabiya/tabiya/wasm/internal/character"
)

func TestEveryCharacterIsDrawn(t *testing.T) {
	for _, who := range character.All {
		if !strings.Contains(art, `<symbol id="`+who.ID+`" viewBox="0 0 48 48">`) {
			t.Errorf("%s has no portrait", who.ID)
		}
	}
}
