// Package pgn reads and writes chess games in Portable Game Notation.
//
// It reads generously, since real files are seldom standard, but never guesses:
// a game that cannot be read for certain is reported as a [GameError], and the
// games after it still open. It writes the standard's export format.
package pgn

import (
	"errors"
	"strconv"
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

var (
	// ErrNoChess is for input that holds no game at all.
	ErrNoChess = errors.New("no chess was found: the input has no PGN tags and no moves")
	// ErrLimit is wrapped by every error that comes of passing a limit.
	ErrLimit = errors.New("over the limit")
	// ErrVariant is wrapped by the error for a game that is neither chess nor Chess960.
	ErrVariant = errors.New("unsupported variant")

	errTooLarge = &detailedError{ErrLimit, "the input is too large: the limit is 50 MB"}
	errTooLong  = &detailedError{ErrLimit, "the line is too long: the limit is 20,000 plies"}
	errTooDeep  = &detailedError{ErrLimit, "the variations are nested too deep: the limit is 200 levels"}
	errTooMany  = &detailedError{ErrLimit, "the game has too many moves: the limit is 2,000,000 with its variations"}
)

// detailedError is one of the exported errors, with a message for the case at hand.
type detailedError struct {
	kind    error
	message string
}

func (e *detailedError) Error() string { return e.message }
func (e *detailedError) Unwrap() error { return e.kind }

// GameError says where one game of an input is damaged.
type GameError struct {
	Game  int    // the game's number, from 1
	Line  int    // the line of the input, from 1
	Token string // the text at fault, cut short if it is long
	Err   error
}

// Error names the game, the line, the token and the fault.
func (e *GameError) Error() string {
	where := "game " + strconv.Itoa(e.Game) + ", line " + strconv.Itoa(e.Line)
	if token := strconv.Quote(e.Token); !strings.Contains(e.Err.Error(), token) {
		where += ", at " + token
	}
	return where + ": " + e.Err.Error()
}

// Unwrap returns the fault, such as an error that is [chess.ErrIllegalMove].
func (e *GameError) Unwrap() error { return e.Err }

// Parse reads the first game of text. Its errors are those of [Reader.Read],
// and never io.EOF.
func Parse(text string) (*chess.Game, error) {
	return NewReader(strings.NewReader(text)).Read()
}

// shorten cuts text down to a length that suits an error message.
func shorten(text string) string {
	const most = 40
	count := 0
	for i := range text {
		if count++; count > most {
			return text[:i] + "…"
		}
	}
	return text
}
