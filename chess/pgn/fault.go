package pgn

import (
	"errors"
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/chess"
)

var (
	// ErrNoChess is for input that holds no game at all.
	ErrNoChess = errors.New("no chess was found: the input has no PGN tags, no position and no moves")
	// ErrLimit is wrapped by every error that comes of passing a limit.
	ErrLimit = errors.New("over the limit")
	// ErrVariant is wrapped by the error for a game that is neither chess nor Chess960.
	ErrVariant = errors.New("unsupported variant")
)

// Fault is an error that needs no details, for a caller who words it itself.
// The reader's other errors are ErrNoChess, ErrVariant, [*AlphabetError],
// [*chess.MoveError] and [*chess.SetupError].
type Fault uint8 //nolint:errname // a code, like syscall.Errno

// The faults of a game, the limits, and the kinds of file that are not text.
const (
	ErrUnclosedComment Fault = iota + 1
	ErrUnclosedVariation
	ErrUnopenedVariation
	ErrEarlyVariation
	ErrNoStart
	ErrWrongTurn
	ErrNotAGlyph

	ErrTooLarge
	ErrTooLong
	ErrTooDeep
	ErrTooMany

	ErrChessBaseFile
	ErrRTFFile
	ErrWordFile
	ErrPDFFile
	ErrArchiveFile
)

var faultSentences = [...]string{
	ErrUnclosedComment:   "this comment is never closed",
	ErrUnclosedVariation: "this variation is never closed",
	ErrUnopenedVariation: "there is no variation to close",
	ErrEarlyVariation:    "a variation must follow the move that it replaces",
	ErrNoStart:           "the moves do not begin at move 1, and no FEN tag says where they do",
	ErrWrongTurn:         "the moves begin with Black's, but in the position White is to move",
	ErrNotAGlyph:         "this is neither a move nor an annotation",
	ErrTooLarge:          "the input is too large: the limit is 50 MB",
	ErrTooLong:           "the line is too long: the limit is 20,000 plies",
	ErrTooDeep:           "the variations are nested too deep: the limit is 200 levels",
	ErrTooMany:           "the game has too many moves: the limit is 2,000,000 with its variations",
	ErrChessBaseFile:     "this is a ChessBase database: in ChessBase, select the games and export them to a text file as PGN",
	ErrRTFFile:           "this is an RTF document: copy the PGN out of it, or save it as plain text",
	ErrWordFile:          "this is a Word or other office document: copy the PGN out of it, or save it as plain text",
	ErrPDFFile:           "this is a PDF document: copy the moves out of it, or get the games as PGN",
	ErrArchiveFile:       "this is an archive: unpack it, and open the PGN inside",
}

func (f Fault) Error() string { return faultSentences[min(f, ErrArchiveFile)] }

// Unwrap returns ErrLimit for a limit, and [chess.ErrMalformedMove] for ErrNotAGlyph.
func (f Fault) Unwrap() error {
	switch {
	case f == ErrNotAGlyph:
		return chess.ErrMalformedMove
	case ErrTooLarge <= f && f <= ErrTooMany:
		return ErrLimit
	}
	return nil
}

// foreignFile names a file that is not text from its first bytes, or returns nil.
func foreignFile(head string) error {
	begins := func(magic string) bool { return strings.HasPrefix(head, magic) }
	const zip = "PK\x03\x04"
	switch {
	case begins("\x00\x00\x2c\x00\x2e"), begins("\x00\x00\x24\x00\x2e"), begins("\x00\x1a\x00\x00"), // .cbh, and its .cbg
		begins("\x08\x00"): // .cbv
		return ErrChessBaseFile
	case begins(`{\rtf`):
		return ErrRTFFile
	case begins("\xd0\xcf\x11\xe0"),
		begins(zip) && (strings.Contains(head, "[Content_Types].xml") || strings.Contains(head, "word/") || strings.Contains(head, "opendocument")):
		return ErrWordFile
	case begins("%PDF-"):
		return ErrPDFFile
	case begins(zip), begins("\x1f\x8b"), begins("7z\xbc\xaf"), begins("Rar!\x1a"), begins("BZh9"), begins("\x28\xb5\x2f\xfd"):
		return ErrArchiveFile
	}
	return nil
}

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
	token := strconv.Quote(e.Token)
	if !strings.Contains(e.Err.Error(), token) {
		where += ", at " + token
	}
	return where + ": " + e.Err.Error()
}

// Unwrap returns the fault, such as an error that is [chess.ErrIllegalMove].
func (e *GameError) Unwrap() error { return e.Err }

// shorten cuts text down to a length that suits an error message.
func shorten(text string) string {
	const most = 40
	count := 0
	for i := range text {
		count++
		if count > most {
			return text[:i] + "…"
		}
	}
	return text
}
