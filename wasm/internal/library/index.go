package library

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/wasm/internal/store"
)

// The index has a line for each record, on one of a few pages for each kind. A
// browser reads a few long texts many times faster than thousands of short
// ones, and a move rewrites only its own page.
const (
	indexPrefix = "index/"
	indexPages  = 256
)

func pageNumber(id string) int {
	hash, _ := strconv.ParseUint(store.Checksum(id), 16, 32)
	return int(hash % indexPages)
}

func indexPage(key Key) string {
	return indexPrefix + string(key.Kind) + "/" + strconv.Itoa(pageNumber(key.ID))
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

// line is "SAVED\tID\tSUMMARY". The time is padded, so that lines sort as texts.
func (r Record) line() string {
	const zeros = "0000000000000"
	saved := zeros + strconv.Itoa(max(r.time("saved"), 0))
	return saved[len(saved)-len(zeros):] + "\t" + r.ID + "\t" + r.field("summary")
}

func splitLine(line string) (saved, id, summary string) {
	saved, line = cut(line, '\t')
	id, summary = cut(line, '\t')
	return saved, id, summary
}

// cut is strings.Cut with fewer calls: the page is built without inlining, and
// this runs for every column of every game.
func cut(text string, separator byte) (before, after string) {
	if i := strings.IndexByte(text, separator); i >= 0 {
		return text[:i], text[i+1:]
	}
	return text, ""
}

// appendLines adds those lines of a page whose IDs are not outdated.
func appendLines(lines []string, page string, outdated map[string]Record) []string {
	for page != "" {
		var line string
		line, page = cut(page, '\n')
		if len(outdated) > 0 {
			if _, id, _ := splitLine(line); outdated[id].Kind != "" {
				continue
			}
		}
		lines = append(lines, line)
	}
	return lines
}

// reindexed is page with r's line brought up to date.
func reindexed(page string, r Record) string {
	lines := appendLines(nil, page, map[string]Record{r.ID: r})
	if r.Exists() {
		lines = append(lines, r.line())
	}
	return strings.Join(lines, "\n")
}

// List gives an entry for each record of a kind, newest first, and reads no
// record to do so. If the database fails, it lists what is waiting to be saved.
func (l *Library) List(kind Kind, done func([]Entry, error)) {
	l.request(l.outbox.catchUp)
	l.request(func(finished func()) {
		l.config.Site.Scan(indexPrefix+string(kind)+"/", func(_, pages []string, err error) {
			waiting := l.outbox.waiting(kind)
			var lines []string
			for _, page := range pages {
				lines = appendLines(lines, page, waiting)
			}
			for _, r := range waiting {
				lines = append(lines, r.line())
			}
			l.config.Do(func() { done(newestFirst(kind, lines), err) })
			finished()
		})
	})
}

func newestFirst(kind Kind, lines []string) []Entry {
	slices.Sort(lines)
	entries := make([]Entry, len(lines))
	for i, line := range lines {
		digits, id, summary := splitLine(line)
		saved, _ := strconv.Atoi(digits)
		entries[len(lines)-1-i] = Entry{Key{kind, id}, saved, summary}
	}
	return entries
}
