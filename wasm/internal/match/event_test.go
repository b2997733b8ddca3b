package match_test

import (
	"errors"
	"testing"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/clock"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/session"
)

func newMatch(t *testing.T, moves string) (*match.Match, *session.Session) {
	t.Helper()
	game, err := pgn.Parse(moves)
	if err != nil {
		t.Fatal(err)
	}
	s := session.New(game)
	terms := match.Terms{Seats: [2]match.Seat{match.Person, match.Person}, Clock: clock.Control{Base: time.Minute}}
	return match.New(s, terms, 1, "2026.12.25"), s
}

func move(t *testing.T, s *session.Session, text string) match.Event {
	t.Helper()
	position := s.End().Position()
	parsed, err := position.ParseMove(text)
	if err != nil {
		t.Fatal(err)
	}
	return match.Event{Kind: match.Moves, Side: position.Turn(), Move: parsed}
}

func TestRefusedEventsChangeNothing(t *testing.T) {
	for name, test := range map[string]struct {
		moves string
		event match.Event
		want  error
	}{
		"a move out of turn":      {"e4", match.Event{Kind: match.Moves, Side: chess.White}, match.ErrOutOfTurn},
		"a pass":                  {"e4", match.Event{Kind: match.Moves, Side: chess.Black, Move: chess.NullMove}, match.ErrNotAllowed},
		"resigning after mate":    {"f3 e5 g4 Qh4", match.Event{Kind: match.Resigns, Side: chess.Black}, match.ErrOver},
		"accepting no offer":      {"e4", match.Event{Kind: match.AcceptsDraw}, match.ErrNotAllowed},
		"a claim without grounds": {"e4", match.Event{Kind: match.ClaimsDraw}, match.ErrNotAllowed},
		"a flag with time to go":  {"e4 e5", match.Event{Kind: match.Flags}, match.ErrNotAllowed},
		"a take-back of no move":  {"e4", match.Event{Kind: match.TakesBack, Side: chess.Black}, match.ErrNotAllowed},
	} {
		m, s := newMatch(t, test.moves)
		before := s.Record(0).Encode()
		if err := m.Apply(test.event, 0); !errors.Is(err, test.want) || s.Record(0).Encode() != before {
			t.Errorf("%s gives %v, want %v and no change", name, err, test.want)
		}
	}
}

func TestRulesForbidTakeBacksAndPauses(t *testing.T) {
	for _, kind := range []match.Kind{match.TakesBack, match.Pauses} {
		m, _ := newMatch(t, "e4 e5")
		usual := m.Rules
		m.Rules = match.Rules{}
		if err := m.Apply(match.Event{Kind: kind}, 0); !errors.Is(err, match.ErrNotAllowed) {
			t.Errorf("against the rules, event %d gives %v", kind, err)
		}
		m.Rules = usual
		if err := m.Apply(match.Event{Kind: kind}, 0); err != nil {
			t.Errorf("by the usual rules, event %d gives %v", kind, err)
		}
	}
}

func TestOfferStandsUntilItsMakerMovesAgain(t *testing.T) {
	m, s := newMatch(t, "e4")
	apply := func(e match.Event, want error) {
		t.Helper()
		if err := m.Apply(e, 0); !errors.Is(err, want) {
			t.Fatalf("%+v gives %v, want %v", e, err, want)
		}
	}
	apply(match.Event{Kind: match.OffersDraw, Side: chess.White}, nil)
	apply(match.Event{Kind: match.AcceptsDraw, Side: chess.White}, match.ErrNotAllowed)
	apply(move(t, s, "e5"), nil)
	if m.Offer() == nil {
		t.Error("Black's move has withdrawn White's offer")
	}
	apply(move(t, s, "Nf3"), nil)
	apply(match.Event{Kind: match.AcceptsDraw, Side: chess.Black}, match.ErrNotAllowed)
}
