package drill

import (
	"slices"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/mate"
	"github.com/tabiya/tabiya/wasm/internal/movetext"
)

// Annotated follows the moves made through the author's tree, from its root, for as long as that has them.
func (a *Attempt) Annotated() (nodes []*chess.Node) {
	if a.Key == nil {
		return nil
	}
	nodes = append(nodes, a.Key)
	for _, move := range movetext.Continuation(a.game.Root()) {
		children := nodes[len(nodes)-1].Children()
		i := slices.IndexFunc(children, func(child *chess.Node) bool { return child.Move() == move })
		if i < 0 {
			break
		}
		nodes = append(nodes, children[i])
	}
	return nodes
}

// keyNode is the position shown in the author's tree, or nil.
func (a *Attempt) keyNode() *chess.Node {
	if nodes := a.Annotated(); len(nodes) > a.node.Ply() {
		return nodes[a.node.Ply()]
	}
	return nil
}

func markedGood(node *chess.Node) bool {
	return node != nil && (slices.Contains(node.NAGs, chess.GoodMove) || slices.Contains(node.NAGs, chess.BrilliantMove))
}

// consultKey grades a move that has left the solution.
func (a *Attempt) consultKey() State {
	if variation := a.keyNode(); markedGood(variation) {
		return a.follow(movetext.Continuation(variation))
	}
	end := a.Start
	for _, move := range a.Solution {
		end.Make(move)
	}
	if !end.IsCheckmate() || end.Turn() == a.Start.Turn() {
		return Wrong
	}
	a.proof = mate.Within(a.node.Position(), (len(a.Solution)-a.node.Ply())/2)
	return a.prove()
}

// prove takes the next step towards knowing whether the move made mates as quickly.
func (a *Attempt) prove() State {
	line, done := a.proof.Step()
	if !done {
		return Judging
	}
	a.proof = nil
	if line == nil {
		return Wrong
	}
	return a.follow(line)
}

// follow makes the solution go on from the solver's move with rest.
func (a *Attempt) follow(rest []chess.Move) State {
	a.Solution = append(movetext.Continuation(a.game.Root()), rest...)
	if len(rest) == 0 {
		return Solved
	}
	return Replying
}
