package puzzles

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/msg"
)

const (
	header  = "PuzzleId,FEN,Moves,Rating,Themes\n"
	foolFEN = "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2"
	fool    = "fool," + foolFEN + ",g2g4 d8h4,1200,mateIn1 opening\n"
)

func TestEverySpellingOfAFileGivesTheSamePuzzle(t *testing.T) {
	const lichess = "fool," + foolFEN + ",g2g4 d8h4,1200,75,90,300,mateIn1 opening,https://lichess.org/x#3,\n"
	want, _ := ReadAll(header + fool)
	if len(want) != 1 || want[0].ID != "fool" || want[0].Rating != 1200 || want[0].Before.FEN() != foolFEN ||
		want[0].Solution()[0].String() != "d8h4" || !slices.Equal(want[0].Themes, []Theme{MateIn1, "opening"}) {
		t.Fatalf("read %+v", want)
	}
	for name, text := range map[string]string{
		"ours without a header":    fool,
		"Lichess's":                "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags\n" + lichess,
		"Lichess's without header": lichess,
		"BOM and CRLF":             "\ufeff" + strings.ReplaceAll(header+fool, "\n", "\r\n"),
		"bare CR":                  strings.ReplaceAll(header+fool, "\n", "\r"),
		"no last line break":       strings.TrimSpace(header + fool),
		"semicolons":               "sep=;\n" + strings.ReplaceAll(header+fool, ",", ";"),
		"tabs":                     strings.ReplaceAll(lichess, ",", "\t"),
		"a title and blank rows":   "My puzzles, 2026\n\n" + header + ",,,,\n" + fool + "\n",
		"a second header":          header + header + fool,
		"other order and case":     "themes,moves,rating,fen,id\nmateIn1 opening,g2g4 d8h4,1200," + foolFEN + ",fool",
		"quotes":                   header + `"fool", "` + foolFEN + `" ,"g2g4 d8h4","1,200","mateIn1, opening"`,
		"a note on two lines":      "Note," + header + "\"a \"\"b\"\",\nc\"," + fool,
		"SAN and a decimal":        header + "fool," + foolFEN + ",g4 Qh4#,1200.0,mateIn1 opening",
	} {
		got, skipped := ReadAll(text)
		if !reflect.DeepEqual(got, want) || skipped != nil {
			t.Errorf("%s: read %+v, and skipped %v", name, got, skipped)
		}
	}
}

func TestABadRowIsSkippedWithItsLineAndCause(t *testing.T) {
	for row, want := range map[string]string{
		"a":                                     "no position",
		`a,"8/8`:                                "no moves",
		"a,8/8/8/8/8/8/8/8 w - - 0 1,g2g4 d8h4": "king",
		"a," + foolFEN:                          "no moves",
		"a," + foolFEN + ",g2g4 d8h5":           "d8h5",
		"a," + foolFEN + ",g2g4 0000":           "pass",
		"a," + foolFEN + ",g2g4":                "opponent’s mistake",
		"a," + foolFEN + ",g2g4 d8h4,hard":      "rating",
		"a," + foolFEN + ",g2g4 d8h4,1.5":       "rating",
		"a," + foolFEN + ",g2g4 d8h4,-900":      "rating",
	} {
		got, skipped := ReadAll("Note," + header + "\"two\nlines\"," + fool + "," + row + "\n\"x\"," + fool)
		var said *msg.Error
		if len(got) != 2 || len(skipped) != 1 || !errors.As(skipped[0], &said) ||
			!strings.HasPrefix(said.Error(), "line 4: ") || !strings.Contains(said.Error(), want) {
			t.Errorf("%s: read %d, and skipped %v", row, len(got), skipped)
		}
	}
}

func TestTextWithoutPuzzlesGivesOneError(t *testing.T) {
	for _, text := range []string{"", header, "[Event \"x\"]\n\n1. e4 e5 *\n", "name,age\nAnn,30\n", "\"", "\x00\xff"} {
		rows, skipped := Read(text)
		if rows != nil || len(skipped) != 1 {
			t.Errorf("%q: read %v, and skipped %v", text, rows, skipped)
		}
	}
}

func TestARowWithoutAnIDGetsItsPositions(t *testing.T) {
	rows, _ := Read("FEN,Moves\n" + foolFEN + ",g2g4 d8h4")
	later := chess.MustParseFEN("rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq - 0 40")
	if len(rows) != 1 || rows[0].ID != IDOf(later) || rows[0].Rating != 0 || rows[0].Has(Fork) {
		t.Errorf("read %+v", rows)
	}
}

func BenchmarkRead100000Rows(b *testing.B) {
	text := header + strings.Repeat(fool, 100_000)
	for b.Loop() {
		Read(text)
	}
}
