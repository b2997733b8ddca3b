package library

import (
	"strings"

	"github.com/tabiya/tabiya/wasm/internal/store"
)

// local is the part of localStorage under one storage key. Its keys are called
// slots, to tell them from the keys of records.
type local struct {
	storage store.Storage // nil if there is no storage key
	prefix  string
}

func (l local) get(slot string) string {
	if l.storage == nil {
		return ""
	}
	text, _ := l.storage.Get(l.prefix + slot)
	return text
}

func (l local) set(slot, text string) (stored bool) {
	return l.storage != nil && l.storage.Set(l.prefix+slot, text) == nil
}

func (l local) remove(slot string) {
	if l.storage != nil {
		l.storage.Remove(l.prefix + slot)
	}
}

func (l local) slots() []string {
	if l.storage == nil {
		return nil
	}
	var slots []string
	for _, key := range l.storage.Keys() {
		if slot, ours := strings.CutPrefix(key, l.prefix); ours {
			slots = append(slots, slot)
		}
	}
	return slots
}
