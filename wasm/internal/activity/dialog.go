package activity

import "github.com/tabiya/tabiya/wasm/internal/msg"

// A Dialog is the state of what is open over the page. It is comparable, and its
// type tells the view how to draw it.
type Dialog any

// A Draft is a dialog that may hold too much to lose to a stray click.
type Draft interface{ Drafting() bool }

// A Form is a dialog whose work is kept, however it closes.
type Form interface {
	// Commit puts it into the game. It may be called again.
	Commit()
}

// Dialogs holds the one that is open.
type Dialogs struct {
	// Problem is why the last thing tried in it failed.
	Problem msg.Message
	current Dialog
}

// Current is the open dialog, or nil.
func (d *Dialogs) Current() Dialog { return d.current }

// Show opens a dialog in place of any other.
func (d *Dialogs) Show(dialog Dialog) {
	d.Commit()
	*d = Dialogs{current: dialog}
}

// Commit keeps the work in the open dialog, if that is a Form.
func (d *Dialogs) Commit() {
	if form, is := d.current.(Form); is {
		form.Commit()
	}
}

// Close closes whichever is open.
func (d *Dialogs) Close() { d.Show(nil) }

// A Question is the dialog that asks before something is done.
type Question struct {
	Title, Detail msg.Message
	Yes           Command
	// No is the id of the label that closes it.
	No string
}
