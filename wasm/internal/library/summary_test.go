package library_test

import (
	"testing"

	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/library"
)

func TestSummaries(t *testing.T) {
	for text, want := range map[string]library.Summary{
		`[Site "Tabiya"] [White "A	B"] [Black "?"] [Date "1972.??.??"] [TimeControl "90+1"] [Opening "Barnes"] 1. f3 e5 2. g4 Qh4#`: {
			White: "A B", Result: "0-1", Reason: "checkmate", Date: "1972.??.??", Clock: "1.5+1", Variant: "standard",
			Opening: "Barnes", LastMove: "2... Qh4#", Played: "black", Plies: 4,
		},
		`[TimeControl "600"] [FEN "k7/8/8/8/8/8/8/KR6 w - - 0 30"] 30. Rb2 *`: {
			Result: "*", Date: "2026.12.25", Clock: "10+0", Variant: "position", LastMove: "30. Rb2", Played: "both", Plies: 1,
		},
	} {
		game, err := pgn.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		line := library.Summarize(game, document("", "white", "computer", "black", "human", "date", "2026.12.25"), nil).String()
		equal(t, text, library.ParseSummary(line+"\ta later column"), want)
	}
}

func TestABroughtGameIsListedByWhenItWasPlayed(t *testing.T) {
	game, err := pgn.Parse(`[White "Ann"] [Black "Bob"] 1. f3 e5 2. g4 Qh4#`)
	if err != nil {
		t.Fatal(err)
	}
	line := library.Summarize(game, document("", "own-side", "black", "played-at", "1500"), nil).String()
	if got := library.ParseSummary(line); got.Played != "black" || got.PlayedAt != 1500 {
		t.Errorf("the summary is %+v", got)
	}
	var order string
	for _, entry := range library.InOrderOfPlay([]library.Entry{
		{Key: library.Key{ID: "b"}, Saved: 3000, Summary: line}, {Key: library.Key{ID: "a"}, Saved: 2000}, {Key: library.Key{ID: "c"}, Saved: 1000},
	}) {
		order += entry.ID
	}
	if order != "abc" {
		t.Errorf("the order is %s", order)
	}
}
