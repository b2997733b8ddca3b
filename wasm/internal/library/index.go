package library

import (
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

// line is "SAVED\tID\tSUMMARY".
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
			room := len(waiting)
			for _, page := range pages {
				room += strings.Count(page, "\n") + 1
			}
			lines := make([]string, 0, room)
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
	times := make([]int, len(lines))
	for i, line := range lines {
		for at := 0; at < len(line) && line[at] != '\t'; at++ {
			times[i] = 10*times[i] + int(line[at]-'0')
		}
	}
	entries := make([]Entry, len(lines))
	for place, i := range order(times, lines) {
		entry := &entries[place] // filled in place, since a copy is slow while the collector runs
		entry.Kind, entry.Saved = kind, times[i]
		_, entry.ID, entry.Summary = splitLine(lines[i])
	}
	return entries
}

// InOrderOfPlay puts the newest first, by a summary's PlayedAt or else by the last change.
func InOrderOfPlay(entries []Entry) []Entry {
	times, ids, sorted := make([]int, len(entries)), make([]string, len(entries)), true
	for i := range entries {
		times[i], ids[i] = playedAt(entries[i].Summary), entries[i].ID
		if times[i] == 0 {
			times[i] = entries[i].Saved
		}
		sorted = sorted && (i == 0 || times[i] <= times[i-1])
	}
	if sorted {
		return entries
	}
	ordered := make([]Entry, len(entries))
	for place, i := range order(times, ids) {
		ordered[place] = entries[i]
	}
	return ordered
}

// order lists the lines' indexes, newest first. It is a merge sort with no call
// in it: without inlining, package slices makes several for each comparison.
func order(times []int, lines []string) []int {
	count := len(lines)
	from, to := make([]int, count), make([]int, count)
	for i := range from {
		from[i] = i
	}
	for run := 1; run < count; run, from, to = 2*run, to, from {
		for start := 0; start < count; start += 2 * run {
			middle, end := min(start+run, count), min(start+2*run, count)
			left, right := start, middle
			for place := start; place < end; place++ {
				takeLeft := right == end
				if left < middle && right < end {
					a, b := from[left], from[right]
					takeLeft = times[a] > times[b] || times[a] == times[b] && lines[a] > lines[b]
				}
				if takeLeft {
					to[place], left = from[left], left+1
				} else {
					to[place], right = from[right], right+1
				}
			}
		}
	}
	return from
}
