package app

import (
	"math"
	"slices"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/review/wording"
	"github.com/tabiya/tabiya/wasm/internal/speech"
)

// GoTo shows a position of the open game.
func (a *App) GoTo(node *chess.Node) {
	if node == nil || node == a.session.cursor || a.Editor != nil || a.Drill != nil || !a.session.holds(node) {
		return
	}
	a.session.cursor, a.Entry.Refusal = node, ""
	a.Input.Reset()
	text := speech.Move(node)
	if verdict := a.Verdict(); verdict != nil && verdict.Judgement != 0 {
		text += " " + speech.Capital(verdict.Judgement.String()) + ". " + msg.English.Word(wording.Reason(verdict.Reason))
	}
	a.Say(text + " " + node.Comment)
}

// GoToPly shows a ply of the main line, clamped to its ends.
func (a *App) GoToPly(ply int) { a.GoTo(a.session.at(ply)) }

// AtEnd reports whether the end of the main line is shown.
func (a *App) AtEnd() bool { return a.session.cursor == a.session.end }

// First shows the start.
func (a *App) First() { a.GoToPly(0) }

// Last shows the end of the main line.
func (a *App) Last() { a.GoToPly(math.MaxInt) }

// Back steps one move back.
func (a *App) Back() { a.GoTo(a.session.cursor.Parent()) }

// Forward steps one move along the line.
func (a *App) Forward() { a.GoTo(a.session.cursor.Next()) }

// Sidestep goes to the next alternative to the move shown, or the one before.
func (a *App) Sidestep(by int) {
	if node := a.session.cursor; node.Parent() != nil {
		siblings := node.Parent().Children()
		a.GoTo(siblings[(slices.Index(siblings, node)+by+len(siblings))%len(siblings)])
	}
}

// CanUndo reports whether there is a move to take back in play.
func (a *App) CanUndo() bool { return a.Mode == Play && a.takeBackTo() != nil }

// Undo takes back a move in play, and a wrong one in a puzzle. In analysis it
// removes a move that ends its line; otherwise it steps back.
func (a *App) Undo() {
	a.Input.Reset()
	switch {
	case a.Mode == Play:
		a.takeBack()
	case a.Drill != nil:
		a.TryAgain()
	case a.Mode == Analysis && a.session.cursor.Next() == nil:
		a.remove()
	default:
		a.Back()
	}
}
