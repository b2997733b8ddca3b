package movetext_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/movetext"
	"github.com/tabiya/tabiya/wasm/internal/msg"
)

func lay(t *testing.T, text string) *movetext.Sheet {
	t.Helper()
	game, err := pgn.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return movetext.Lay(game.Root())
}

func TestSheet(t *testing.T) {
	for text, want := range map[string]string{
		"1. e4 e5 2. Nf3!? $14 $200":                     "1 e4 e5 | 2 Nf3!? ⩲",
		"{Intro} 1. e4 {Best [%emt 0:00:07]} e5":         "Intro | 1 e4 | Best | 1 … e5",
		"1. e4 (1. d4 d5 (1... Nf6) 2. c4) (1. c4) e5":   "1 e4 | 1. d4 d5 ( 1… Nf6 ) 2. c4 | 1. c4 | 1 … e5",
		`[FEN "4k3/8/8/8/8/8/8/R3K3 b - - 0 7"] Kd7 Ra2`: "7 … Kd7 | 8 Ra2",
	} {
		var rows []string
		sheet := lay(t, text)
		for _, row := range sheet.Rows {
			words := strings.TrimPrefix(strconv.Itoa(row.Number), "0")
			for i := row.Start; i < row.End; i++ {
				words += " " + sheet.Text(i)
			}
			rows = append(rows, strings.TrimSpace(words))
		}
		if got := strings.Join(rows, " | "); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestLongVariationIsSplitIntoRows(t *testing.T) {
	sheet := lay(t, "1. e4 ("+strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", 50)+") e5")
	for i, row := range sheet.Rows {
		if row.End-row.Start > 40 || sheet.RowFrom(row.Start) != i || sheet.IndexOf(sheet.Near(row.Start)) >= row.End {
			t.Fatalf("row %d is %+v", i, row)
		}
	}
}

func TestComplete(t *testing.T) {
	position := chess.MustParseFEN("4k3/8/8/8/8/7p/1P6/4KBNR w K - 0 1")
	for typed, want := range map[string]string{
		"":    "[]",
		"nh":  "[Nxh3]",
		"N":   "[Ne2 Nf3 Nxh3]",
		"g1f": "[Nf3]",
		"b":   "[b3 b4 Ba6 Bb5+ Bc4 Bd3 Be2 Bg2 Bxh3]",
		"0-0": "[]",
	} {
		if got := fmt.Sprint(movetext.Complete(&position, typed, msg.English.Spell)); got != want {
			t.Errorf("%q gives %s, want %s", typed, got, want)
		}
	}
	castles := chess.MustParseFEN("4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1")
	if got := fmt.Sprint(movetext.Complete(&castles, "00", msg.English.Spell)); got != "[O-O O-O-O]" {
		t.Errorf("castling gives %s", got)
	}
}
