package library

import "github.com/tabiya/tabiya/wasm/internal/store"

// Amend is [Library.Update] for many records in one transaction, where change may
// leave one as it is by returning false. Those that cannot be read are passed over.
func (l *Library) Amend(keys []Key, change func(index int, d *store.Document) bool, done func(error)) {
	l.request(func(finished func()) {
		t := &transaction{}
		for _, key := range keys {
			t.cover(key)
		}
		l.commit(t, func() {
			for i, key := range keys {
				stored := t.get(key)
				file := l.File(key, stored.Document)
				if stored.Err == nil && change(i, file.Document) {
					t.put(file.stamp())
				}
			}
		}, func(err error) {
			l.config.Do(func() { done(err) })
			l.notify(t.changed)
			finished()
		})
	})
}
