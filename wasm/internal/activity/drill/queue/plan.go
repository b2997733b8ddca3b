package queue

import (
	"slices"
	"strings"

	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/cards"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// A plan is which cards a sitting has still to ask. It follows the deck, which another tab may be answering too.
type plan struct {
	deck *cards.Deck
	// supplier and extra are as for [cards.Deck.Queue]. Unless it is empty, chosen takes that queue's place.
	supplier string
	extra    int
	chosen   []cards.Key
	// behind have been asked, and missed are to be asked once more at the end.
	behind, missed []cards.Key
	// back, unless empty, is the mode that the sitting was started from.
	back activity.Mode
}

func readPlan(deck *cards.Deck, saved *store.Document) plan {
	p := plan{
		deck: deck, supplier: saved.Get("supplier"), extra: saved.Int("extra-cards"), back: activity.Mode(saved.Get("back")),
		behind: parseKeys(saved.Get("behind")), missed: parseKeys(saved.Get("missed")),
	}
	for _, id := range splitTabs(saved.Get("chosen")) {
		p.chosen = append(p.chosen, cards.Key{Supplier: p.supplier, ID: id})
	}
	return p
}

func (p *plan) save(saved *store.Document) {
	var chosen []string
	for _, key := range p.chosen {
		chosen = append(chosen, key.ID)
	}
	saved.Set("supplier", p.supplier)
	saved.SetInt("extra-cards", p.extra)
	saved.Set("chosen", strings.Join(chosen, "\t"))
	saved.Set("back", string(p.back))
	saved.Set("behind", formatKeys(p.behind...))
	saved.Set("missed", formatKeys(p.missed...))
}

// left is what is still to be asked, in order.
func (p *plan) left() []cards.Key { return append(p.unasked(p.extra), p.missed...) }

func (p *plan) unasked(extra int) []cards.Key {
	keys := slices.Clone(p.chosen)
	if len(keys) == 0 {
		keys = p.deck.Queue(p.supplier, extra)
	}
	return slices.DeleteFunc(keys, func(key cards.Key) bool { return slices.Contains(p.behind, key) })
}

// take removes a card from what is left, and reports whether it has been asked before.
func (p *plan) take(key cards.Key) (again bool) {
	again = slices.Contains(p.behind, key)
	if !again {
		p.behind = append(p.behind, key)
	}
	p.missed = slices.DeleteFunc(p.missed, func(other cards.Key) bool { return other == key })
	return again
}

// putBack undoes take.
func (p *plan) putBack(key cards.Key) {
	p.behind = slices.DeleteFunc(p.behind, func(other cards.Key) bool { return other == key })
}

func splitTabs(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == '\t' })
}

func formatKeys(keys ...cards.Key) string {
	var texts []string
	for _, key := range keys {
		texts = append(texts, key.Supplier+" "+key.ID)
	}
	return strings.Join(texts, "\t")
}

func parseKeys(text string) (keys []cards.Key) {
	for _, each := range splitTabs(text) {
		supplier, id, _ := strings.Cut(each, " ")
		keys = append(keys, cards.Key{Supplier: supplier, ID: id})
	}
	return keys
}
