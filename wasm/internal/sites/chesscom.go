package sites

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tabiya/tabiya/chess/pgn"
)

func (d *Download) chessComPath() string { return "/pub/player/" + strings.ToLower(d.Name) + "/games/" }

// chessComMonths asks in which months the player has games. A game is in the month of its end.
func (d *Download) chessComMonths() {
	var body []byte
	d.get(d.chessComPath()+"archives", func(data []byte) { body = append(body, data...) }, func(err error) {
		addresses, found := d.network.Strings(body, "archives")
		if err == nil && !found {
			err = d.strange()
		}
		if err != nil {
			d.finish(0, err)
			return
		}
		var months []string
		for _, address := range addresses {
			// Only the month is taken from it, so that the answer cannot lead to another host.
			month := address[max(len(address)-len("2026/12"), 0):]
			if strings.Trim(month, digits) == "/" && d.wantsMonth(moment(month, "")) {
				months = append(months, month)
			}
		}
		slices.Sort(months)
		d.chessComGames(months)
	})
}

// wantsMonth allows a day either way, since the docs do not say in which zone a month starts.
func (d *Download) wantsMonth(start int) bool {
	const day = 24 * 60 * 60 * 1000
	if d.Older {
		return start-day < d.Had.From
	}
	return start+32*day >= d.Had.To
}

func (d *Download) wantsGame(ended int) bool {
	if d.Older {
		return ended < d.Had.From
	}
	return ended >= d.Had.To || ended == 0
}

func (d *Download) full() bool { return d.Batched() && d.Received >= Batch }

// chessComGames reads the last of the months, and then the rest.
func (d *Download) chessComGames(months []string) {
	if len(months) == 0 || d.full() {
		d.finish(d.newest, nil)
		return
	}
	last := len(months) - 1
	hold := func(game pgn.Entry) { d.held = append(d.held, dated{game, ended(game.Tags)}) }
	d.getGames(d.chessComPath()+months[last]+"/pgn", hold, func(err error) {
		d.Flush()
		if err != nil {
			d.finish(0, err)
			return
		}
		d.chessComGames(months[:last])
	})
}

type dated struct {
	pgn.Entry
	ended int
}

// Flush hands over the games of a month that is on its way. They are held back
// until its end, since the docs promise no order within one.
func (d *Download) Flush() {
	slices.SortStableFunc(d.held, func(a, b dated) int { return cmp.Compare(b.ended, a.ended) })
	for _, game := range d.held {
		if d.wantsGame(game.ended) && !d.full() {
			d.receive(game.Entry, game.ended)
		}
	}
	d.held = nil
}
