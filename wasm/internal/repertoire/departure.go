package repertoire

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/movetext"
	"github.com/tabiya/tabiya/wasm/internal/msg"
)

// A Departure is the move with which a game left a repertoire.
type Departure struct {
	// Node is the game's move, from Place. Both are nil if the game never left.
	Node  *chess.Node
	Place *Place
	// Forgotten is set if it was the player's move, and the repertoire has another.
	Forgotten bool
}

// Departure finds the last, since a game that transposes back in has not left.
// It reports false if the repertoire has nothing to do with the game.
func (b *Book) Departure(game *chess.Game) (d Departure, met bool) {
	for _, node := range game.MainLine() {
		place := b.At(node.Parent())
		if place == nil {
			continue
		}
		d, met = Departure{}, true
		if before := node.Parent().Position(); b.At(node) == nil {
			d = Departure{node, place, before.Turn() == b.Side && len(place.Moves) > 0}
		}
	}
	return d, met && len(b.Answered) > 0
}

// Words says where the game left, and who left.
func (d Departure) Words() msg.Message {
	switch {
	case d.Node == nil:
		return msg.New("repertoire.never-left")
	case d.Forgotten:
		return msg.New("repertoire.you-left", "move", movetext.Numbered(d.Node), "answer", movetext.Numbered(d.Place.Moves[0]))
	case len(d.Place.Moves) == 0:
		return msg.New("repertoire.ran-out", "move", movetext.Numbered(d.Node))
	}
	return msg.New("repertoire.they-left", "move", movetext.Numbered(d.Node))
}
