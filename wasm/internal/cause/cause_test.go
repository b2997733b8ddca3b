package cause_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/cause"
	"github.com/tabiya/tabiya/wasm/internal/msg"
)

// The English catalogue says what the Go errors say, so each checks the other.
func TestEveryCauseIsWorded(t *testing.T) {
	var all []error
	for refusal := chess.NotAMove; refusal <= chess.WrongPosition; refusal++ {
		all = append(all, &chess.MoveError{
			Refusal: refusal, Text: "{x}", Turn: chess.Black, Role: chess.Knight, From: chess.B8, To: chess.C6,
			Other: chess.Queen, OtherAt: chess.A4, Candidates: []string{"a3", "b3", "c3"},
		})
	}
	for flaw := chess.EmptyFEN; flaw <= chess.ImpossibleBishops; flaw++ {
		all = append(all, &chess.SetupError{Flaw: flaw, Square: chess.H8, Rank: 3, Count: 9, Text: "en passant"})
	}
	for fault := pgn.ErrUnclosedComment; fault <= pgn.ErrArchiveFile; fault++ {
		all = append(all, fault)
	}
	for _, text := range []string{"", "1. e5", "1. e4 {", "1. e4 e5 2. Ce2", "1. e4 e5 2. Кe2", "1. Pf3", `[Variant "Atomic"] 1. e4`, "8/8 w"} {
		_, err := pgn.Parse(text)
		all = append(all, err)
	}
	for _, err := range all {
		if m := cause.Of(fmt.Errorf("%w", err)); m.ID == "" || msg.English.Word(m) != err.Error() {
			t.Errorf("%s is worded as\n%s, want\n%s", m.ID, msg.English.Word(m), err)
		}
	}
}

func TestOtherErrors(t *testing.T) {
	if got := msg.English.Word(cause.Of(errors.New("no {luck}"))); got != "no {luck}" {
		t.Errorf("an unknown error became %q", got)
	}
	if got := cause.Of(msg.NewError("chess.side", "side", "white")); got.ID != "chess.side" || !cause.Of(nil).Empty() {
		t.Errorf("a message became %v", got)
	}
}
