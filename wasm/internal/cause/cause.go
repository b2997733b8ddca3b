// Package cause turns the errors of packages chess and pgn into messages, so
// that a person reads them in the page's language.
package cause

import (
	"errors"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/msg"
)

// Of returns err as a clause. An error that it does not know stays in English,
// and nil gives the empty message.
func Of(err error) msg.Message {
	// The outermost error that is known speaks for those inside it.
	for inner := err; inner != nil; inner = errors.Unwrap(inner) {
		switch e := inner.(type) { //nolint:errorlint // the loop unwraps
		case *msg.Error:
			return e.Message
		case *chess.MoveError:
			return ofMove(e)
		case *chess.SetupError:
			return ofSetup(e)
		case *pgn.GameError:
			return ofGame(e)
		case *pgn.AlphabetError:
			return ofAlphabets(e)
		case pgn.Fault:
			return msg.New("cause.pgn." + faults[e])
		}
	}
	switch {
	case err == nil:
		return msg.Message{}
	case errors.Is(err, pgn.ErrNoChess):
		return msg.New("cause.no-chess")
	}
	return msg.Text(err.Error())
}

// quoted returns someone's text in quotation marks, cut short if it is long.
func quoted(text string) msg.Message {
	const most = 40
	count := 0
	for i := range text {
		count++
		if count > most {
			text = text[:i] + "…"
			break
		}
	}
	return msg.New("cause.quoted", "text", text)
}

// either lists alternatives: "a or b or c".
func either(choices []string) (list msg.Message) {
	for _, choice := range choices {
		if list.Empty() {
			list = msg.Moves(choice)
		} else {
			list = msg.New("cause.or", "first", list, "second", msg.SAN(choice))
		}
	}
	return list
}
