// Package puzzleset is a player's own sets of puzzles: reading one from a file,
// and keeping it in the library.
package puzzleset

import (
	"bytes"
	"cmp"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/catalog"
	"github.com/tabiya/tabiya/wasm/internal/cause"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/puzzles"
)

// MaxSize is the most of a file that is kept: about 22,000 of Lichess's rows.
const MaxSize = 4 << 20

// A Set is the puzzles of one file. Each is checked only when it is asked for.
type Set struct {
	// Cut is set if the file went on beyond MaxSize, and Skipped says why for each entry that is no puzzle.
	Cut     bool
	Skipped []error

	text  string
	rows  []puzzles.Row
	games []*catalog.Item
}

var (
	errZstandard  = msg.NewError("puzzleset.zstandard")
	errNoPosition = msg.NewError("puzzleset.no-position")
)

// Read reads a CSV file or a PGN, or the start of one that is longer than MaxSize.
func Read(data []byte) (*Set, error) {
	if isZstandard(data) {
		return nil, errZstandard
	}
	return parse(pgn.Decode(data[:min(len(data), MaxSize)]), len(data) > MaxSize)
}

func parse(text string, cut bool) (*Set, error) {
	s := &Set{Cut: cut, text: text}
	read, boundary := s.readCSV, "\n"
	if isPGN(s.text) {
		read, boundary = s.readPGN, "\n\n["
	}
	if end := strings.LastIndex(s.text, boundary); s.Cut && end > 0 {
		s.text = s.text[:end]
	}
	read()
	if s.Len() == 0 {
		return nil, cmp.Or(append(s.Skipped, errNoPosition)...)
	}
	return s, s.check()
}

// isZstandard also knows the frame that pzstd puts first, as in Lichess's download.
func isZstandard(data []byte) bool {
	return bytes.HasPrefix(data, []byte("\x28\xb5\x2f\xfd")) || bytes.HasPrefix(data, []byte("\x50\x2a\x4d\x18"))
}

func isPGN(text string) bool {
	return strings.Contains(text, "[FEN ") || strings.Contains(text, "[Event ")
}

func (s *Set) readCSV() { s.rows, s.Skipped = puzzles.Read(s.text) }

func (s *Set) readPGN() {
	file := catalog.New([]byte(s.text))
	for file.Reading() {
		err := file.ReadOne()
		if err != nil {
			s.Skipped = append(s.Skipped, err)
			break
		}
	}
	for _, item := range file.Items {
		if item.Tags.Get("FEN") == "" || item.IsPosition() {
			s.Skipped = append(s.Skipped, inGame(item, errNoPosition))
			continue
		}
		s.games = append(s.games, item)
	}
}

func inGame(item *catalog.Item, err error) error {
	return msg.NewError("puzzleset.game", "number", item.Number, "cause", cause.Of(err))
}

// check refuses a set in which none of the first puzzles can be played.
func (s *Set) check() error {
	const tried = 50
	var first error
	for i := range min(s.Len(), tried) {
		_, err := s.Entry(i)
		if err == nil {
			return nil
		}
		first = cmp.Or(first, err)
	}
	return first
}

// Len counts the puzzles.
func (s *Set) Len() int { return len(s.rows) + len(s.games) }

// An Entry is a puzzle as its file has it.
type Entry struct {
	// Game is one of a PGN, whose main line is the solution. It is nil for a row of a CSV file, which is in Puzzle.
	Game   *chess.Game
	Puzzle puzzles.Puzzle
}

// Entry is the puzzle at index.
func (s *Set) Entry(index int) (Entry, error) {
	if s.games == nil {
		p, err := s.rows[index].Puzzle()
		return Entry{Puzzle: p}, err
	}
	game, err := s.games[index].Game()
	switch {
	case err != nil:
		return Entry{}, err
	case game.Root().Next() == nil:
		return Entry{}, inGame(s.games[index], errNoPosition)
	}
	return Entry{Game: game}, nil
}
