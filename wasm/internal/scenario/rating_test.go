package scenario

import (
	"testing"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/archive"
)

func rated(t *testing.T, markup ...string) *element {
	return home(t, markup...).mannered("think 500")
}

func (e *element) win() {
	e.script("f6 g5")
	e.play("e4 d4 Qh5")
	e.wait(time.Second)
}

func (e *element) ratedGames() int {
	settle(e)
	return len(archive.Of(&e.Env).Rating.Steps())
}

func TestFinishedGamesMakeARatingThatSuggestsAnOpponent(t *testing.T) {
	e := rated(t, "opponent=ember")
	other := e.anotherTab()
	e.win()
	e = e.remount()
	contains(t, "the end", e.draw().Content(), "You wonWhite wins by checkmate.ReviewRematchA first guess at your rating is 1375.")
	equal(t, "the suggestion", e.label("challenge"), "Play Bramble 1400")
	e.click("challenge")
	equal(t, "the next opponent", e.name(chess.Black), "Bramble 1400")
	e.play("e4")
	e.resign()
	equal(t, "games", e.ratedGames(), 2)
	contains(t, "the end", e.draw().Content(), " (−")
	settle(e, other)
	equal(t, "games in another tab", other.ratedGames(), 2)

	e = e.reload()
	equal(t, "games after a reload", e.ratedGames(), 2)
	e.menu("rating.title")
	contains(t, "the history", e.draw().Content(), "Lost to Bramble 1400")
	e.click("rating.play")
	equal(t, "the next opponent", e.name(chess.Black), "Ember 1200")
}

func TestWhichGamesAreRated(t *testing.T) {
	for name, test := range map[string]struct {
		play func(*element)
		want int
	}{
		"after a reload":              {func(e *element) { e.reload().mannered("think 500").win() }, 1},
		"finished twice":              {func(e *element) { e.win(); e.undo(); e.play("Qh5") }, 1},
		"with a hint":                 {func(e *element) { e.click("play.hint"); e.win() }, 0},
		"with a take-back":            {func(e *element) { e.play("a3"); e.undo(); e.win() }, 0},
		"with analysis":               {func(e *element) { e.play("a3"); e.set("mode=analysis"); e.set("mode=play"); e.resign() }, 0},
		"with the explorer":           {func(e *element) { e.play("a3"); e.visit("openings"); e.visit("play"); e.resign() }, 0},
		"after the explorer":          {func(e *element) { e.visit("openings"); e.visit("play"); e.play("a3"); e.resign() }, 1},
		"with puzzles":                {func(e *element) { e.play("a3"); e.visit("puzzles"); e.visit("play"); e.resign() }, 1},
		"with analysis before a move": {func(e *element) { e.set("mode=analysis"); e.set("mode=play"); e.win() }, 1},
		"at a new level":              {func(e *element) { e.play("a3"); e.set("level=400"); e.resign() }, 0},
		"with no move":                {func(e *element) { e.resign() }, 0},
		"on another engine":           {func(e *element) { e.tab.Engine.Manner = ""; e.win() }, 0},
		"from a position": {func(e *element) {
			e.set("fen=rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1")
			e.newGame()
			e.play("e4")
			e.resign()
		}, 0},
	} {
		t.Run(name, func(t *testing.T) {
			e := rated(t)
			test.play(e)
			settle(e)
			equal(t, "rated games", e.anotherTab().ratedGames(), test.want)
		})
	}
}

func TestLosingTheRatingToHelpIsSaid(t *testing.T) {
	const warning = "is now unrated"
	for _, place := range []string{"analysis", "openings"} {
		e := rated(t)
		e.play("a3")
		e.visit(place)
		contains(t, "the page", e.draw().Content(), warning)
	}
}
