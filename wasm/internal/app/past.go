package app

import (
	"slices"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/speech"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// PastGame is a line in the list of saved games.
type PastGame struct {
	Title, Date, Result string
	// Problem says why the game cannot be opened, if it cannot.
	Problem string

	id     string
	record *store.Document
	err    error
}

// PastGames is the list as it was when its dialog opened, newest first.
func (a *App) PastGames() []PastGame { return a.saves.past }

func (a *App) readPastGames() []PastGame {
	var games []PastGame
	for _, key := range a.saves.lasting.Keys(gamePrefix) {
		d, err := a.saves.lasting.Load(key)
		if d == nil {
			d = &store.Document{}
		}
		games = append(games, PastGame{id: key[len(gamePrefix):], record: d, err: err})
	}
	return games
}

func (a *App) listPastGames() {
	a.save()
	a.saves.past = a.readPastGames()
	slices.SortFunc(a.saves.past, func(x, y PastGame) int { return y.record.Int("saved") - x.record.Int("saved") })
	for i := range a.saves.past {
		a.saves.past[i].describe()
	}
}

func (g *PastGame) describe() {
	if g.err != nil {
		g.Title, g.Problem = "Unreadable game", speech.Sentence(g.err.Error())
		return
	}
	entry, _ := pgn.NewReader(strings.NewReader(g.record.Body)).Skim()
	g.Title, g.Date, g.Result = Title(entry.Tags), Date(entry.Tags), entry.Tags.Get("Result")
	if g.Date == "" {
		g.Date = strings.ReplaceAll(g.record.Get("date"), ".", "-")
	}
	_, played := readPairing(g.record)
	person, alone := lonePlayer(entry.Tags)
	if played && alone {
		g.Title = entry.Tags.Get(speech.Side(person.Other())) + ", you had " + speech.Side(person)
	}
	switch {
	case g.Result == "*":
		g.Result = pick(played, "In progress", "Analysis")
	case g.Result == chess.Draw.String():
		g.Result = "Draw"
	case played && alone:
		g.Result = pick(g.Result == chess.Win(person).String(), "Won", "Lost")
	}
}

func (a *App) readPastGame(id string) (*session, error) {
	d, err := a.saves.lasting.Load(gamePrefix + id)
	if err != nil {
		return nil, err
	}
	if d == nil {
		return nil, failure("it has been deleted")
	}
	s, err := readRecord(d)
	if err == nil {
		s.id, s.seen, s.kept = id, fingerprint(d), true
	}
	return s, err
}

// Reopen puts a past game on the board: to go on with it, or to look at it.
func (a *App) Reopen(game PastGame) (opened bool) {
	a.leave()
	s, err := a.readPastGame(game.id)
	if err != nil {
		a.Refuse(failure("that game cannot be opened: " + err.Error()))
		return false
	}
	mode := Analysis
	if s.inProgress() {
		mode = Play
	}
	a.open(s, mode)
	a.faceThePerson()
	a.Say("Opened. " + a.Status())
	return true
}

// ReviewPast reopens a past game and reviews it.
func (a *App) ReviewPast(game PastGame) {
	if a.Reopen(game) {
		a.StartReview()
	}
}

// DeletePast removes a past game. If it is on the board it stays there, and is
// saved anew should it change.
func (a *App) DeletePast(game PastGame) {
	a.forget(game.id)
	a.listPastGames()
	a.Say("Game deleted.")
}

func (a *App) forget(id string) {
	if id == "" {
		return
	}
	a.saves.lasting.Delete(gamePrefix + id)
	a.unpark(id)
	if s := a.session; s.id == id {
		s.filing, s.unsaved = filing{origin: s.origin}, true
	}
}

// ExportPast is every readable past game as one PGN, oldest first.
func (a *App) ExportPast() string {
	var games []string
	for _, game := range slices.Backward(a.saves.past) {
		if game.err == nil {
			games = append(games, strings.TrimSpace(game.record.Body)+"\n")
		}
	}
	return strings.Join(games, "\n")
}
