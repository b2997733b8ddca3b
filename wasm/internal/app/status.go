package app

import "github.com/tabiya/tabiya/wasm/internal/speech"

// Status is the state of things in a sentence.
func (a *App) Status() string {
	node := a.Node()
	position := node.Position()
	atEnd := node == a.session.end
	switch {
	case a.Editor != nil:
		return "Board editor"
	case a.Drill != nil:
		return a.Drill.status()
	case a.session.outcome.Over() && (atEnd || a.Mode == Play):
		return speech.Outcome(a.session.outcome)
	case a.Mode != Play:
		if outcome := node.Outcome(); outcome.Over() {
			return speech.Outcome(outcome)
		}
	case !atEnd:
		return "You are looking at an earlier position."
	case a.Paused():
		return "Paused."
	case a.Thinking():
		return "The computer is thinking…"
	case a.hint.node != nil:
		return a.hint.text()
	}
	text := speech.Side(position.Turn()) + " to move"
	if _, alone := a.Pairing().Person(); alone && a.Mode == Play {
		text = "Your move"
	}
	if position.InCheck() {
		text += ", in check"
	}
	return text + "."
}
