package app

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

// Show opens a dialog in place of any other.
func (a *App) Show(dialog Dialog) {
	a.Dialog, a.Import.Problem = dialog, ""
	if dialog == PastGamesDialog {
		a.listPastGames()
	}
}

// CloseDialog closes whichever is open.
func (a *App) CloseDialog() { a.Show(NoDialog) }
