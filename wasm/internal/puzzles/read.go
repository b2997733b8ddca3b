package puzzles

import (
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/wasm/internal/msg"
)

// Read reads one of our parts, or a file in Lichess's columns with or without its header.
// Each row that it skips gives a [msg.Error] with the line and the cause. It leaves the
// chess unchecked: see [Row.Puzzle]. Text with no puzzle in it gives one error.
func Read(text string) (rows []Row, skipped []error) {
	text = strings.TrimPrefix(text, "\ufeff")
	layout, found := findLayout(text)
	if !found {
		return nil, []error{msg.NewError("puzzlefile.not-puzzles")}
	}
	records := scanner{rest: text, separator: layout.separator}
	for records.scan() {
		if records.line < layout.firstLine || records.isBlank() {
			continue
		}
		// Files that were joined have a header each.
		header, isHeader := columnsNamed(records.fields)
		if isHeader {
			layout.columns = header
			continue
		}
		row, err := layout.row(records.fields, records.line)
		if err != nil {
			skipped = append(skipped, err)
			continue
		}
		rows = append(rows, row)
	}
	if len(rows) == 0 && len(skipped) == 0 {
		return nil, []error{msg.NewError("puzzlefile.empty")}
	}
	return rows, skipped
}

// ReadAll is [Read], but checks every row at once. It suits a part, or any small file.
func ReadAll(text string) (all []Puzzle, skipped []error) {
	rows, skipped := Read(text)
	for i := range rows {
		p, err := rows[i].Puzzle()
		if err != nil {
			skipped = append(skipped, err)
			continue
		}
		all = append(all, p)
	}
	return all, skipped
}

func (c columns) row(fields []string, line int) (Row, error) {
	field := func(i int) string {
		if i == absent || i >= len(fields) {
			return ""
		}
		return fields[i]
	}
	row := Row{ID: field(c.id), Line: line, fen: field(c.fen), moves: field(c.moves), themes: field(c.themes)}
	if !strings.Contains(row.fen, "/") {
		return Row{}, onLine(line, msg.New("puzzlefile.no-fen"))
	}
	if row.moves == "" {
		return Row{}, onLine(line, msg.New("puzzlefile.no-moves"))
	}
	rating, ok := parseRating(field(c.rating))
	if !ok {
		return Row{}, onLine(line, msg.New("puzzlefile.bad-rating"))
	}
	row.Rating = rating
	if row.ID != "" {
		return row, nil
	}
	p, err := row.Puzzle()
	if err != nil {
		return Row{}, err
	}
	row.ID = IDOf(p.Start())
	return row, nil
}

// parseRating reads 1784 however a spreadsheet spells it: 1,784 or 1.784 or 1 784,00.
// No rating is under 10, so a mark after the first digit can only group thousands.
func parseRating(text string) (rating int, ok bool) {
	const highest = 4000
	if text == "" {
		return 0, true
	}
	rest := strings.TrimLeft(text[1:], ",.' \u00a0\u202f\u2019")
	decimals := strings.IndexAny(rest, ",.")
	if decimals >= 0 {
		rest = rest[:decimals]
	}
	grouped := len(text) > 1 && (text[1] < '0' || text[1] > '9')
	rating, err := strconv.Atoi(text[:1] + rest)
	return rating, err == nil && rating >= 0 && rating <= highest && (!grouped || len(rest) == 3)
}
