package app

import (
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/movetext"
)

// branch plays move from the position shown, into the tree.
func (a *App) branch(move chess.Move) (*chess.Node, error) {
	before := a.session.outcome
	if err := a.graft(a.session.cursor, move); err != nil {
		return nil, err
	}
	s := a.session
	a.announceMove(s.cursor)
	if s.outcome.Over() && !before.Over() {
		a.announceEnd(s.outcome)
	}
	return s.cursor, nil
}

// graft plays move from node, and shows it. A move that is new joins the tree.
func (a *App) graft(node *chess.Node, move chess.Move) error {
	known := len(node.Children())
	if node == a.session.end && node.Ply() < pgn.MaxPlies {
		a.divert()
	}
	next, err := extend(node, move)
	if err != nil {
		return err
	}
	if a.session.cursor = next; len(node.Children()) > known {
		a.session.edited()
	}
	return nil
}

// divert comes before a change to the main line. A game that was played,
// decided or reviewed stays as it is, and the work goes on as another game.
func (a *App) divert() {
	s := a.session
	a.CancelReview()
	if s.match != nil || s.review != nil || s.kept && s.end.Outcome() != s.outcome {
		a.leave()
		a.park()
		if s.match != nil && s.end.Ply() == 0 {
			s.game.Tags = nil // they name players who never played
		}
		s.match, s.review, s.filing = nil, nil, filing{origin: s.origin, kept: true}
	}
	s.game.SetOutcome(chess.Outcome{})
	s.changed()
}

// PromoteVariation moves the line shown one level towards the main line.
func (a *App) PromoteVariation() {
	fork := a.session.cursor
	for fork.Parent() != nil && fork.Parent().Next() == fork {
		fork = fork.Parent()
	}
	if a.Mode != Analysis || fork.Parent() == nil {
		return
	}
	if fork.Parent().IsMainLine() {
		a.divert()
	}
	fork.Promote()
	a.session.edited()
	a.Say("Variation promoted.")
}

// DeleteFromHere removes the move shown and all that follows it, and offers
// to put them back.
func (a *App) DeleteFromHere() {
	node := a.session.cursor
	if a.Mode != Analysis || node.Parent() == nil {
		return
	}
	s := a.session
	name, whole, place := movetext.Numbered(node), s.game.Clone(), route(node)
	a.remove()
	remaining := s.pgn()
	a.inform("Deleted from " + name + ".")
	a.propose("Undo", func() {
		if a.session == s && a.Mode == Analysis && s.pgn() == remaining {
			saved := s.encodedReview()
			a.CancelReview()
			s.game = whole
			s.edited()
			s.cursor = follow(whole.Root(), place)
			s.decodeReview(saved)
		}
	})
}

func (a *App) remove() {
	node := a.session.cursor
	if node.Parent() == nil {
		return
	}
	if node.IsMainLine() {
		a.divert()
	}
	a.session.cursor = node.Parent()
	node.Remove()
	a.session.edited()
	a.Input.Reset()
}

// SetComment replaces the comment on the move shown.
func (a *App) SetComment(text string) {
	if a.Mode == Analysis {
		a.session.cursor.Comment = strings.TrimSpace(text)
		a.session.edited()
	}
	a.CloseDialog()
}
