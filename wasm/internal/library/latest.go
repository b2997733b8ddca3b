package library

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// Latest names the game with the latest time in one field, among those that
// have a certain tag. The library keeps a pointer to each such
// game, so that a board starts as quickly with many games as with one.
type Latest struct {
	// Field is "played" or "saved".
	Field string
	// Tag is a word of a game's `board` or, for a game without one, its `origin`.
	Tag string
}

// The place holds "TIME ID".
func (p Latest) place() string { return "latest/" + p.Field + "/" + p.Tag }

// pointers lists those that may lead to r.
func pointers(r Record) []Latest {
	var all []Latest
	for tag := range strings.FieldsSeq(cmp.Or(r.field("board"), r.field("origin"))) {
		for _, field := range []string{"played", "saved"} {
			if r.Kind == Game && r.time(field) > 0 {
				all = append(all, Latest{field, tag})
			}
		}
	}
	return all
}

// advance points text at r, unless it leads to a later game.
func (p Latest) advance(text *string, r Record) {
	digits, _, _ := strings.Cut(*text, " ")
	if when, _ := strconv.Atoi(digits); r.time(p.Field) >= when {
		*text = r.field(p.Field) + " " + r.ID
	}
}

// LoadLatest gives each game that is wanted. It does not exist if there has been
// none, if it has been deleted, or if the database fails.
func (l *Library) LoadLatest(wanted []Latest, done func([]Record)) {
	places := make([]string, len(wanted))
	for i, latest := range wanted {
		places[i] = latest.place()
	}
	l.request(func(finished func()) {
		l.config.Site.Get(places, func(texts []string, err error) {
			if err != nil {
				texts = make([]string, len(wanted))
			}
			keys := make([]Key, len(wanted))
			for i, latest := range wanted {
				keys[i] = l.follow(latest, texts[i])
			}
			l.load(keys, func(records []Record, _ error) {
				l.config.Do(func() { done(records) })
				finished()
			})
		})
	})
}

// follow is where a pointer's text leads, unless a later game is waiting to be saved.
func (l *Library) follow(latest Latest, text string) Key {
	for _, r := range l.outbox.waiting(Game) {
		if slices.Contains(pointers(r), latest) {
			latest.advance(&text, r)
		}
	}
	_, id, _ := strings.Cut(text, " ")
	return Key{Game, id}
}
