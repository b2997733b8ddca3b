package sites

import (
	"bytes"
	"slices"

	"github.com/tabiya/tabiya/chess/pgn"
)

// A splitter finds the whole games in PGN that arrives in parts.
type splitter struct {
	// rest follows the last whole game, and its lines up to scanned hold no result.
	rest    []byte
	scanned int
}

// add returns the games that data completes.
func (s *splitter) add(data []byte) []pgn.Entry {
	s.rest = append(s.rest, data...)
	whole := 0
	for line := range bytes.Lines(s.rest[s.scanned:]) {
		if line[len(line)-1] != '\n' {
			break
		}
		s.scanned += len(line)
		if endsGame(line) {
			whole = s.scanned
		}
	}
	games := s.rest[:whole]
	s.rest, s.scanned = s.rest[whole:], s.scanned-whole
	return entriesIn(games)
}

// unfinished is what has not made a whole game.
func (s *splitter) unfinished() []byte { return bytes.TrimSpace(s.rest) }

func endsGame(line []byte) bool {
	line = bytes.TrimSpace(line)
	last := line[bytes.LastIndexByte(line, ' ')+1:]
	return slices.Contains([]string{"1-0", "0-1", "1/2-1/2", "*"}, string(last))
}

func entriesIn(text []byte) (entries []pgn.Entry) {
	if len(text) == 0 {
		return nil
	}
	for reader := pgn.NewReader(bytes.NewReader(text)); ; {
		entry, err := reader.Skim()
		if err != nil {
			return entries
		}
		entries = append(entries, entry)
	}
}
