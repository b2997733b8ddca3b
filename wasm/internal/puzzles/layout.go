package puzzles

import (
	"slices"
	"strings"
)

// columns holds the index of each field that is read.
type columns struct{ id, fen, moves, rating, themes int }

const absent = -1

// A layout is how a file is written.
type layout struct {
	columns
	separator byte
	firstLine int // of the header or the first puzzle; what is above it is a title
}

// findLayout looks for a header or a puzzle near the top, with each separator that spreadsheets use.
func findLayout(text string) (best layout, found bool) {
	const linesSearched = 50
	for _, separator := range []byte(",;\t|") {
		records := scanner{rest: text, separator: separator}
		for records.scan() && records.line <= linesSearched && (!found || records.line < best.firstLine) {
			c, ok := columnsNamed(records.fields)
			if !ok {
				c, ok = columnsGuessed(records.fields)
			}
			if ok {
				best, found = layout{c, separator, records.line}, true
			}
		}
	}
	return best, found
}

// columnsNamed reads a header.
func columnsNamed(fields []string) (c columns, ok bool) {
	index := func(name string) int {
		return slices.IndexFunc(fields, func(field string) bool { return strings.EqualFold(field, name) })
	}
	fen := index("FEN")
	if fen == absent {
		return columns{}, false
	}
	id := max(index("PuzzleId"), index("Puzzle Id"), index("puzzle_id"), index("Id"))
	c = columns{id: id, fen: fen, moves: index("Moves"), rating: index("Rating"), themes: index("Themes")}
	return c, c.moves != absent
}

// columnsGuessed takes a row with no header to be in Lichess's order, or in ours if it is too short for that.
func columnsGuessed(fields []string) (c columns, ok bool) {
	const ourThemes, lichessThemes = 4, 7
	fen := slices.IndexFunc(fields, func(field string) bool { return strings.Count(field, "/") == 7 })
	if fen == absent || fen == len(fields)-1 {
		return columns{}, false
	}
	id := fen - 1 // absent if the FEN comes first
	c = columns{id: id, fen: fen, moves: id + 2, rating: id + 3, themes: id + lichessThemes}
	if c.themes >= len(fields) {
		c.themes = id + ourThemes
	}
	return c, true
}
