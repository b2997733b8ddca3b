package library

import (
	"strings"

	"github.com/tabiya/tabiya/wasm/internal/store"
)

// A transaction changes records together with what is derived from them: the
// index, and the pointers to the latest games.
type transaction struct {
	// places are the database's keys that it may touch, and texts what they hold.
	places, texts []string
	positions     map[string]int
	changed       []Key
}

// cover adds a record to those that the transaction may touch.
func (t *transaction) cover(key Key) {
	t.coverPlace(key.place())
	t.coverPlace(indexPage(key))
}

func (t *transaction) coverPlace(place string) {
	if t.positions == nil {
		t.positions = map[string]int{}
	}
	if _, covered := t.positions[place]; !covered {
		t.positions[place] = len(t.places)
		t.places = append(t.places, place)
	}
}

func (t *transaction) text(place string) *string { return &t.texts[t.positions[place]] }

func (t *transaction) get(key Key) Record { return readRecord(key, *t.text(key.place())) }

// put writes a record, or removes it if it does not exist.
func (t *transaction) put(r Record) {
	*t.text(r.place()) = r.text
	page := t.text(indexPage(r.Key))
	*page = reindexed(*page, r)
	t.changed = append(t.changed, r.Key)
}

// commit runs change inside the database's transaction, and tells other tabs.
func (l *Library) commit(t *transaction, change func(), done func(error)) {
	l.config.Site.Update(t.places, func(texts []string) {
		t.texts = texts
		change()
	}, func(err error) {
		if err != nil {
			t.changed = nil
		}
		var news []string
		for _, key := range t.changed {
			news = append(news, key.String())
		}
		if len(news) > 0 {
			l.config.Site.Announce(strings.Join(news, "\n"))
		}
		done(err)
	})
}

// batchSize is how many records go into one transaction: few enough that the
// page stays responsive.
const batchSize = 50

// A merged record says where one went, and why.
type merged struct {
	Key
	fate fate
	// united is set if what is stored now is not that record, but holds its work.
	united bool
}

// merge reconciles each record with what is stored, in one transaction.
func (l *Library) merge(records []Record, done func([]merged, error)) {
	t := &transaction{}
	for _, r := range records {
		t.cover(r.Key)
		t.cover(forkKey(r))
		for _, pointer := range pointers(r) {
			t.coverPlace(pointer.place())
		}
	}
	var results []merged
	l.commit(t, func() {
		for _, r := range records {
			results = append(results, t.merge(r))
		}
	}, func(err error) { done(results, err) })
}

func (t *transaction) merge(r Record) merged {
	stored, covered := t.get(r.Key), pointers(r)
	both, united := unite(stored, r)
	if united {
		r = both
	}
	fate := reconcile(stored, r)
	if fate == forked {
		r.Key = forkKey(r)
		if t.get(r.Key).Exists() {
			fate = known
		}
	}
	if fate != known {
		t.put(r)
		for _, pointer := range covered {
			pointer.advance(t.text(pointer.place()), r)
		}
	}
	return merged{r.Key, fate, united}
}

// forkMark parts a fork's ID from that of the record it left.
const forkMark = "~"

// forkKey follows from the record alone, so that merging it twice makes one fork.
func forkKey(r Record) Key {
	id, _, _ := strings.Cut(r.ID, forkMark)
	return Key{r.Kind, id + forkMark + store.Checksum(r.text)}
}

// transact runs change on those records when its turn comes, and tells of what it has put.
func (l *Library) transact(keys []Key, change func(*transaction), done func(error)) {
	l.request(func(finished func()) {
		t := &transaction{}
		for _, key := range keys {
			t.cover(key)
		}
		l.commit(t, func() { change(t) }, func(err error) {
			l.config.Do(func() { done(err) })
			l.notify(t.changed)
			finished()
		})
	})
}
