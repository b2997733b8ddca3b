package bring

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/bringing"
	"github.com/tabiya/tabiya/wasm/internal/catalog"
	"github.com/tabiya/tabiya/wasm/internal/cause"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/opener"
	"github.com/tabiya/tabiya/wasm/internal/session"
)

// File is the part of the page that takes a file.
type File struct {
	// Reading is set while one is being listed, and Problem says why the last was not.
	Reading bool
	Problem msg.Message

	env     *activity.Env
	imports *bringing.Service
}

// Open lists a file's games and asks whose they are, unless reading it has failed.
func (f *File) Open(data []byte, err error) {
	if err != nil {
		f.listed(nil, false, err)
		return
	}
	f.Reading, f.Problem = true, msg.Message{}
	opener.Of(f.env).List(data, f.listed)
}

// takeListed goes on with the file that the board has open. That is gone if the board has just moved up to the trainer.
func (f *File) takeListed() {
	if file := opener.Of(f.env).File; file != nil {
		f.listed(file, false, nil)
	} else {
		f.Problem = msg.New("bring.choose-again")
	}
}

func (f *File) listed(file *catalog.Catalog, legacy bool, err error) {
	f.Reading = false
	switch {
	case opener.Abandoned(err):
	case err != nil:
		f.Problem = msg.Sentence(msg.New("open.refused", "cause", cause.Of(err)))
	case f.env.Kind().Mode == activity.Bring:
		f.ask(&Who{Games: len(file.Items), Legacy: legacy, players: playersOf(file), file: file, from: f})
	}
}

func (f *File) ask(who *Who) {
	if len(who.players) == 0 {
		who.Choose()
		return
	}
	f.env.Dialogs.Show(who)
}

// Who is the dialog that asks which of a file's players the person is.
type Who struct {
	Games int
	// Legacy is set if the file is not Unicode.
	Legacy bool
	Query  string

	players []Player
	file    *catalog.Catalog
	from    *File
}

// A Player is a name in a file, and the number of games that have it.
type Player struct {
	Name  string
	Games int
}

// playersOf has those with the most games first. Case does not count.
func playersOf(file *catalog.Catalog) (players []Player) {
	places := map[string]int{}
	for _, item := range file.Items {
		for _, tag := range [...]string{"White", "Black"} {
			name := strings.TrimSpace(item.Tags.Get(tag))
			if session.Unknown(name) {
				continue
			}
			folded := strings.ToLower(name)
			if _, seen := places[folded]; !seen {
				places[folded], players = len(players), append(players, Player{Name: name})
			}
			players[places[folded]].Games++
		}
	}
	slices.SortStableFunc(players, func(a, b Player) int { return cmp.Compare(b.Games, a.Games) })
	return players
}

// mostShown is how many players fit on a phone.
const mostShown = 5

// Searchable reports whether there are more players than are shown.
func (w *Who) Searchable() bool { return len(w.players) > mostShown }

// Players lists the first few that match the query.
func (w *Who) Players() (shown []Player) {
	query := strings.ToLower(strings.TrimSpace(w.Query))
	for _, p := range w.players {
		if len(shown) < mostShown && strings.Contains(strings.ToLower(p.Name), query) {
			shown = append(shown, p)
		}
	}
	return shown
}

// Choose brings the games, as those of the player with that name, or with none as nobody's.
func (w *Who) Choose(name ...string) {
	w.from.env.Dialogs.Close()
	w.from.imports.ImportFile(w.file, name...)
}
