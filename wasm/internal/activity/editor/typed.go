package editor

import "github.com/tabiya/tabiya/chess"

// typed is what a person has put in the box for the FEN, until the board is changed in another way.
type typed struct {
	text    string
	problem error
	over    chess.Setup
}

// TypeFEN sets up the position in text, however it was copied, as soon as there is one.
func (e *Editor) TypeFEN(text string) {
	setup, err := e.env.Options.ParseSetup(text)
	if err == nil {
		e.Load(setup)
	}
	e.typed = &typed{text, err, e.Setup()}
}

// FEN is the text of the box, and why it could not be read.
func (e *Editor) FEN() (text string, problem error) {
	if e.typed == nil || e.typed.over != e.Setup() {
		return e.Setup().FEN(), nil
	}
	return e.typed.text, e.typed.problem
}
