package digest

import (
	"strconv"
	"strings"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/review/reason"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// version starts every stamp. Raise it when the format or a review's reasons change, and every game is digested again.
const version = "d1-"

// stamp tells the state of a game's record from its entry in the index alone.
func stamp(saved int, summary string) string {
	return version + strconv.Itoa(saved) + "-" + store.Checksum(summary)
}

func stampOf(record *store.Document) string { return stamp(record.Int("saved"), record.Get("summary")) }

// String is the digest as it is stored: columns parted by tabs, with ten for each error at the end.
func (d *Digest) String() string {
	columns := []string{d.stamp, d.Date, d.Opponent, d.Opening, d.Pool.Site, d.Pool.Speed}
	add := func(numbers ...int) {
		for _, n := range numbers {
			columns = append(columns, strconv.Itoa(n))
		}
	}
	add(int(d.Side), int(d.When/time.Second), d.HalfPoints, d.Rating, d.Accuracy, int(d.LastPhase))
	add(d.ByPhase[:]...)
	add(d.ByClock[:]...)
	for _, e := range d.Errors {
		add(e.Ply, int(e.Judgement), e.Cost, int(e.Phase), int(e.Clock))
		columns = append(columns, e.Move, string(e.Motif), string(e.Theme), e.Position, strconv.FormatBool(e.Clear))
	}
	return strings.Join(columns, "\t")
}

// parse undoes String. It is nil for a line that this version did not write.
func parse(game, line string) *Digest {
	if !strings.HasPrefix(line, version) {
		return nil
	}
	const many = 1 << 40
	c := columns{rest: line}
	d := &Digest{Game: game, stamp: c.text(), Date: c.text(), Opponent: c.text(), Opening: c.text(), Pool: Pool{c.text(), c.text()}}
	d.Side, d.When = chess.Color(c.number(0, int(chess.Black))), time.Duration(c.number(-many, many))*time.Second
	d.HalfPoints, d.Rating, d.Accuracy = c.number(Unfinished, 2), c.number(0, many), c.number(0, 1000)
	d.LastPhase = review.Phase(c.number(0, int(review.Endgame)))
	for i := range d.ByPhase {
		d.ByPhase[i] = c.number(0, many)
	}
	for i := range d.ByClock {
		d.ByClock[i] = c.number(0, many)
	}
	for c.rest != "" {
		d.Errors = append(d.Errors, Error{
			Ply: c.number(1, many), Judgement: review.Judgement(c.number(1, int(review.Blunder))), Cost: c.number(1, 100),
			Phase: review.Phase(c.number(0, int(review.Endgame))), Clock: Clock(c.number(0, int(Untimed))),
			Move: c.text(), Motif: reason.Motif(c.text()), Theme: reason.Theme(c.text()), Position: c.text(), Clear: c.text() == "true",
		})
	}
	if c.damaged {
		return nil
	}
	return d
}

// columns reads a line from the front.
type columns struct {
	rest    string
	damaged bool
}

func (c *columns) text() (text string) {
	text, c.rest, _ = strings.Cut(c.rest, "\t")
	return text
}

func (c *columns) number(least, most int) int {
	n, err := strconv.Atoi(c.text())
	c.damaged = c.damaged || err != nil || n < least || n > most
	return n
}
