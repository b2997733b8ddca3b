package match

import (
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/character"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/session"
)

// Site is the Site tag of the games that were played here.
const Site = "Tabiya"

// tagName is what PGN calls the player of side. It stays English.
func (t Terms) tagName(side chess.Color) string {
	who := character.Find(t.Character)
	switch {
	case t.Seats[side] != Computer:
		return session.Anonymous
	case who != nil:
		return who.Name() + " (computer " + t.Level.String() + ")"
	}
	return "Computer " + t.Level.String()
}

// NameInTag words a name that tagName may have written.
func NameInTag(tag string) msg.Message {
	name, level, isCharacter := strings.Cut(tag, " (computer ")
	if isCharacter {
		return msg.New("player.character", "name", name, "level", strings.TrimSuffix(level, ")"))
	}
	level, isComputer := strings.CutPrefix(tag, "Computer ")
	if isComputer {
		return msg.New("player.computer", "level", level)
	}
	return msg.Text(tag)
}

// Name is what to call the player of side, which is empty for a person.
func (t Terms) Name(side chess.Color) msg.Message {
	who := character.Find(t.Character)
	switch {
	case t.Seats[side] != Computer:
		return msg.Message{}
	case who != nil:
		return who.Title()
	}
	return msg.New("player.computer", "level", t.Level)
}

// Alias implements session.Players.
func (m *Match) Alias(side chess.Color) msg.Message {
	if m.session.Game().Tags.Get(session.NameTag(side)) != m.tagName(side) {
		return msg.Message{} // someone has given it a name of their own
	}
	return m.Name(side)
}

// Speaker is what to call the computer at the start of a sentence.
func (t Terms) Speaker() msg.Message {
	if who := character.Find(t.Character); who != nil {
		return msg.Text(who.Name())
	}
	return msg.New("play.the-computer")
}

// label writes the terms into the game's tags, in place of those before. A game
// that came with names of its own keeps them.
func (m *Match) label(before Terms, today string) {
	tags := &m.session.Game().Tags
	if m.Over() || m.session.End().Ply() > 0 && tags.Get("Site") != Site {
		return
	}
	fill := func(name, value, ours string) {
		if session.Unknown(tags.Get(name)) || tags.Get(name) == ours {
			tags.Set(name, value)
		}
	}
	fill("Event", "Casual game", "")
	fill("Site", Site, "")
	fill("Date", today, "")
	for side := chess.White; side <= chess.Black; side++ {
		fill(session.NameTag(side), m.tagName(side), before.tagName(side))
	}
	if m.Clock != before.Clock {
		tags.Set("TimeControl", m.Clock.Tag())
	}
	m.session.Changed()
}
