package scenario

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/voice"
)

func (e *element) wantMoves(want string) {
	e.t.Helper()
	equal(e.t, "the main line", mainLine(e.game()), want)
}

func (e *element) wantSaved(want ...string) {
	e.t.Helper()
	got := e.savedMoves()
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) {
		e.t.Errorf("the saved games are %q, want %q", got, want)
	}
}

func (e *element) wantOutcome(result chess.Result, reason chess.Reason) {
	e.t.Helper()
	equal(e.t, "the outcome", e.Env.Scene().Outcome, chess.Outcome{Result: result, Reason: reason})
}

func (e *element) wantNotice(part string) {
	e.t.Helper()
	contains(e.t, "the notice", e.notice(), part)
}

func (e *element) wantSounds(want ...voice.Sound) {
	e.t.Helper()
	if !slices.Equal(e.tab.sounds, want) {
		e.t.Errorf("the sounds are %v, want %v", e.tab.sounds, want)
	}
}

func (e *element) wantNoErrors() {
	e.t.Helper()
	if len(e.errors) > 0 {
		e.t.Errorf("the host page was told %q", e.errors)
	}
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func contains(t *testing.T, what, got, part string) {
	t.Helper()
	if !strings.Contains(got, part) {
		t.Errorf("%s is %q, which lacks %q", what, got, part)
	}
}

func wantError(t *testing.T, err error, part string) {
	t.Helper()
	contains(t, "the error", fmt.Sprint(err), part)
}
