package repertoire

import (
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/cause"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/study"
	"github.com/tabiya/tabiya/wasm/internal/voice"
)

// Import adds each game of a PGN as a chapter, with all its notes. It changes nothing if it returns an error.
func (e *Editor) Import(side chess.Color, file string) error {
	if len(file) > 2*study.MostBytes { // it may be in UTF-16
		return study.ErrTooLarge
	}
	var games []*chess.Game
	damaged, reader := 0, pgn.NewReader(strings.NewReader(file))
	var firstFault error
	for {
		entry, err := reader.Skim()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return err
		}
		game, report, err := entry.Read(pgn.Options{Salvage: true})
		if err == nil {
			games = append(games, game)
		}
		if report.Omissions != nil {
			err = report.Omissions[0].Err
		}
		if err != nil {
			damaged, firstFault = damaged+1, cmp.Or(firstFault, err)
		}
	}
	if !slices.ContainsFunc(games, func(game *chess.Game) bool { return game.Root().Next() != nil }) {
		return cmp.Or(firstFault, errNoMoves)
	}
	e.addChapters(side, games, func(added int) {
		said := msg.New("repertoire.imported", "count", added)
		if damaged > 0 {
			said = msg.Join(said, msg.New("repertoire.import-damaged", "count", damaged, "cause", cause.Of(firstFault)))
		}
		e.env.Voice.Post(voice.Notice{Text: said, Lasting: damaged > 0})
	})
	return nil
}

var errNoMoves = msg.NewError("repertoire.no-moves")

// addChapters leaves out the games that are there already, and tells done how many were not.
func (e *Editor) addChapters(side chess.Color, games []*chess.Game, done func(added int)) {
	book, known := e.books.For(side), map[string]bool{}
	for _, c := range book.chapters {
		known[c.PGN] = true
	}
	var edits []edit
	taken := book.ids()
	for _, game := range games {
		text := pgn.Format(game)
		if known[text] {
			continue
		}
		known[text] = true
		edits = append(edits, edit{book.home(), idFor(text, taken), func(before string) (string, error) {
			if before != "" && before != text {
				return before, errChangedSince
			}
			return text, nil
		}})
	}
	if len(edits) == 0 {
		done(0)
	}
	e.do(side, edits, func() { done(len(edits)) })
}
