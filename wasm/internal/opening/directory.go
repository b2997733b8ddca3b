package opening

import (
	"slices"
	"strings"

	"github.com/tabiya/tabiya/chess"
)

// DirectoryFile is the name under which the bundle has the directory.
const DirectoryFile = "explorer/openings.tsv"

// A Line is a named opening, with the moves that define it.
type Line struct {
	ECO, Name string
	// UCI has the moves, parted by spaces.
	UCI string
}

// Moves reads them, from the usual start.
func (l Line) Moves() (moves []chess.Move) {
	position := chess.Start()
	for text := range strings.FieldsSeq(l.UCI) {
		move, err := position.ParseUCI(text)
		if err != nil {
			break
		}
		moves = append(moves, move)
		position.Make(move)
	}
	return moves
}

// A Directory finds openings by name or by code.
type Directory struct {
	lines []Line
	words []string // of each line, folded
}

// EncodeDirectory writes a row of tab-separated text for each line. Searches keep their order.
func EncodeDirectory(lines []Line) (data []byte) {
	for _, l := range lines {
		data = append(data, l.ECO+"\t"+l.Name+"\t"+l.UCI+"\n"...)
	}
	return data
}

// ParseDirectory reads what EncodeDirectory wrote.
func ParseDirectory(data []byte) (*Directory, error) {
	d := &Directory{}
	for row := range strings.Lines(string(data)) {
		fields := strings.Split(strings.TrimSuffix(row, "\n"), "\t")
		if len(fields) != 3 || len(fields[0]) != ecoSize {
			return nil, errDamaged
		}
		d.lines, d.words = append(d.lines, Line{fields[0], fields[1], fields[2]}), append(d.words, fold(fields[0]+" "+fields[1]))
	}
	return d, nil
}

// plain lets "Grunfeld defence" find the Grünfeld Defense, and "kings indian" the King's Indian.
var plain = []string{
	"'", "", "’", "", "-", " ", ":", " ", ",", " ", ".", " ", "defence", "defense", "centre", "center",
	"á", "a", "ä", "a", "ć", "c", "č", "c", "é", "e", "í", "i", "ó", "o", "ö", "o", "ø", "o", "ü", "u",
}

// fold puts a space before every word, so that a match can be held to the start of one.
func fold(text string) string {
	text = " " + strings.ToLower(text)
	for i := 0; i < len(plain); i += 2 {
		text = strings.ReplaceAll(text, plain[i], plain[i+1])
	}
	return text
}

// Search lists the openings in whose code or name each word of the query starts a word.
// Those whose names begin with the query come first.
func (d *Directory) Search(query string) []Line {
	wanted := strings.Fields(fold(query))
	for i := range wanted {
		wanted[i] = " " + wanted[i]
	}
	beginning := strings.Join(wanted, "")
	var first, rest []Line
	for i, words := range d.words {
		switch {
		case strings.HasPrefix(words[len(" ")+ecoSize:], beginning):
			first = append(first, d.lines[i])
		case !slices.ContainsFunc(wanted, func(word string) bool { return !strings.Contains(words, word) }):
			rest = append(rest, d.lines[i])
		}
	}
	return append(first, rest...)
}
