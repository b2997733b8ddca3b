package explorer

import (
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/movetext"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// Moves writes the path, with its numbers.
func Moves(node *chess.Node) string { return strings.Join(movetext.Line(movetext.Path(node)), " ") }

// SavePath adds the path to a snapshot or a wish.
func SavePath(d *store.Document, node *chess.Node) {
	position, moves := movetext.Path(node)
	d.Set("line-start", position.FEN())
	words := make([]string, len(moves))
	for i, move := range moves {
		words[i] = position.UCI(move)
		position.Make(move)
	}
	d.Set("line", strings.Join(words, " "))
}

// RestorePath is a game with the moves that SavePath wrote, or nil if there are none in d.
func RestorePath(d *store.Document) *chess.Game {
	position, err := chess.ParseFEN(d.Get("line-start"))
	if err != nil {
		return nil
	}
	game := chess.NewGame(position)
	node := game.Root()
	for word := range strings.FieldsSeq(d.Get("line")) {
		move, err := position.ParseUCI(word)
		if err != nil || move == chess.NullMove {
			break
		}
		node, _ = node.Play(move) // it was read as legal
		position.Make(move)
	}
	return game
}
