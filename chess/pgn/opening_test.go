package pgn_test

import (
	"strings"
	"testing"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
)

func TestReadingOnlyTheOpening(t *testing.T) {
	entry, err := pgn.NewReader(strings.NewReader("1. e4 {best} (1. d4 d5 2. c4 e6) e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0")).Skim()
	if err != nil {
		t.Fatal(err)
	}
	game, _, err := entry.Read(pgn.Options{Opening: 3})
	if err != nil {
		t.Fatal(err)
	}
	if game.End().SAN() != "Bc4" || game.Root().Next().Comment != "" || game.Outcome().Result != chess.WhiteWins {
		t.Errorf("got %s", pgn.Format(game))
	}
}
