package queue

import (
	"slices"
	"strings"

	"github.com/tabiya/tabiya/wasm/internal/activity/drill"
	"github.com/tabiya/tabiya/wasm/internal/cards"
	"github.com/tabiya/tabiya/wasm/internal/fsrs"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// A Turn is one card's time on the board.
type Turn struct {
	Key cards.Key
	// Card is nil until it has been fetched.
	Card *cards.Card
	// Again is set for a card that was missed earlier in the sitting, and Graded once the deck has its answer.
	Again, Graded bool

	fetching bool
	// wrong has each wrong move that was tried, in SAN.
	wrong []string
}

func readTurn(saved *store.Document) *Turn {
	keys := parseKeys(saved.Get("card"))
	if len(keys) == 0 {
		return nil
	}
	return &Turn{Key: keys[0], Again: saved.Bool("card-again"), Graded: saved.Bool("card-graded"), wrong: strings.Fields(saved.Get("card-wrong"))}
}

func (t *Turn) save(saved *store.Document) {
	saved.Set("card", formatKeys(t.Key))
	saved.SetBool("card-again", t.Again)
	saved.SetBool("card-graded", t.Graded)
	saved.Set("card-wrong", strings.Join(t.wrong, " "))
}

// noteWrong counts the move that a has on the board, once.
func (t *Turn) noteWrong(a *drill.Attempt) {
	san := a.Last().SAN()
	if !slices.Contains(t.wrong, san) {
		t.wrong = append(t.wrong, san)
	}
}

// grade forgives one slip, be it a hint or a wrong move, unless that is the very move that the card is about.
func (t *Turn) grade(a *drill.Attempt) fsrs.Grade {
	slips := len(t.wrong)
	if a.Outcome == drill.Hinted {
		slips++
	}
	repeated := a.Start.IsLegal(t.Card.Fault) && slices.Contains(t.wrong, a.Start.SAN(t.Card.Fault))
	switch {
	case a.State != drill.Solved, a.Outcome == drill.GaveUp, repeated, slips > 1:
		return fsrs.Again
	case slips == 1:
		return fsrs.Hard
	}
	return fsrs.Good
}
