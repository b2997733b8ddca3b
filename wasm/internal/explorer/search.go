package explorer

import (
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/opening"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// A Search is the dialog in which an opening is found by its name or its code.
type Search struct {
	Directory *Directory
	// Title is the id of its heading.
	Title string
	Query string
	// Extra is how many rows it shows beyond the first page.
	Extra int
	// Pick is given the opening that is chosen.
	Pick func(opening.Line)
}

// Directory is the board's list of named openings. It is fetched when a search first opens.
type Directory struct{ Download[opening.Directory] }

// Settle implements activity.Service.
func (d *Directory) Settle(tasks *task.Set) {
	if _, searching := d.env.Dialogs.Current().(*Search); searching {
		d.Want(tasks)
	}
}

// ShowSearch opens one.
func ShowSearch(env *activity.Env, title string, pick func(opening.Line)) {
	directory := activity.ServiceOf(env, func(env *activity.Env) *Directory {
		return &Directory{Download[opening.Directory]{env: env, name: opening.DirectoryFile, parse: opening.ParseDirectory}}
	})
	directory.Retry()
	env.Dialogs.Show(&Search{Directory: directory, Title: title, Pick: func(line opening.Line) {
		env.Dialogs.Close()
		pick(line)
	}})
}
