package scenario

import (
	"strings"

	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/activity/games"
	"github.com/tabiya/tabiya/wasm/internal/archive"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/shelf"
)

// How tests look into the library.

// settle lets the database answer, and other tabs' news arrive, in each of the tabs.
func settle(tabs ...*element) {
	for range 3 {
		for _, e := range tabs {
			e.wait(0)
		}
	}
}

// myGames goes to the page.
func (e *element) myGames() *games.Games {
	e.t.Helper()
	e.menu("games.place")
	settle(e)
	return e.Activity().(*games.Games)
}

func (e *element) reopen(index int) {
	e.t.Helper()
	e.myGames()
	e.clickItem("open-saved", index)
	settle(e)
}

// pastGame is a row of My games, in words.
type pastGame struct{ Title, Date, Result string }

// past lists the rows without leaving the board.
func (e *element) past() (rows []pastGame) {
	list := shelf.New(word)
	archive.Of(&e.Env).Library.List(library.Game, func(entries []library.Entry, _ error) { list.Fill(entries, nil) })
	settle(e)
	for i := range list.Shown() {
		row := list.Row(i)
		rows = append(rows, pastGame{word(row.Title()), word(session.Date(row.Date)), word(shelf.StandingName(row.Standing()))})
	}
	return rows
}

func (e *element) records() (records []library.Record) {
	archive.Of(&e.Env).Library.LoadAll(library.Game, func(all []library.Record, _ error) { records = all })
	settle(e)
	return records
}

// savedMoves is the moves of each readable game, oldest first.
func (e *element) savedMoves() []string { return mainLines(library.PGN(e.records())) }

func mainLines(text string) (lines []string) {
	for reader := pgn.NewReader(strings.NewReader(text)); ; {
		game, err := reader.Read()
		if err != nil {
			return lines
		}
		lines = append(lines, mainLine(game))
	}
}
