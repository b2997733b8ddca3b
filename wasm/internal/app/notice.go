package app

import "github.com/tabiya/tabiya/wasm/internal/speech"

// Notice is a message beside the board, which stays until it is dismissed or
// replaced.
type Notice struct {
	Text  string
	Error bool
	// Remedy labels a button that does something about it.
	Remedy string
	remedy func()
	// passing notices also go with the next move.
	passing bool
}

// failure is an error whose text is already meant for people.
type failure string

func (f failure) Error() string { return string(f) }

// Dismiss removes the notice.
func (a *App) Dismiss() { a.Notice, a.stalled = Notice{}, false }

// Remedy does what the notice offers.
func (a *App) Remedy() {
	remedy := a.Notice.remedy
	a.Notice = Notice{}
	if remedy != nil {
		remedy()
	}
}

func (a *App) inform(text string) {
	a.Notice = Notice{Text: text, passing: true}
	a.Say(text)
}

// fail shows a problem, and tells the host page of it.
func (a *App) fail(message string) {
	a.Notice = Notice{Text: speech.Sentence(message), Error: true}
	a.Say(a.Notice.Text)
	a.listener.Failed(a.Notice.Text)
}

// propose adds a button to the notice.
func (a *App) propose(label string, remedy func()) { a.Notice.Remedy, a.Notice.remedy = label, remedy }
