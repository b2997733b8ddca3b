package suite

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestLoadReadsEveryKindOfLineEnd(t *testing.T) {
	lines := []string{"6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#;", "", "# a remark", "4k3/8/8/8/8/8/4P3/4K3 w - -"}
	for _, end := range []string{"\n", "\r\n", "\r"} {
		path := filepath.Join(t.TempDir(), "problems.epd")
		if err := os.WriteFile(path, []byte(strings.Join(lines, end)), 0o600); err != nil {
			t.Fatal(err)
		}
		problems, err := Load(path)
		var ids []string
		for _, p := range problems {
			ids = append(ids, p.ID)
		}
		if want := []string{"line 1", "line 4"}; err != nil || !slices.Equal(ids, want) {
			t.Errorf("with %q: got %q, %v; want %q", end, ids, err, want)
		}
	}
}
