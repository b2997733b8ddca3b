package e2e

import (
	"archive/zip"
	"compress/gzip"
	"encoding/base64"
	"io"
	"strings"
	"testing"

	"github.com/tabiya/tabiya/chess/pgn"
)

// zipOf takes names and contents in turn, and compresses every other file.
func zipOf(t *testing.T, files ...string) string {
	t.Helper()
	var archive strings.Builder
	w := zip.NewWriter(&archive)
	for i := 0; i < len(files); i += 2 {
		file, err := w.CreateHeader(&zip.FileHeader{Name: files[i], Method: [...]uint16{zip.Deflate, zip.Store}[i/2%2]})
		if err == nil {
			_, err = io.WriteString(file, files[i+1])
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	w.Close()
	return archive.String()
}

func gzipOf(t *testing.T, text string) string {
	t.Helper()
	var archive strings.Builder
	w := gzip.NewWriter(&archive)
	if _, err := io.WriteString(w, text); err != nil {
		t.Fatal(err)
	}
	w.Close()
	return archive.String()
}

// asBytes is JavaScript for a Uint8Array.
func asBytes(data string) string {
	return `Uint8Array.from(atob("` + base64.StdEncoding.EncodeToString([]byte(data)) + `"), (c) => c.charCodeAt())`
}

func TestArchivesAndEncodings(t *testing.T) {
	t.Parallel()
	const russian = "[White \"\xcf\xe5\xf2\xf0\xee\xe2\"] 1. e4 e5 2. \xcaf3 \xcaf3"
	two := zipOf(t, "a/one.PGN", foolsMate, "two.pgn", "\xff\xfec\x004\x00", "readme.txt", "1. h4", "__MACOSX/._two.pgn", "1. a4")
	tab := embed(t, `<tabiya-board mode="viewer"></tabiya-board>`)
	tab.Expect(`board.load(`+asBytes(two)+`, 1).then((r) => r.games)`, "2")
	tab.Expect(moveList, "c4")
	tab.Expect(`board.load(`+asBytes(gzipOf(t, russian))+`, 0, { encoding: "windows-1251", salvage: true }).then((r) => r.warnings.length)`, "2")
	expectPGN(t, tab, `[White "Петров"]`)
	tab.Expect(`board.load("1. e4 e5 2. Ce2", 0, { alphabet: "French" }).then((r) => r.warnings[0])`, "The piece letters were read as French.")

	for arguments, cause := range map[string]string{
		asBytes(two[:len(two)-30]):                              "damaged",
		asBytes(two[:45] + "?" + two[46:]):                      "damaged",
		asBytes(zipOf(t, "photo.jpg", "")):                      "no PGN",
		asBytes(zipOf(t, "games.cbh", "")):                      "ChessBase",
		asBytes(zipOf(t, "[Content_Types].xml", "")):            "Word",
		asBytes(gzipOf(t, strings.Repeat(" ", pgn.MaxInput+1))): "50 MB",
		asBytes(russian) + `, 0, { encoding: "klingon" }`:       "no encoding called klingon",
	} {
		if got := tab.Rejection(`board.load(` + arguments + `)`); !strings.Contains(got, cause) {
			t.Errorf("got %q, want %q", got, cause)
		}
	}
	tab.Expect(moveList, "e4 e5 Ne2")
}

func TestPastingIntoTheEditor(t *testing.T) {
	tab := embed(t, `<tabiya-board mode="editor"></tabiya-board>`)
	tab.Press("FEN")
	paste(tab, "FEN: "+pawnEnding)
	expectPosition(t, tab, pawnEnding)
}
