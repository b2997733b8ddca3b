package session

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/chess"
)

// Holds reports whether node is still part of the game: a click may come a
// frame after its move was removed.
func (s *Session) Holds(node *chess.Node) bool {
	for ; node.Parent() != nil; node = node.Parent() {
		if !slices.Contains(node.Parent().Children(), node) {
			return false
		}
	}
	return node == s.game.Root()
}

// At is a ply of the main line, clamped to its ends.
func (s *Session) At(ply int) *chess.Node {
	node := s.game.Root()
	for node.Ply() < ply && node.Next() != nil {
		node = node.Next()
	}
	return node
}

// Alternative is the next alternative to the move shown, or for -1 the one before.
func (s *Session) Alternative(by int) *chess.Node {
	if s.Cursor.Parent() == nil {
		return s.Cursor
	}
	siblings := s.Cursor.Parent().Children()
	return siblings[(slices.Index(siblings, s.Cursor)+by+len(siblings))%len(siblings)]
}

// Route says how to find the cursor in a copy of the game: its ply, then
// "ply:index" for each move on the way that is not its parent's first, from the last back.
func (s *Session) Route() string {
	words := []string{strconv.Itoa(s.Cursor.Ply())}
	for node := s.Cursor; node.Parent() != nil; node = node.Parent() {
		if index := slices.Index(node.Parent().Children(), node); index > 0 {
			words = append(words, strconv.Itoa(node.Ply())+":"+strconv.Itoa(index))
		}
	}
	return strings.Join(words, " ")
}

// Follow moves the cursor along a route from the root, as far as it leads.
func (s *Session) Follow(route string) {
	numberAfter := func(label string) int {
		_, rest, _ := strings.Cut(" "+route, label)
		digits, _, _ := strings.Cut(rest, " ")
		n, _ := strconv.Atoi(digits)
		return max(n, 0)
	}
	s.Cursor = s.game.Root()
	for ply := range numberAfter(" ") {
		index := numberAfter(" " + strconv.Itoa(ply+1) + ":")
		if index >= len(s.Cursor.Children()) {
			return
		}
		s.Cursor = s.Cursor.Children()[index]
	}
}
