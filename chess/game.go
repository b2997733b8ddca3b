package chess

import "slices"

// Game is a tree of moves with its tags. Make one with [NewGame]. Many
// goroutines may read a game at once, so long as none changes it.
type Game struct {
	Tags Tags
	root *Node
}

// NewGame returns a game with no moves or tags that begins in the given position.
func NewGame(start Position) *Game {
	return &Game{root: &Node{checkpoint: &start, hash: start.hash}}
}

// Root returns the node of the starting position.
func (g *Game) Root() *Node { return g.root }

// End returns the last node of the main line, which is the root if there are no moves.
func (g *Game) End() *Node {
	n := g.root
	for len(n.children) > 0 {
		n = n.children[0]
	}
	return n
}

// MainLine returns one node for each move of the main line.
func (g *Game) MainLine() []*Node {
	var line []*Node
	for n := g.root.Next(); n != nil; n = n.Next() {
		line = append(line, n)
	}
	return line
}

// Clone returns a copy that can be changed without changing g.
func (g *Game) Clone() *Game {
	root := *g.root
	for todo := []*Node{&root}; len(todo) > 0; {
		n := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		n.NAGs, n.Shapes, n.children = slices.Clone(n.NAGs), slices.Clone(n.Shapes), slices.Clone(n.children)
		n.firstChild[0] = nil
		for i, original := range n.children {
			child := *original
			child.parent, n.children[i] = n, &child
		}
		todo = append(todo, n.children...)
	}
	return &Game{Tags: slices.Clone(g.Tags), root: &root}
}
