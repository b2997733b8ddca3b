// Package catalog reads what a person pastes or drops: a file of games or
// positions, which it lists a little at a time so that the page stays responsive.
package catalog

import (
	"bytes"
	"errors"
	"io"
	"strings"

	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/msg"
)

// ErrTooLarge refuses an input as a whole.
var ErrTooLarge = msg.NewError("open.too-large")

// Item is one game of the file, not yet played through.
type Item struct {
	pgn.Entry

	words string // what Search looks in
}

// Catalog is the list of a file's games.
type Catalog struct {
	Items []*Item

	// LeftOut says why, for each of several files that could not be read.
	LeftOut []error

	reader     *pgn.Reader // nil once all is read
	waiting    [][]byte    // the files after the reader's
	done, size int         // in bytes: the files before the reader's, and all

	query    string
	matches  []*Item
	searched int // how many items matches accounts for
}

// New starts on one file or more, each in any encoding that package pgn knows.
func New(files ...[]byte) *Catalog {
	c := &Catalog{waiting: files, size: Size(files)}
	c.nextFile()
	return c
}

// Size is that of all the files together.
func Size(files [][]byte) (size int) {
	for _, file := range files {
		size += len(file)
	}
	return size
}

func (c *Catalog) nextFile() {
	c.done, c.reader = c.size-Size(c.waiting), nil
	if len(c.waiting) > 0 {
		c.reader, c.waiting = pgn.NewReader(bytes.NewReader(c.waiting[0])), c.waiting[1:]
	}
}

// Reading reports whether games are still to come.
func (c *Catalog) Reading() bool { return c.reader != nil }

// Stop gives up on the games not yet read.
func (c *Catalog) Stop() { c.reader = nil }

// Percent is how much of the file has been read.
func (c *Catalog) Percent() int {
	if !c.Reading() {
		return 100
	}
	return int(100 * (int64(c.done) + c.reader.Offset()) / int64(max(c.size, 1)))
}

// ReadOne lists the next game. A damaged game is listed too, and fails when it
// is opened; an error here is about the input as a whole.
func (c *Catalog) ReadOne() error {
	entry, err := c.reader.Skim()
	if err == nil {
		entry.Number = len(c.Items) + 1
		c.Items = append(c.Items, &Item{Entry: entry})
		return nil
	}
	afterOthers := c.done > 0 && len(c.Items) > 0
	c.nextFile()
	switch {
	case errors.Is(err, io.EOF):
	case c.Reading() || afterOthers:
		c.LeftOut = append(c.LeftOut, err)
	default:
		return err
	}
	return nil
}

// Item returns the game at index, which counts from zero.
func (c *Catalog) Item(index int) (*Item, error) {
	if index < 0 || index >= len(c.Items) {
		return nil, msg.NewError("open.no-such-game", "index", index, "games", len(c.Items))
	}
	return c.Items[index], nil
}

// Search lists the games whose players, event, place, date, opening or result
// hold every word of query. A date counts as PGN has it, and as showDate words it.
func (c *Catalog) Search(query string, showDate func(string) string) []*Item {
	words := strings.Fields(strings.ToLower(query))
	if len(words) == 0 {
		return c.Items
	}
	if query != c.query {
		c.query, c.matches, c.searched = query, nil, 0
	}
	shown := map[string]string{} // wording is slow, and many games share a date
	for _, item := range c.Items[c.searched:] {
		if item.words == "" {
			date := item.Tags.Get("Date")
			if shown[date] == "" {
				shown[date] = showDate(date) + " " + strings.ReplaceAll(date, ".", "-")
			}
			item.words = item.describe(shown[date])
		}
		if item.holds(words) {
			c.matches = append(c.matches, item)
		}
	}
	c.searched = len(c.Items)
	return c.matches
}

func (item *Item) describe(date string) string {
	values := []string{"White", "Black", "Event", "Site", "Date", "ECO", "Opening", "Result"}
	for i, name := range values {
		values[i] = item.Tags.Get(name)
	}
	return strings.ToLower(strings.Join(append(values, date), " "))
}

func (item *Item) holds(words []string) bool {
	for _, word := range words {
		if !strings.Contains(item.words, word) {
			return false
		}
	}
	return true
}
