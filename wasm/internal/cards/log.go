package cards

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tabiya/tabiya/wasm/internal/library"
)

// kind has a record for each event, which is all in its summary. No record
// changes once it is written, so those of two tabs or of a backup simply add up.
const kind library.Kind = "card"

// A log is the events in a library, and the schedule that they come to.
type log struct {
	schedule
	library *library.Library
	events  map[string]event // by their records' IDs
	ready   bool
}

// followLog reads the log, and then what other tabs and backups add to it.
func followLog(lib *library.Library) *log {
	l := &log{schedule: schedule{}, library: lib, events: map[string]event{}}
	lib.Follow(kind, l.read)
	return l
}

// read ignores a failure, which the library reports.
func (l *log) read(entries []library.Entry, _ error) {
	for _, entry := range entries {
		if e, ok := parseEvent(entry.Summary); ok {
			l.events[entry.ID] = e
		}
	}
	l.replay()
	l.ready = true
}

func (l *log) replay() {
	byCard := map[Key][]event{}
	for _, e := range l.events {
		byCard[e.Key] = append(byCard[e.Key], e)
	}
	for key, events := range byCard {
		slices.SortFunc(events, func(a, b event) int { return cmp.Or(a.at-b.at, strings.Compare(string(a.act), string(b.act))) })
		var state State
		for _, e := range events {
			state = state.after(e)
		}
		l.schedule[key] = state
	}
}

// add records an event under an ID, unless that has one.
func (l *log) add(id string, e event) {
	if _, known := l.events[id]; known {
		return
	}
	for _, earlier := range l.events {
		if earlier.Key == e.Key {
			e.at = max(e.at, earlier.at+1) // a clock can be put back
		}
	}
	l.events[id], l.schedule[e.Key] = e, l.schedule[e.Key].after(e)
	file := l.library.File(library.Key{Kind: kind, ID: id}, nil)
	file.Document.Set("summary", e.String())
	file.Save()
}
