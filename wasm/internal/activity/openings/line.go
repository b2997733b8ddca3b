package openings

import (
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/opening"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// A Line is the moves on the board, from the usual start. It belongs to no game in the library.
type Line struct {
	Game *chess.Game
	// Node is the position shown. The moves after it stay until another is played there.
	Node *chess.Node
}

func newLine(moves []chess.Move) Line {
	game := chess.NewGame(chess.Start())
	l := Line{game, game.Root()}
	for _, move := range moves {
		if l.play(move) != nil {
			break
		}
	}
	return l
}

func (l *Line) play(move chess.Move) error {
	node, err := l.Node.Play(move)
	if err != nil {
		return err
	}
	if before := l.Node.Next(); before != node {
		before.Remove()
	}
	l.Node = node
	return nil
}

func (l *Line) save(d *store.Document) {
	var moves []string
	position := chess.Start()
	for _, node := range l.Game.MainLine() {
		moves = append(moves, position.UCI(node.Move()))
		position.Make(node.Move())
	}
	d.Set("line", strings.Join(moves, " "))
	d.SetInt("line-ahead", len(moves)-l.Node.Ply())
}

func restoreLine(d *store.Document) Line {
	l := newLine(opening.Line{UCI: d.Get("line")}.Moves())
	for range min(d.Int("line-ahead"), l.Node.Ply()) {
		l.Node = l.Node.Parent()
	}
	return l
}
