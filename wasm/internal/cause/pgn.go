package cause

import (
	"errors"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/msg"
)

func ofGame(e *pgn.GameError) msg.Message {
	id, why := "cause.game-at", Of(e.Err)
	_, quotesMove := errors.AsType[*chess.MoveError](e.Err)
	switch {
	case errors.Is(e, pgn.ErrVariant):
		id, why = "cause.game", msg.New("cause.variant", "name", quoted(e.Token))
	case quotesMove:
		id = "cause.game"
	}
	return msg.New(id, "game", e.Game, "line", e.Line, "token", quoted(e.Token), "why", why)
}

func ofAlphabets(e *pgn.AlphabetError) (readings msg.Message) {
	for _, r := range e.Readings {
		reading := msg.New("cause.reading", "move", r.SAN, "languages", Languages(r.Alphabets))
		if !readings.Empty() {
			reading = msg.New("cause.but", "first", readings, "second", reading)
		}
		readings = reading
	}
	return msg.New("cause.alphabets", "readings", readings)
}

// Languages names alphabets as alternatives: "German, Dutch or Polish".
func Languages(alphabets []chess.Alphabet) msg.Message {
	var names msg.Series
	for _, a := range alphabets {
		names = append(names, msg.New("cause.language", "name", a.String()))
	}
	last := len(names) - 1
	if last == 0 {
		return names[0]
	}
	return msg.New("cause.or", "first", names[:last], "second", names[last])
}

var faults = [...]string{
	pgn.ErrUnclosedComment:   "unclosed-comment",
	pgn.ErrUnclosedVariation: "unclosed-variation",
	pgn.ErrUnopenedVariation: "unopened-variation",
	pgn.ErrEarlyVariation:    "early-variation",
	pgn.ErrNoStart:           "no-start",
	pgn.ErrWrongTurn:         "wrong-turn",
	pgn.ErrNotAGlyph:         "not-a-glyph",
	pgn.ErrTooLarge:          "too-large",
	pgn.ErrTooLong:           "too-long",
	pgn.ErrTooDeep:           "too-deep",
	pgn.ErrTooMany:           "too-many",
	pgn.ErrChessBaseFile:     "chessbase-file",
	pgn.ErrRTFFile:           "rtf-file",
	pgn.ErrWordFile:          "word-file",
	pgn.ErrPDFFile:           "pdf-file",
	pgn.ErrArchiveFile:       "archive-file",
}
