// Package variation changes the tree of the open game outside play. A result, a
// review and a match belong to one main line: they are set aside when that
// changes, and come back when it does.
package variation

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/session"
)

// Play plays move from the position shown, into the tree, and tells everyone of it.
func Play(env *activity.Env, move chess.Move) (*chess.Node, error) {
	s := env.Session()
	wasOver := s.Outcome().Over()
	node, err := graft(env, s.Cursor, move)
	if err != nil {
		return nil, err
	}
	s.Cursor = node
	env.Voice.Moved(node)
	if s.Outcome().Over() && !wasOver {
		env.Voice.Ended(s.Outcome())
	}
	return node, nil
}

// graft returns the node that move leads to from node. A move that is new joins
// the tree: as a variation, if it goes past the end of a decided or reviewed game.
func graft(env *activity.Env, node *chess.Node, move chess.Move) (*chess.Node, error) {
	s := env.Session()
	if node == s.End() && node.Ply() < pgn.MaxPlies {
		_, reviewed := session.Find[session.Critic](s)
		if node.Parent() != nil && (s.Outcome().Over() || reviewed) {
			node = repeat(node)
		} else if !s.Outcome().Over() || s.Played() { // a position with a result is a problem to solve
			depart(env)
		}
	}
	known := len(node.Children())
	next, err := session.Extend(node, move)
	if len(node.Children()) > known {
		s.Edited()
		rejoin(env)
	}
	return next, err
}

// repeat is a variation that starts with the game's last move, which is how PGN
// writes what might have followed it.
func repeat(last *chess.Node) *chess.Node {
	again := twin(last)
	if again == nil {
		again, _ = last.Parent().Add(last.Move()) // it was legal the first time
	}
	return again
}

// twin is another node for the same move from the same position, or nil.
func twin(node *chess.Node) *chess.Node {
	for _, sibling := range node.Parent().Children() {
		if sibling != node && sibling.Move() == node.Move() {
			return sibling
		}
	}
	return nil
}

// Promote moves the line shown one level towards the main line, if it is not there.
func Promote(env *activity.Env) (promoted bool) {
	fork := env.Session().Cursor
	for fork.Parent() != nil && fork.Parent().Next() == fork {
		fork = fork.Parent()
	}
	if fork.Parent() == nil {
		return false
	}
	if fork.Parent().IsMainLine() {
		depart(env)
	}
	fork.Promote()
	env.Session().Edited()
	rejoin(env)
	return true
}

// Remove takes out the move shown and all that follows it.
func Remove(env *activity.Env) {
	s := env.Session()
	node := s.Cursor
	if node.Parent() == nil {
		return
	}
	if node.IsMainLine() {
		depart(env)
	}
	before := node.Parent()
	node.Remove()
	s.Cursor = before
	if isBareLeaf(before) && twin(before) != nil { // it only led to what has gone
		s.Cursor = twin(before)
		before.Remove()
	}
	s.Edited()
	rejoin(env)
}

func isBareLeaf(node *chess.Node) bool {
	annotated := node.Comment+node.Intro+node.Afterword != "" || len(node.NAGs)+len(node.Shapes) > 0
	return node.Parent() != nil && node.Next() == nil && !annotated
}

// Restore puts another state of the open game in its place, and shows the move at the end of route.
func Restore(env *activity.Env, game *chess.Game, route string) {
	s := env.Session()
	if lineOf(game) != lineOf(s.Game()) {
		depart(env)
	}
	s.Replace(game, route)
	rejoin(env)
}
