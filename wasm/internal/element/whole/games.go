//go:build js && wasm

package whole

import (
	"cmp"
	"syscall/js"

	"github.com/tabiya/tabiya/wasm/internal/archive"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/shell"
)

func gamesMethod(s *shell.Shell, _ js.Value, settle func(any, error)) {
	archive.Of(&s.Env).Library.List(library.Game, func(entries []library.Entry, err error) {
		games := make([]any, 0, len(entries))
		for _, entry := range library.InOrderOfPlay(entries) {
			if entry.Summary != "" {
				games = append(games, gameObject(entry))
			}
		}
		settle(games, unlessAny(len(entries), err))
	})
}

// gameObject spells what is not known as PGN does.
func gameObject(entry library.Entry) any {
	game := library.ParseSummary(entry.Summary)
	return map[string]any{
		"id": entry.ID, "white": cmp.Or(game.White, "?"), "black": cmp.Or(game.Black, "?"),
		"result": game.Result, "date": cmp.Or(game.Date, "????.??.??"), "plies": game.Plies,
	}
}

func exportGamesMethod(s *shell.Shell, _ js.Value, settle func(any, error)) {
	archive.Of(&s.Env).Library.LoadAll(library.Game, func(records []library.Record, err error) {
		settle(library.PGN(records), unlessAny(len(records), err))
	})
}

// unlessAny lets the host page rescue the games that a blocked database has left in memory.
func unlessAny(games int, err error) error {
	if games > 0 {
		return nil
	}
	return err
}
