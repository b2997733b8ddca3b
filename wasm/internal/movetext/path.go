package movetext

import (
	"slices"

	"github.com/tabiya/tabiya/chess"
)

// Game is a game whose main line is moves, as far as they are legal.
func Game(start chess.Position, moves []chess.Move) *chess.Game {
	game := chess.NewGame(start)
	node := game.Root()
	for _, move := range moves {
		next, err := node.Play(move)
		if err != nil {
			break
		}
		node = next
	}
	return game
}

// Path is the start of node's game, and the moves that lead from there to node.
func Path(node *chess.Node) (start chess.Position, moves []chess.Move) {
	for ; node.Parent() != nil; node = node.Parent() {
		moves = append(moves, node.Move())
	}
	slices.Reverse(moves)
	return node.Position(), moves
}

// Continuation is the main line from node on.
func Continuation(node *chess.Node) (moves []chess.Move) {
	for node = node.Next(); node != nil; node = node.Next() {
		moves = append(moves, node.Move())
	}
	return moves
}
