// Package counts reads and writes a table of the moves that people play in the opening.
// The page's explorer fetches the whole table, and the engine embeds an excerpt as its book.
package counts

import (
	"cmp"
	"encoding/binary"
	"errors"
	"maps"
	"slices"

	"github.com/tabiya/tabiya/chess"
)

// Ratings fall into bands. The first is all under SecondBand, and the last has no upper end.
const (
	Bands      = 6
	BandWidth  = 300
	SecondBand = 1000
)

// BandOf returns the band that a rating is in.
func BandOf(rating int) int { return min(max(rating-SecondBand+BandWidth, 0)/BandWidth, Bands-1) }

// Results counts games by how they ended.
type Results struct{ White, Draws, Black int }

// Games returns how many there were in all.
func (r Results) Games() int { return r.White + r.Draws + r.Black }

// A Count is the games in which a move was played, by the band of whoever played it.
type Count struct {
	Move   chess.Move
	ByBand [Bands]Results
}

// Total adds up the bands.
func (c *Count) Total() (total Results) {
	for _, r := range c.ByBand {
		total = Results{total.White + r.White, total.Draws + r.Draws, total.Black + r.Black}
	}
	return total
}

// Key is the low half of the position's hash, so every move order leads to the same counts.
func Key(pos *chess.Position) uint32 { return uint32(pos.Hash()) }

// Encode writes the counts of each position, under its [Key], as unsigned varints. A
// position is the step from the last key to its own, and its number of moves. A move is
// its 16 bits, a mask of the bands that played it, and for each of those the three results.
func Encode(positions map[uint32][]Count) (data []byte) {
	put := func(numbers ...int) {
		for _, n := range numbers {
			data = binary.AppendUvarint(data, uint64(n))
		}
	}
	last := uint32(0)
	for _, key := range slices.Sorted(maps.Keys(positions)) {
		data = binary.AppendUvarint(data, uint64(key-last))
		last = key
		put(len(positions[key]))
		for _, count := range slices.SortedFunc(slices.Values(positions[key]), func(a, b Count) int { return cmp.Compare(a.Move, b.Move) }) {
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

// A Table is what [Encode] wrote. It stays encoded, in a twentieth of the memory.
type Table struct {
	data   []byte
	keys   []uint32 // ascending
	starts []int    // where each key's moves are in data
}

// Parse checks and indexes data, which the table keeps.
func Parse(data []byte) (*Table, error) {
	t, r := &Table{data: data}, reader{data: data}
	var scratch []Count
	for key := uint32(0); r.at < len(data) && !r.damaged; {
		next := key + uint32(r.number())
		r.damaged = r.damaged || len(t.keys) > 0 && next <= key
		key = next
		t.keys, t.starts = append(t.keys, key), append(t.starts, r.at)
		scratch = r.appendCounts(scratch[:0])
	}
	if r.damaged {
		return nil, errors.New("the opening counts are damaged or cut short")
	}
	return t, nil
}

// In returns the counts for a position, or nil. Their moves are legal there.
func (t *Table) In(pos *chess.Position) []Count {
	i, found := slices.BinarySearch(t.keys, Key(pos))
	if !found {
		return nil
	}
	r := reader{data: t.data, at: t.starts[i]}
	counts := r.appendCounts(nil)
	if slices.ContainsFunc(counts, func(c Count) bool { return !pos.IsLegal(c.Move) }) {
		return nil // they belong to another position with the same key
	}
	return counts
}

type reader struct {
	data    []byte
	at      int
	damaged bool
}

func (r *reader) number() uint64 {
	n, size := binary.Uvarint(r.data[r.at:])
	r.damaged, r.at = r.damaged || size <= 0, r.at+max(size, 0)
	return n
}

func (r *reader) appendCounts(counts []Count) []Count {
	for range min(r.number(), chess.MaxMoves) {
		count, mask := Count{Move: chess.Move(r.number())}, r.number()
		r.damaged = r.damaged || mask >= 1<<Bands
		for band := range Bands {
			if mask>>band&1 != 0 {
				count.ByBand[band] = Results{int(r.number()), int(r.number()), int(r.number())}
			}
		}
		counts = append(counts, count)
	}
	return counts
}
