package search

import (
	"sync/atomic"
	"unsafe"

	"github.com/tabiya/tabiya/chess"
)

// A bound says how a stored score relates to the true one.
type bound uint8

const (
	lowerBound bound = 1 << iota
	upperBound
	exact = lowerBound | upperBound
)

// A packedEntry is a tableEntry as it is stored.
type packedEntry struct {
	key   uint32
	move  chess.Move
	score int16
	eval  int16
	depth uint8
	flags uint8 // the bound, pvFlag, and above them the table's age
}

const (
	pvFlag  = 4
	ageStep = 8
)

func (e *packedEntry) bound() bound { return bound(e.flags) & exact }

// holds reports whether the entry is about the position with this hash.
func (e *packedEntry) holds(hash uint64) bool { return e.key == uint32(hash) && e.bound() != 0 }

func (e *packedEntry) words() *[3]uint32 { return (*[3]uint32)(unsafe.Pointer(e)) }

// Threads share entries without a lock, so one may be half written. Its key is
// stored mixed with the rest, and then fits no position.

func (e *packedEntry) copyFromShared(shared *packedEntry) {
	from := shared.words()
	key, a, b := atomic.LoadUint32(&from[0]), atomic.LoadUint32(&from[1]), atomic.LoadUint32(&from[2])
	*e.words() = [3]uint32{key ^ a ^ b, a, b}
}

func (e *packedEntry) copyToShared(shared *packedEntry) {
	from, to := e.words(), shared.words()
	atomic.StoreUint32(&to[0], from[0]^from[1]^from[2])
	atomic.StoreUint32(&to[1], from[1])
	atomic.StoreUint32(&to[2], from[2])
}

// settles reports whether the bound shows on which side of beta the true score lies.
func (b bound) settles(score, beta Score) bool {
	if score >= beta {
		return b&lowerBound != 0
	}
	return b&upperBound != 0
}

// A bucket is the two entries that a position may take.
type bucket [2]packedEntry

// The table is the transposition table.
type table struct {
	buckets []bucket
	age     uint8
	shared  bool   // other threads have the same entries
	private bucket // if so, the copy of one to work on
}

// newTable rounds down to whole buckets, which are the same size on every platform.
func newTable(bytes int) table {
	return table{buckets: make([]bucket, max(bytes/int(unsafe.Sizeof(bucket{})), 1))}
}

// bucket returns the places where a position can be stored.
func (t *table) bucket(hash uint64) *bucket {
	return &t.buckets[(hash>>32)*uint64(len(t.buckets))>>32]
}

// copyOf returns the table's own copy of a shared bucket.
func (t *table) copyOf(shared *bucket) *bucket {
	t.private[0].copyFromShared(&shared[0])
	t.private[1].copyFromShared(&shared[1])
	return &t.private
}

// worth is what would be lost with an entry. A deep one is worth less for each search since it was made.
func (t *table) worth(e *packedEntry) int {
	return int(e.depth) - int(t.age-e.flags&^(ageStep-1))
}

// store records the result of a search at f, unless that would replace a much
// deeper one from this same search.
func (t *table) store(f *frame, move chess.Move, score Score, depth int, b bound) {
	pair := t.bucket(f.hash)
	if t.shared {
		pair = t.copyOf(pair)
	}
	slot := oneIf(!pair[0].holds(f.hash) && (pair[1].holds(f.hash) || t.worth(&pair[1]) < t.worth(&pair[0])))
	e := &pair[slot&1]
	same := e.holds(f.hash)
	if e.flags&^(ageStep-1) == t.age && depth+4+2*oneIf(f.wasPV) <= int(e.depth) && (!same || b != exact) {
		return
	}
	if move != chess.NoMove || !same {
		e.move = move
	}
	e.key, e.score, e.eval = uint32(f.hash), int16(score.fromNode(f.ply)), int16(f.rawEval)
	e.depth, e.flags = uint8(depth), t.age|uint8(b)|uint8(pvFlag*oneIf(f.wasPV))
	if t.shared {
		e.copyToShared(&t.bucket(f.hash)[slot&1])
	}
}

// probe fills in what the table knows about the position at f.
func (t *table) probe(f *frame) {
	pair := t.bucket(f.hash)
	if t.shared {
		pair = t.copyOf(pair)
	}
	e := &pair[oneIf(pair[0].key != uint32(f.hash))&1]
	if !e.holds(f.hash) {
		f.entry, f.rawEval, f.wasPV = tableEntry{}, noScore, false
		return
	}
	f.entry = tableEntry{e.move, e.bound(), int(e.depth), Score(e.score).fromRoot(f.ply)}
	f.rawEval, f.wasPV = Score(e.eval), e.flags&pvFlag != 0
}

// A tableEntry is what an earlier visit learnt about a position. Its bound is zero if there was none.
type tableEntry struct {
	move  chess.Move
	bound bound
	depth int
	score Score
}
