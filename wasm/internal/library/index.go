package library

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/wasm/internal/store"
)

// The index has a line for each record, on one of 256 pages for each kind. A
// browser reads a few long texts many times faster than thousands of short
// ones, and a move rewrites only its own page.
const indexPrefix = "index/"

func indexPage(key Key) string {
	hash := "0" + store.Checksum(key.ID)
	return indexPrefix + string(key.Kind) + "/" + hash[len(hash)-2:]
}

// An Entry is what the index knows of a record.
type Entry struct {
	Key
	// Saved is when the record last changed, in milliseconds since 1970.
	Saved int
	// Summary is the record's field of that name. It is empty if the record
	// cannot be read.
	Summary string
}

func (r Record) entry() Entry { return Entry{r.Key, r.time("saved"), r.field("summary")} }

// reindexed is page with r's line brought up to date. Each line starts with a line break.
func reindexed(page string, r Record) string {
	start := "\n" + r.ID + "\t"
	if before, rest, found := strings.Cut(page, start); found {
		line, _, _ := strings.Cut(rest, "\n")
		page = before + rest[len(line):]
	}
	if !r.Exists() {
		return page
	}
	entry := r.entry()
	return page + start + strconv.Itoa(entry.Saved) + "\t" + entry.Summary
}

// List gives an entry for each record of a kind, newest first, and reads no
// record to do so. If the database fails, it lists what is waiting to be saved.
func (l *Library) List(kind Kind, done func([]Entry, error)) {
	l.request(l.outbox.catchUp)
	l.request(func(finished func()) {
		l.config.Site.Scan(indexPrefix+string(kind)+"/", func(_, pages []string, err error) {
			waiting := l.outbox.waiting(kind)
			var entries []Entry
			for _, page := range pages {
				for line := range strings.SplitSeq(page[1:], "\n") {
					id, line, _ := strings.Cut(line, "\t")
					digits, summary, _ := strings.Cut(line, "\t")
					saved, _ := strconv.Atoi(digits)
					if _, outdated := waiting[id]; !outdated {
						entries = append(entries, Entry{Key{kind, id}, saved, summary})
					}
				}
			}
			for _, r := range waiting {
				entries = append(entries, r.entry())
			}
			slices.SortFunc(entries, newestFirst)
			l.config.Do(func() { done(entries, err) })
			finished()
		})
	})
}

func newestFirst(a, b Entry) int {
	if a.Saved == b.Saved {
		return strings.Compare(b.ID, a.ID)
	}
	return b.Saved - a.Saved
}
