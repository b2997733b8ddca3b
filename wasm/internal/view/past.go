//go:build js && wasm

package view

import "github.com/tabiya/tabiya/wasm/internal/app"

func (r *Root) pastGames() *node {
	a := r.app
	games := a.PastGames()
	if len(games) == 0 {
		return text("p", "quiet", "Nothing here yet. Every game that you play or analyse is kept here, on this device.")
	}
	list := el("ul", "games")
	for i, game := range games[:min(len(games), listPage+r.forms.extra)] {
		list.add(r.pastGame(games, i, game))
	}
	return div("form", list, r.showMore(len(games)), div("buttons",
		r.button("secondary", "download", "Export all as PGN", func() { r.platform.Download("tabiya-games.pgn", a.ExportPast()) }),
	))
}

func (r *Root) pastGame(games []app.PastGame, index int, game app.PastGame) *node {
	a, readable := r.app, game.Problem == ""
	remove := iconOnly("trash", "Delete "+game.Title)
	asked := r.forms.deleting == index+1
	if asked {
		remove = text("button", "link danger", "Delete?").attr("type", "button")
	}
	return el("li", "",
		r.onItem(gameRow(game.Title, game.Date+game.Problem, game.Result), "reopen", index, func(i int) { a.Reopen(games[i]) }).enabled(readable),
		r.onItem(iconOnly("review", "Review "+game.Title), "review past", index, func(i int) { a.ReviewPast(games[i]) }).when(readable && !asked),
		r.onItem(remove, "delete past", index, func(i int) {
			if r.forms.deleting != i+1 {
				r.forms.deleting = i + 1
				return
			}
			r.forms.deleting = 0
			a.DeletePast(games[i])
		}),
	)
}
