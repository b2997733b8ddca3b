package chess

import (
	"slices"
	"time"
)

// checkpointGap is the number of plies between nodes that store their position.
// The others replay a few moves to find theirs, which halves a tree's memory.
const checkpointGap = 4

// Node is a move in a game's tree, with the position that it reaches and its
// annotations. The root has no move, and its Comment introduces the game.
type Node struct {
	Comment   string // stands after the move
	Intro     string // stands before the move, as a rule at the head of a variation
	Afterword string // stands after the variations on this move, where no move follows for it to introduce
	Commands  string // embedded commands that have no field here, such as "[%emt 0:00:07]"
	NAGs      []NAG
	Shapes    []Shape

	parent     *Node
	children   []*Node
	firstChild [1]*Node  // backs children until there is a second, which saves an allocation
	checkpoint *Position // never changed, so clones share it
	eval       *Eval     // likewise
	hash       uint64
	clock      time.Duration
	ply        int32
	move       Move
	hasClock   bool
}

// Move returns the move that leads here, or NoMove at the root.
func (n *Node) Move() Move { return n.move }

// SAN returns the move in Standard Algebraic Notation, or "" at the root.
func (n *Node) SAN() string {
	if n.parent == nil {
		return ""
	}
	before := n.parent.Position()
	return before.SAN(n.move)
}

// Position returns the position after the move. It takes constant time.
func (n *Node) Position() Position {
	var since [checkpointGap]Move
	count := 0
	for ; n.checkpoint == nil; n = n.parent {
		since[count] = n.move
		count++
	}
	p := *n.checkpoint
	for _, m := range slices.Backward(since[:count]) {
		p.Make(m)
	}
	return p
}

// Ply returns the number of moves between the root and this node.
func (n *Node) Ply() int { return int(n.ply) }

// Parent returns the node before this one, or nil at the root.
func (n *Node) Parent() *Node { return n.parent }

// Children returns the moves played from here: the line's own continuation, and
// then its variations. The slice belongs to the node; do not change it.
func (n *Node) Children() []*Node { return slices.Clip(n.children) }

// Next returns the line's own continuation, or nil at its end.
func (n *Node) Next() *Node {
	if len(n.children) == 0 {
		return nil
	}
	return n.children[0]
}

// IsMainLine reports whether the node lies on the game's main line. It walks to the root.
func (n *Node) IsMainLine() bool { return n.branchPoint() == nil }

// branchPoint returns the first move of the variation that holds n, or nil on the main line.
func (n *Node) branchPoint() *Node {
	for ; n.parent != nil; n = n.parent {
		if n.parent.Next() != n {
			return n
		}
	}
	return nil
}

// Play returns the child that m leads to, and adds it after the others if it is
// new. The move must be legal, or NullMove when not in check; any other gives
// ErrIllegalMove.
func (n *Node) Play(m Move) (*Node, error) {
	for _, child := range n.children {
		if child.move == m {
			return child, nil
		}
	}
	return n.Add(m)
}

// Add is like [Node.Play], but always makes a new child. Annotators do start a
// variation with the move that was played, to show another way on from it.
func (n *Node) Add(m Move) (*Node, error) {
	p := n.Position()
	if !p.IsLegal(m) && (m != NullMove || p.InCheck()) {
		return nil, p.refuseMove(m.String(), WrongPosition, m)
	}
	if n.children == nil {
		n.children = n.firstChild[:0]
	}
	child := n.successor(&p, m)
	n.children = append(n.children, child)
	return child, nil
}

// successor makes m in p, the node's position, and returns a child that is not yet listed.
func (n *Node) successor(p *Position, m Move) *Node {
	p.Make(m)
	child := &Node{parent: n, move: m, ply: n.ply + 1, hash: p.hash}
	if child.ply%checkpointGap == 0 {
		child.checkpoint = new(*p)
	}
	return child
}

// Promote lifts the variation that holds this node by one level: it becomes the
// continuation of the line that it branched from. On the main line it does nothing.
func (n *Node) Promote() {
	head := n.branchPoint()
	if head != nil {
		head.moveToFront()
	}
}

// MakeMainLine promotes this node's line until it is the main line.
func (n *Node) MakeMainLine() {
	for ; n.parent != nil; n = n.parent {
		n.moveToFront()
	}
}

func (n *Node) moveToFront() {
	siblings := n.parent.children
	i := slices.Index(siblings, n)
	if i > 0 {
		copy(siblings[1:], siblings[:i])
		siblings[0] = n
	}
}

// Remove takes this move and all that follows it out of the tree. The node still
// knows its parent and position. The root cannot be removed.
func (n *Node) Remove() {
	if n.parent == nil {
		return
	}
	// A new slice, so that a caller can remove nodes while ranging over Children.
	siblings := n.parent.children
	i := slices.Index(siblings, n)
	if i >= 0 {
		n.parent.children = slices.Concat(siblings[:i], siblings[i+1:])
	}
}
