package archive

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/cause"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// A Game is a line in the list of past games.
type Game struct {
	Title, Date, Result msg.Message
	// Err says why the game cannot be opened, if it cannot.
	Err error

	id     string
	record *store.Document
}

// A List is the dialog of past games, as they were when it opened, newest first.
type List struct {
	Games []Game
	// Extra is how many rows beyond the first page it shows.
	Extra int
	// Deleting is the game whose deletion waits for a second click, plus one.
	Deleting int

	archive *Archive
}

// Command opens the list.
func (a *Archive) Command() activity.Command {
	return activity.Command{ID: "past.title", Icon: "history", Do: func() { a.Env.Dialogs.Show(&List{Games: a.describe(), archive: a}) }}
}

func (a *Archive) games() []Game {
	var games []Game
	for _, key := range a.Storage().Keys(prefix) {
		d, err := a.Storage().Load(key)
		games = append(games, Game{id: key[len(prefix):], record: cmp.Or(d, &store.Document{}), Err: err})
	}
	return games
}

func (a *Archive) describe() []Game {
	games := a.games()
	slices.SortFunc(games, func(x, y Game) int { return y.record.Int("saved") - x.record.Int("saved") })
	for i := range games {
		games[i].describe()
	}
	return games
}

func (g *Game) describe() {
	if g.Err != nil {
		g.Title = msg.New("past.unreadable")
		return
	}
	entry, _ := pgn.NewReader(strings.NewReader(g.record.Body)).Skim()
	tags, result := entry.Tags, entry.Tags.Get("Result")
	g.Title, g.Date, g.Result = session.Title(tags), session.Date(tags.Get("Date")), msg.Text(result)
	if g.Date.Empty() {
		g.Date = session.Date(g.record.Get("date"))
	}
	terms, seated := match.ReadTerms(g.record)
	person, alone := terms.Person()
	// A game that was loaded into play has seats too, but they did not play it.
	own := seated && alone && tags.Get("Site") == match.Site && g.record.Int("played") > 0
	if own {
		g.Title = msg.New("past.against", "opponent", terms.Name(person.Other()), "side", person)
	}
	switch {
	case result == chess.NoResult.String():
		g.Result = msg.New("past.unfinished", "played", seated)
	case result == chess.Draw.String():
		g.Result = msg.New("past.drawn")
	case own:
		g.Result = msg.New("past.decided", "won", result == chess.Win(person).String())
	}
}

// Reopen puts a past game on the board: to go on with it, or to look at it.
func (l *List) Reopen(game Game) (opened bool) {
	env := l.archive.Env
	env.Save()
	s, err := l.archive.read(game.id)
	if err != nil {
		env.Refuse(msg.NewError("past.cannot-open", "cause", cause.Of(err)))
		return false
	}
	mode := activity.Analysis
	if s.InProgress() {
		mode = activity.Play
	}
	env.Open(s, mode)
	env.FacePerson()
	env.Voice.Say(msg.New("open.opened"), env.Status())
	return true
}

// Delete removes a past game.
func (l *List) Delete(game Game) {
	l.archive.forget(game.id)
	l.Games, l.Deleting = l.archive.describe(), 0
	l.archive.Env.Voice.Say(msg.New("past.deleted"))
}

// Export is every readable game as one PGN, oldest first.
func (l *List) Export() string {
	var games []string
	for _, game := range slices.Backward(l.Games) {
		if game.Err == nil {
			games = append(games, strings.TrimSpace(game.record.Body)+"\n")
		}
	}
	return strings.Join(games, "\n")
}
