package app

import "github.com/tabiya/tabiya/wasm/internal/app/speech"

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

// Speech is the latest announcement for screen readers.
type Speech struct {
	Text string
	// Count tells a repeated announcement from an old one.
	Count int
	// heard is set once the text has been drawn; until then more is added to it.
	heard bool
}

// Dialog names what is open over the page.
type Dialog uint8

// The dialogs.
const (
	NoDialog Dialog = iota
	MenuDialog
	NewGameDialog
	ResignDialog
	DrawDialog
	OpenDialog
	FileDialog
	ShareDialog
	PastGamesDialog
	SettingsDialog
	KeysDialog
	CommentDialog
)

// failure is an error whose text is already meant for people.
type failure string

func (f failure) Error() string { return string(f) }

const errClosed = failure("the board was removed from the page")

// Show opens a dialog in place of any other.
func (a *App) Show(dialog Dialog) {
	a.Dialog, a.Import.Problem = dialog, ""
	if dialog == PastGamesDialog {
		a.listPastGames()
	}
}

// CloseDialog closes whichever is open.
func (a *App) CloseDialog() { a.Show(NoDialog) }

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

// Say announces text to screen readers.
func (a *App) Say(text string) {
	const longest = 400 // a hidden tab draws nothing, and should not save up a whole game
	if !a.Speech.heard && a.Speech.Text != "" && len(a.Speech.Text) < longest {
		text = a.Speech.Text + " " + text
	}
	a.Speech = Speech{Text: text, Count: a.Speech.Count + 1}
}

// Heard says that the announcement has been drawn.
func (s *Speech) Heard() { s.heard = true }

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

func (a *App) sound(sound Sound) {
	if a.Settings.Sound {
		a.page.platform.Play(sound)
	}
}
