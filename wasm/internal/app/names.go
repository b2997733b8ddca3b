package app

import (
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/speech"
)

const (
	// site marks the games that were played here.
	site = "Tabiya"
	// playerName is what PGN calls a person whose name we do not know.
	playerName = "Player"
	// computerName comes before the level.
	computerName = "Computer "
)

// unknown reports whether a tag's value says nothing, as "????.??.??" does.
func unknown(value string) bool { return strings.Trim(value, "?. ") == "" }

func (p Pairing) name(side chess.Color) string {
	if p.Computer[side] {
		return computerName + p.Level.String()
	}
	return playerName
}

// label writes the terms of s's match into its tags, in place of those before.
// A game that came with names of its own keeps them.
func (a *App) label(s *session, before Pairing) {
	pairing, tags := s.match.Pairing, &s.game.Tags
	if s.outcome.Over() || s.end.Ply() > 0 && tags.Get("Site") != site {
		return
	}
	fill := func(name, value string) {
		if unknown(tags.Get(name)) {
			tags.Set(name, value)
		}
	}
	fill("Event", "Casual game")
	fill("Site", site)
	fill("Date", a.page.platform.Today())
	for side := chess.White; side <= chess.Black; side++ {
		if tag := speech.Side(side); unknown(tags.Get(tag)) || tags.Get(tag) == before.name(side) {
			tags.Set(tag, pairing.name(side))
		}
	}
	if pairing.Clock != before.Clock {
		tags.Set("TimeControl", pairing.Clock.Tag())
	}
	s.changed()
}

// lonePlayer finds the side that a person had against the computer.
func lonePlayer(tags chess.Tags) (side chess.Color, found bool) {
	if tags.Get("Black") == playerName {
		side = chess.Black
	}
	return side, tags.Get(speech.Side(side)) == playerName && strings.HasPrefix(tags.Get(speech.Side(side.Other())), computerName)
}

// Name is what to call the player of side, which is empty if nobody knows.
func (a *App) Name(side chess.Color) string {
	tags := a.session.game.Tags
	name := tags.Get(speech.Side(side))
	_, againstComputer := lonePlayer(tags)
	switch {
	case a.Drill != nil:
		return ""
	case a.Playing() && a.Pairing().Computer[side]:
		return a.Pairing().name(side)
	case name == playerName && a.session.match != nil && againstComputer:
		return "You"
	case name == playerName || unknown(name):
		return ""
	}
	if rating := tags.Get(speech.Side(side) + "Elo"); !unknown(rating) {
		return name + " (" + rating + ")"
	}
	return name
}

// Title names a game by its players, or else by its event.
func Title(tags chess.Tags) string {
	white, black, event := tags.Get("White"), tags.Get("Black"), tags.Get("Event")
	switch {
	case white == playerName && black == playerName:
		return "Two players"
	case unknown(white) && unknown(black):
		return pick(unknown(event), "Untitled", event)
	}
	return pick(unknown(white), "White", white) + " – " + pick(unknown(black), "Black", black)
}

// Date is as much of a game's date as is known, as in "2026-12-25".
func Date(tags chess.Tags) string {
	return strings.ReplaceAll(strings.TrimRight(tags.Get("Date"), "?."), ".", "-")
}

// FileName is a name for the game's PGN file, safe on any system.
func (a *App) FileName() string {
	tags := a.session.game.Tags
	words := strings.FieldsFunc(Title(tags)+" "+Date(tags), func(r rune) bool {
		return r < '0' || r == '–' || strings.ContainsRune(`:;<>?\|`, r)
	})
	return pick(len(words) == 0, "game", strings.TrimSuffix(shorten(strings.Join(words, "-")), "…")) + ".pgn"
}
