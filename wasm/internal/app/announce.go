package app

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/speech"
)

// Speech is the latest announcement for screen readers.
type Speech struct {
	Text string
	// Count tells a repeated announcement from an old one.
	Count int
	// heard is set once the text has been drawn; until then more is added to it.
	heard bool
}

// Heard says that the announcement has been drawn.
func (s *Speech) Heard() { s.heard = true }

// Say announces text to screen readers.
func (a *App) Say(text string) {
	const longest = 400 // a hidden tab draws nothing, and should not save up a whole game
	if !a.Speech.heard && a.Speech.Text != "" && len(a.Speech.Text) < longest {
		text = a.Speech.Text + " " + text
	}
	a.Speech = Speech{Text: text, Count: a.Speech.Count + 1}
}

func (a *App) sound(sound Sound) {
	if a.Settings.Sound {
		a.page.platform.Play(sound)
	}
}

// announceMove tells everyone of the move that led to node.
func (a *App) announceMove(node *chess.Node) {
	before, after := node.Parent().Position(), node.Position()
	switch {
	case after.InCheck():
		a.sound(SoundCheck)
	case before.IsCapture(node.Move()):
		a.sound(SoundCapture)
	default:
		a.sound(SoundMove)
	}
	if a.Notice.passing {
		a.Notice = Notice{}
	}
	a.Say(speech.Move(node))
	a.listener.Moved(played(node))
}

func (a *App) announceEnd(outcome chess.Outcome) {
	a.sound(SoundEnd)
	a.Say(speech.Outcome(outcome))
	a.listener.Ended(outcome)
}

func played(node *chess.Node) Played {
	before, after := node.Parent().Position(), node.Position()
	return Played{SAN: node.SAN(), UCI: before.UCI(node.Move()), FEN: after.FEN()}
}

// SayLastMove announces the move that led to the position on the board.
func (a *App) SayLastMove() { a.Say(speech.Move(a.Node())) }

// SayPieces announces where the pieces stand.
func (a *App) SayPieces() {
	pieces := a.Pieces()
	a.Say(speech.Pieces(&pieces))
}

// SayClocks announces both sides' time.
func (a *App) SayClocks() {
	text := ""
	for side := chess.White; side <= chess.Black; side++ {
		if t, timed := a.Time(side); timed {
			text += speech.Side(side) + " has " + speech.Time(t.Left) + ". "
		}
	}
	if text == "" {
		text = "There is no clock."
	}
	a.Say(text)
}
