package library

import (
	"slices"
	"strings"
)

// Load gives the record under a key.
func (l *Library) Load(key Key, done func(Record, error)) {
	l.LoadMany([]Key{key}, func(records []Record, err error) { done(records[0], err) })
}

// LoadMany gives a record for each key. If the database fails, only those that
// are waiting to be saved exist, and it is an error unless all of them are.
func (l *Library) LoadMany(keys []Key, done func([]Record, error)) {
	l.request(func(finished func()) {
		l.load(keys, func(records []Record, err error) {
			l.config.Do(func() { done(records, err) })
			finished()
		})
	})
}

func (l *Library) load(keys []Key, done func([]Record, error)) {
	places := make([]string, len(keys))
	for i, key := range keys {
		places[i] = key.place()
	}
	l.config.Site.Get(places, func(texts []string, failure error) {
		var err error
		records := make([]Record, len(keys))
		for i, key := range keys {
			waiting, found := l.outbox.find(key)
			switch {
			case found:
				records[i] = readRecord(key, waiting.text)
			case failure != nil:
				records[i].Key, err = key, failure
			default:
				records[i] = readRecord(key, texts[i])
			}
		}
		done(records, err)
	})
}

// LoadAll gives every record of a kind, newest first.
func (l *Library) LoadAll(kind Kind, done func([]Record, error)) {
	l.List(kind, func(entries []Entry, listErr error) {
		keys := make([]Key, len(entries))
		for i, entry := range entries {
			keys[i] = entry.Key
		}
		l.LoadMany(keys, func(records []Record, err error) {
			if err == nil {
				err = listErr
			}
			done(records, err)
		})
	})
}

// PGN is the bodies of those records that can be read, from the last to the first.
func PGN(records []Record) string {
	var games []string
	for _, r := range slices.Backward(records) {
		if d := r.Document; d != nil {
			games = append(games, strings.TrimSpace(d.Body)+"\n")
		}
	}
	return strings.Join(games, "\n")
}
