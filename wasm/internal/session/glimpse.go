package session

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/movetext"
)

// A glimpse is a position from outside the game, shown while the cursor stays where it is.
type glimpse struct{ node, cursor *chess.Node }

// Glimpse shows a node of another game in the cursor's place, until the cursor
// moves. Nil goes back to the cursor. A glimpse is never saved.
func (s *Session) Glimpse(node *chess.Node) { s.glimpse = glimpse{node, s.Cursor} }

// Glimpsing reports whether a glimpse is shown.
func (s *Session) Glimpsing() bool { return s.glimpse.node != nil && s.glimpse.cursor == s.Cursor }

// Shown is the glimpse, or else the cursor.
func (s *Session) Shown() *chess.Node {
	if s.Glimpsing() {
		return s.glimpse.node
	}
	return s.Cursor
}

// Previous is one step back from the position shown: from a glimpse, that is the cursor.
func (s *Session) Previous() *chess.Node {
	if s.Glimpsing() {
		return s.Cursor
	}
	return s.Cursor.Parent()
}

// GlimpsePly counts the plies from the game's start to the glimpse, which has a root of its own.
func (s *Session) GlimpsePly() int {
	return movetext.Ply(s.Shown()) - movetext.Ply(s.game.Root())
}
