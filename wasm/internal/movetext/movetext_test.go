package movetext_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/movetext"
)

func lay(t *testing.T, text string) *movetext.Sheet {
	t.Helper()
	game, err := pgn.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return movetext.Lay(game.Root(), nil)
}

func TestSheet(t *testing.T) {
	for text, want := range map[string]string{
		"1. e4 e5 2. Nf3!? $14 $200":                     "1 e4 e5 | 2 Nf3!? ⩲",
		"{Intro} 1. e4 {Best [%emt 0:00:07]} e5":         "Intro | 1 e4 | Best | 1 … e5",
		"1. e4 (1. d4 d5 (1... Nf6) 2. c4) (1. c4) e5":   "1 e4 | 1. d4 d5 ( 1… Nf6 ) 2. c4 | 1. c4 | 1 … e5",
		`[FEN "4k3/8/8/8/8/8/8/R3K3 b - - 0 7"] Kd7 Ra2`: "7 … Kd7 | 8 Ra2",
	} {
		var rows []string
		for _, row := range lay(t, text).Rows {
			words := row.Number
			for _, token := range row.Tokens {
				words += " " + token.Text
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
	for _, node := range sheet.Nodes {
		row := sheet.RowOf(node)
		if len(sheet.Rows[row].Tokens) > 40 || sheet.RowOf(sheet.Near(row)) != row {
			t.Fatalf("row %d has %d tokens", row, len(sheet.Rows[row].Tokens))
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
		if got := fmt.Sprint(movetext.Complete(&position, typed)); got != want {
			t.Errorf("%q gives %s, want %s", typed, got, want)
		}
	}
	castles := chess.MustParseFEN("4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1")
	if got := fmt.Sprint(movetext.Complete(&castles, "00")); got != "[O-O O-O-O]" {
		t.Errorf("castling gives %s", got)
	}
}
