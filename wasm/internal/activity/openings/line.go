package openings

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/explorer"
	"github.com/tabiya/tabiya/wasm/internal/movetext"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// A Line is the moves on the board. It belongs to no game in the library.
type Line struct {
	Game *chess.Game
	// Node is the position shown. The moves after it stay until another is played there.
	Node *chess.Node
}

// lineOf shows the end of a game that has no variations.
func lineOf(game *chess.Game) Line { return Line{game, game.End()} }

// lineTo copies the moves that lead to a node of any game.
func lineTo(node *chess.Node) Line { return lineOf(movetext.Game(movetext.Path(node))) }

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
	end := l.Game.End()
	explorer.SavePath(d, end)
	d.SetInt("line-ahead", end.Ply()-l.Node.Ply())
}

// restore undoes save, if d has a line.
func (l *Line) restore(d *store.Document) {
	game := explorer.RestorePath(d)
	if game == nil {
		return
	}
	*l = lineOf(game)
	for range min(d.Int("line-ahead"), l.Node.Ply()) {
		l.Node = l.Node.Parent()
	}
}
