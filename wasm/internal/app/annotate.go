package app

import (
	"slices"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/app/movetext"
)

// branch plays move from the position shown, into the tree.
func (a *App) branch(move chess.Move) (*chess.Node, error) {
	before := a.session.outcome
	if err := a.graft(a.session.cursor, []chess.Move{move}); err != nil {
		return nil, err
	}
	s := a.session
	a.announceMove(s.cursor)
	if s.outcome.Over() && !before.Over() {
		a.announceEnd(s.outcome)
	}
	return s.cursor, nil
}

// graft adds a line to the tree, where it is not there already, and shows its end.
func (a *App) graft(node *chess.Node, moves []chess.Move) error {
	for _, move := range moves {
		if node == a.session.end {
			a.divert()
		}
		known := len(node.Children())
		next, err := node.Play(move)
		if err != nil {
			return err
		}
		if len(node.Children()) > known {
			a.session.edited()
		}
		node, a.session.cursor = next, next
	}
	return nil
}

// divert comes before a change to the main line. A game that was played or
// decided stays as it is, and the work goes on under a new name.
func (a *App) divert() {
	s := a.session
	a.CancelReview()
	if s.match != nil || s.outcome.Over() && s.kept && s.end.Outcome() != s.outcome || s.review != nil {
		a.leave()
		// The copy goes to the old game, so that the nodes in hand stay valid.
		a.session = &session{game: s.game, cursor: s.cursor, kept: true}
		s.game, s.review = s.game.Clone(), nil
		s.changed()
		s.cursor, s.unsaved = s.end, false
		if s.inProgress() {
			a.parked = s
		}
	}
	a.session.game.SetOutcome(chess.Outcome{})
	a.session.changed()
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
	name, whole := movetext.Numbered(node), a.session.game.Clone()
	a.remove()
	s := a.session
	remaining := s.pgn()
	a.inform("Deleted from " + name + ".")
	a.Notice.Remedy, a.Notice.remedy = "Undo", func() {
		if a.session == s && a.Mode == Analysis && s.pgn() == remaining {
			saved, ply := s.encodedReview(), s.cursor.Ply()
			a.CancelReview()
			s.game = whole
			s.edited()
			s.cursor = s.at(ply)
			s.decodeReview(saved)
		}
	}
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

// ToggleDrawing switches between moving pieces and drawing on the board.
func (a *App) ToggleDrawing() {
	a.Drawing, a.drawingFrom = !a.Drawing && a.Mode == Analysis, chess.NoSquare
	a.Input.Reset()
}

// CanDraw reports whether arrows and circles can be drawn.
func (a *App) CanDraw() bool { return a.Mode == Analysis || a.Mode == Play }

// ToggleShape draws an arrow or a circle, recolours it, or rubs it out.
func (a *App) ToggleShape(shape chess.Shape) {
	if !a.CanDraw() || shape.From == chess.NoSquare || shape.To == chess.NoSquare {
		return
	}
	node := a.session.cursor
	drawn := slices.Contains(node.Shapes, shape)
	node.Shapes = slices.DeleteFunc(node.Shapes, func(s chess.Shape) bool { return s.From == shape.From && s.To == shape.To })
	text := "Arrow from " + shape.From.String() + " to " + shape.To.String()
	if shape.From == shape.To {
		text = "Circle on " + shape.To.String()
	}
	if drawn {
		text += " removed"
	} else {
		node.Shapes = append(node.Shapes, shape)
	}
	a.session.edited()
	a.Say(text + ".")
}
