package sites

import (
	"math"
	"strconv"

	"github.com/tabiya/tabiya/chess/pgn"
)

const lichessOptions = "?clocks=true&evals=false&opening=true"

func (d *Download) lichessGame() {
	d.getGames("/game/export/"+d.Game.ID+lichessOptions, func(game pgn.Entry) { d.receive(game, 0) }, func(err error) {
		if err == nil && d.Received == 0 {
			err = d.strange()
		}
		d.done(Span{}, err)
	})
}

// lichessGames asks for unfinished games too. Lichess dates a game by its start, so the
// span must end before the oldest of those, or a correspondence game would never come.
func (d *Download) lichessGames() {
	const second = 1000 // the tags are no more exact
	path := "/api/games/user/" + d.Name + lichessOptions + "&ongoing=true"
	switch {
	case d.Older:
		path += "&until=" + strconv.Itoa(d.Had.From-1)
	case !d.Batched():
		path += "&since=" + strconv.Itoa(d.Had.To)
	}
	if d.Batched() {
		path += "&max=" + strconv.Itoa(Batch)
	}
	unfinished := math.MaxInt
	d.getGames(path, func(game pgn.Entry) {
		began := Began(game.Tags)
		if game.Tags.Get("Result") == "*" {
			unfinished = min(unfinished, began)
		}
		d.receive(game, began)
	}, func(err error) {
		next := 0
		if d.newest > 0 {
			next = min(d.newest+second, unfinished)
		}
		d.finish(next, err)
	})
}
