package book

import (
	"cmp"
	_ "embed"
	"encoding/binary"
	"errors"
	"maps"
	"slices"
	"sync"

	"github.com/tabiya/tabiya/chess"
)

// Ratings fall into bands of 300 points. The first is all under 1000, and the last all from 2200.
const (
	Bands     = 6
	bandWidth = 300
	lowest    = 700
)

// BandOf returns the band that a rating is in.
func BandOf(rating int) int { return min(max(rating-lowest, 0)/bandWidth, Bands-1) }

// Results counts games by how they ended.
type Results struct{ White, Draws, Black int }

// Games returns how many there were in all.
func (r Results) Games() int { return r.White + r.Draws + r.Black }

// A Count is the games in which a move was played, by the band of whoever played it.
type Count struct {
	Move   chess.Move
	ByBand [Bands]Results
}

// OneGame is the unit of [Count.Near].
const OneGame = bandWidth

// Near returns how often people near a rating played the move, blending the two closest bands.
func (c *Count) Near(rating int) int {
	place := min(max(rating-lowest-bandWidth/2, 0), (Bands-1)*bandWidth)
	band, part := place/bandWidth, place%bandWidth
	return c.ByBand[band].Games()*(bandWidth-part) + c.ByBand[min(band+1, Bands-1)].Games()*part
}

// Counts lists what people played in each common position, by its [Key].
type Counts map[uint32][]Count

// Key is the low half of the position's hash, so every move order leads to the same counts.
func Key(pos *chess.Position) uint32 { return uint32(pos.Hash()) }

// In returns the counts for a position, or nil.
func (c Counts) In(pos *chess.Position) []Count {
	counts := c[Key(pos)]
	if slices.ContainsFunc(counts, func(c Count) bool { return !pos.IsLegal(c.Move) }) {
		return nil // they belong to another position with the same key
	}
	return counts
}

//go:embed counts.bin
var counted []byte

// People returns the counts that are built into the engine.
var People = sync.OnceValue(func() Counts {
	counts, err := Decode(counted)
	if err != nil {
		panic(err)
	}
	return counts
})

// Encode returns the counts as a file of unsigned varints. Each position is the step
// from the last key to its own, and its number of moves. Each move is its 16 bits, a
// mask of the bands that played it, and for each of those the three results.
func (c Counts) Encode() (data []byte) {
	put := func(numbers ...int) {
		for _, n := range numbers {
			data = binary.AppendUvarint(data, uint64(n))
		}
	}
	last := uint32(0)
	for _, key := range slices.Sorted(maps.Keys(c)) {
		data = binary.AppendUvarint(data, uint64(key-last))
		last = key
		put(len(c[key]))
		for _, count := range slices.SortedFunc(slices.Values(c[key]), func(a, b Count) int { return cmp.Compare(a.Move, b.Move) }) {
			mask, results := 0, []int(nil)
			for band, r := range count.ByBand {
				if r.Games() > 0 {
					mask |= 1 << band
					results = append(results, r.White, r.Draws, r.Black)
				}
			}
			put(int(count.Move), mask)
			put(results...)
		}
	}
	return data
}

// Decode undoes Encode.
func Decode(data []byte) (Counts, error) {
	damaged := false
	next := func() uint64 {
		n, size := binary.Uvarint(data)
		damaged, data = damaged || size <= 0, data[max(size, 0):]
		return n
	}
	counts, key := Counts{}, uint32(0)
	for len(data) > 0 && !damaged {
		key += uint32(next())
		for range min(next(), chess.MaxMoves) {
			count, mask := Count{Move: chess.Move(next())}, next()
			for band := range count.ByBand {
				if mask>>band&1 != 0 {
					count.ByBand[band] = Results{int(next()), int(next()), int(next())}
				}
			}
			counts[key] = append(counts[key], count)
		}
	}
	if damaged {
		return nil, errors.New("the opening counts are cut short")
	}
	return counts, nil
}
