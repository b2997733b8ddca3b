package book

import (
	_ "embed"
	"sync"

	"github.com/tabiya/tabiya/ai/counts"
)

//go:embed counts.bin
var excerpt []byte

// People returns the counts that are built into the engine: the commonest positions of the explorer's table.
var People = sync.OnceValue(func() *counts.Table {
	table, err := counts.Parse(excerpt)
	if err != nil {
		panic(err)
	}
	return table
})

// OneGame is the unit of [Near].
const OneGame = counts.BandWidth

// Near returns how often people near a rating played a move, blending the two closest bands.
func Near(c *counts.Count, rating int) int {
	const width, last = counts.BandWidth, counts.Bands - 1
	place := min(max(rating-counts.SecondBand+width/2, 0), last*width)
	band, part := place/width, place%width
	return c.ByBand[band].Games()*(width-part) + c.ByBand[min(band+1, last)].Games()*part
}
