package app

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/review"
)

// Verdict is what the review says of the move on the board, or nil.
func (a *App) Verdict() *review.Move {
	if a.Mode != Analysis && a.Mode != Viewer {
		return nil
	}
	return a.VerdictOn(a.session.cursor)
}

// VerdictOn is what the review says of the move that led to node, or nil.
func (a *App) VerdictOn(node *chess.Node) *review.Move {
	if a.session.review == nil {
		return nil
	}
	moves, index := a.session.review.Moves(), node.Ply()-1
	if index < 0 || index >= len(moves) || moves[index].Node != node || !moves[index].Known {
		return nil
	}
	return &moves[index]
}

// ShowBetter puts the better line into the tree, and shows its first move.
func (a *App) ShowBetter() {
	if verdict := a.Verdict(); verdict != nil {
		a.showLine(verdict.Node.Parent(), verdict.BestLine)
	}
}

// ShowRefutation does the same for the line that punishes the move.
func (a *App) ShowRefutation() {
	if verdict := a.Verdict(); verdict != nil {
		a.showLine(verdict.Node, verdict.Refutation)
	}
}

// showLine stops short of the game's end, where it would change the main line.
func (a *App) showLine(from *chess.Node, moves []chess.Move) {
	const longest = 8
	shown := a.session.cursor
	var first *chess.Node
	for _, move := range moves[:min(len(moves), longest)] {
		if from == a.session.end || a.graft(from, move) != nil {
			break
		}
		if from = a.session.cursor; first == nil {
			first = from
		}
	}
	a.session.cursor = shown
	a.GoTo(first)
}

// NextJudged shows side's next move with that judgement, going round at the end.
func (a *App) NextJudged(side chess.Color, judgement review.Judgement) {
	if a.session.review == nil {
		return
	}
	moves := a.session.review.Moves()
	for i := range moves {
		move := moves[(a.session.cursor.Ply()+i)%len(moves)]
		if move.Judgement == judgement && move.Side == side {
			a.GoTo(move.Node)
			return
		}
	}
}
