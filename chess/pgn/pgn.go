// Package pgn reads and writes chess games in Portable Game Notation.
//
// It reads generously, since real files are seldom standard, but never guesses:
// a game that cannot be read for certain is reported as a [GameError], and the
// games after it still open. [Entry.Read] gives the legal part of such a game.
// It writes the standard's export format.
package pgn

import (
	"strings"

	"github.com/tabiya/tabiya/chess"
)

// The limits on input. Within them, reading takes linear time and memory.
const (
	MaxInput = 50 << 20  // bytes in an input; see [Reader.Limit]
	MaxPlies = 20_000    // plies from the start of a game to the end of any line
	MaxDepth = 200       // variations inside one another
	MaxNodes = 2_000_000 // moves in one game, counting all its variations
)

// Parse reads the first game of text. Its errors are those of [Reader.Read],
// and never io.EOF.
func Parse(text string) (*chess.Game, error) {
	return NewReader(strings.NewReader(text)).Read()
}
