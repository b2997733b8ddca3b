package people

import (
	"compress/gzip"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tabiya/tabiya/ai/counts"
	"github.com/tabiya/tabiya/ai/internal/lab/corpus"
	"github.com/tabiya/tabiya/chess"
)

func writeTable(t *testing.T, path, row string) {
	t.Helper()
	var table strings.Builder
	zipped := gzip.NewWriter(&table)
	_, _ = zipped.Write([]byte(strings.Repeat(row+"\t\n", 100))) // A builder takes anything.
	_ = zipped.Close()
	if err := os.WriteFile(path, []byte(table.String()), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestFewAccountsBulletAndHeldOutGamesAreNotCounted(t *testing.T) {
	folder := t.TempDir()
	for name, row := range map[string]string{
		"games-many.tsv.gz":        "a\t1100\t1500\t600+0\t0-1\tNormal\te4 e5",
		"games-bullet.tsv.gz":      "a\t1100\t1500\t60+0\t0-1\tNormal\td4 d5",
		"games-few-players.tsv.gz": "a\t1100\t1500\t600+0\t0-1\tNormal\tb3 e5",
		"heldout.tsv.gz":           "a\t1100\t1500\t600+0\t0-1\tNormal\tc4 e5",
	} {
		writeTable(t, filepath.Join(folder, name), row)
	}
	games, err := corpus.Read(folder)
	if err != nil {
		t.Fatal(err)
	}
	start := chess.Start()
	got := Openings(games.Fitting).Explorer()[counts.Key(&start)]
	if len(got) != 1 || start.SAN(got[0].Move) != "e4" || got[0].ByBand != [counts.Bands]counts.Results{1: {Black: 100}} {
		t.Errorf("got %v, want 100 losses with e4 in White's band", got)
	}
}
