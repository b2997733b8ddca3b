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

// terminations holds the Termination tag for each ending that the board may not
// show. Keeping a declared outcome in the tags lets it survive in PGN.
var terminations = [...]string{
	ThreefoldRepetition: "threefold repetition",
	FiftyMoves:          "fifty moves",
	Resignation:         "resignation",
	Agreement:           "agreement",
	Timeout:             "time forfeit",
}

// Outcome returns how the main line ends. An automatic ending on the board comes
// first, then what [Game.SetOutcome] declared. Failing those, the Result tag
// counts, as a claim if it is a draw that could be claimed, or else as Recorded.
func (g *Game) Outcome() Outcome {
	end := g.End()
	onBoard := end.Outcome()
	if onBoard.Over() {
		return onBoard
	}
	for result := WhiteWins; result <= Draw; result++ {
		if g.Tags.Get("Result") != result.String() {
			continue
		}
		reason := g.declaredReason()
		if reason != Recorded {
			return Outcome{result, reason}
		}
		claim := end.Claim()
		if claim.Result == result {
			return claim
		}
		return Outcome{result, Recorded}
	}
	return Outcome{}
}

func (g *Game) declaredReason() Reason {
	i := slices.Index(terminations[:], g.Tags.Get("Termination"))
	if i > 0 {
		return Reason(i)
	}
	return Recorded
}

// SetOutcome declares how the game ended, in its Result and Termination tags.
// The zero Outcome opens the game again.
func (g *Game) SetOutcome(o Outcome) {
	g.Tags.Set("Result", o.Result.String())
	switch {
	case o.Over() && int(o.Reason) < len(terminations) && terminations[o.Reason] != "":
		g.Tags.Set("Termination", terminations[o.Reason])
	case o.Reason != Recorded || g.declaredReason() != Recorded:
		g.Tags.Delete("Termination")
	}
}
