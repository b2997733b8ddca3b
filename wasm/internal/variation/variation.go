// Package variation changes the tree of the open game outside play. A game that
// was played, decided or reviewed keeps its main line: work that would change
// it goes on as another game.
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
	node, err := Graft(env, s.Cursor, move)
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

// Graft returns the node that move leads to from node. A move that is new joins the tree.
func Graft(env *activity.Env, node *chess.Node, move chess.Move) (*chess.Node, error) {
	s, known := env.Session(), len(node.Children())
	if node == s.End() && node.Ply() < pgn.MaxPlies {
		divert(env)
	}
	next, err := session.Extend(node, move)
	if len(node.Children()) > known {
		s.Edited()
	}
	return next, err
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
		divert(env)
	}
	fork.Promote()
	env.Session().Edited()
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
		divert(env)
	}
	s.Cursor = node.Parent()
	node.Remove()
	s.Edited()
}

// divert comes before a change to the main line.
func divert(env *activity.Env) {
	s := env.Session()
	if len(s.Parts()) > 0 || s.Kept && s.End().Outcome() != s.Outcome() {
		env.SetAside()
		if s.Played() && s.End().Ply() == 0 {
			s.Game().Tags = nil // they name players who never played
		}
		s.Fork()
	}
	s.Game().SetOutcome(chess.Outcome{})
	s.Changed()
}
