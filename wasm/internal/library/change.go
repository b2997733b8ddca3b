package library

import (
	"cmp"
	"slices"

	"github.com/tabiya/tabiya/wasm/internal/store"
)

// Update changes one record inside a transaction, so that no other tab's change
// is lost. If there is no such record, change is given an empty document.
// Unlike [File.Save], it does not try again if it fails.
func (l *Library) Update(key Key, change func(*store.Document), done func(error)) {
	var unreadable error
	l.transact([]Key{key}, func(t *transaction) {
		stored := t.get(key)
		unreadable = stored.Err
		if unreadable == nil {
			file := l.File(key, stored.Document)
			change(file.Document)
			t.put(file.stamp())
		}
	}, func(err error) { done(cmp.Or(err, unreadable)) })
}

// Amend is [Library.Update] for many records in one transaction, where change may
// leave one as it is by returning false. Those that cannot be read are passed over.
func (l *Library) Amend(keys []Key, change func(index int, d *store.Document) bool, done func(error)) {
	l.transact(keys, func(t *transaction) {
		for i, key := range keys {
			stored := t.get(key)
			file := l.File(key, stored.Document)
			if stored.Err == nil && change(i, file.Document) {
				t.put(file.stamp())
			}
		}
	}, done)
}

// NameOpening gives a saved game's summary an opening. That is no change to the
// game, so its revision and its place in the list stay as they are.
func (l *Library) NameOpening(key Key, eco, name string) {
	l.transact([]Key{key}, func(t *transaction) {
		if d := t.get(key).Document; d != nil {
			s := ParseSummary(d.Get("summary"))
			s.ECO, s.Opening = eco, name
			d.Set("summary", s.String())
			t.put(newRecord(key, d))
		}
	}, func(error) {}) // its next save names it anyway
}

// Delete removes records, all or none. Giving them to [Library.Merge] undoes that.
func (l *Library) Delete(keys []Key, done func(removed []Record, err error)) {
	l.request(func(finished func()) {
		t := &transaction{}
		for _, key := range keys {
			t.cover(key)
		}
		var removed []Record
		l.commit(t, func() {
			for _, key := range keys {
				r, waiting := l.outbox.find(key)
				if !waiting {
					r = t.get(key)
				}
				if r.Exists() {
					removed = append(removed, r)
					t.put(Record{Key: key})
				}
			}
		}, func(err error) {
			if err != nil {
				removed = nil
			}
			for _, r := range removed {
				l.outbox.discard(r.Key)
			}
			l.config.Do(func() { done(removed, err) })
			l.notify(t.changed)
			l.outbox.send(finished) // there may be room now
		})
	})
}

// A Tally counts what became of the records that were merged.
type Tally struct {
	// Added were not there, and Updated had more than what was.
	Added, Updated int
	// Known had nothing new.
	Known int
	// Forked differed from what was there, and were kept beside it.
	Forked int
}

// Merge adds records to the library, and loses nothing that is there. If it
// fails partway, merging them again finishes the job.
func (l *Library) Merge(records []Record, done func(Tally, error)) {
	if !slices.ContainsFunc(records, byLinks) {
		l.mergeAll(records, done)
		return
	}
	l.List(Game, func(stored []Entry, _ error) { l.mergeAll(reunite(records, stored), done) }) // the merge reports a failure
}

func byLinks(r Record) bool { return r.field("white") == "friend" || r.field("black") == "friend" }

// reunite gives a game by links the key that it is stored under, if that is another.
// A link starts a record of its own when the game is deleted, or is on another device.
func reunite(records []Record, stored []Entry) []Record {
	type identity struct {
		seed   int
		played string
	}
	identify := func(line string) identity {
		summary := ParseSummary(line)
		return identity{summary.Seed, summary.Played}
	}
	keys, taken := map[identity]Key{}, map[Key]bool{}
	for _, entry := range stored {
		keys[identify(entry.Summary)], taken[entry.Key] = entry.Key, true
	}
	records = slices.Clone(records)
	for i, r := range records {
		if key, found := keys[identify(r.field("summary"))]; found && byLinks(r) && !taken[r.Key] {
			records[i].Key = key
		}
	}
	return records
}

func (l *Library) mergeAll(records []Record, done func(Tally, error)) {
	records = byIndexPage(records)
	l.request(func(finished func()) {
		var fates [forked + 1]int
		var changed []Key
		var next func([]merged, error)
		next = func(results []merged, err error) {
			for _, result := range results {
				if err == nil {
					fates[result.fate]++
					changed = append(changed, result.Key)
				}
			}
			if err == nil && len(records) > 0 {
				batch := records[:min(batchSize, len(records))]
				records = records[len(batch):]
				l.merge(batch, next)
				return
			}
			l.config.Do(func() { done(Tally{fates[added], fates[replaced], fates[known], fates[forked]}, err) })
			l.notify(changed)
			finished()
		}
		l.merge(nil, next)
	})
}

// byIndexPage orders records so that each batch rewrites few pages.
func byIndexPage(records []Record) []Record {
	var pages [indexPages][]Record
	for _, r := range records {
		n := pageNumber(r.ID)
		pages[n] = append(pages[n], r)
	}
	var ordered []Record
	for _, page := range pages {
		ordered = append(ordered, page...)
	}
	return ordered
}
