package practice

import (
	"strconv"

	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/cause"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/puzzlebank"
	"github.com/tabiya/tabiya/wasm/internal/puzzleset"
	"github.com/tabiya/tabiya/wasm/internal/solving"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/voice"
)

var errEndOfSet = msg.NewError("practice.end-of-set")

// ownSet goes through one of the player's sets in order. Each time through is a lap.
type ownSet struct {
	env *activity.Env
	puzzleset.Listing
	place
	// set is nil until it has been read, and err then says why.
	set *puzzleset.Set
	err error
}

// A place is a lap and a puzzle, both from 1. The zero value is wherever the player left off.
type place struct{ lap, number int }

func openSet(env *activity.Env, d *store.Document) *ownSet {
	s := &ownSet{env: env, Listing: puzzleset.Listing{ID: d.Get("set")}, place: place{d.Int("lap"), d.Int("number")}, err: puzzlebank.ErrComing}
	puzzleset.Of(env).Load(s.ID, func(listing puzzleset.Listing, set *puzzleset.Set, err error) {
		s.Name, s.err = listing.Name, err
		if err == nil {
			s.set, s.Count = set, set.Len()
		}
	})
	return s
}

func roundOf(set string, lap int) string { return set + "." + strconv.Itoa(lap) }

// reached is the place after the furthest attempt of the latest lap.
func reached(history *solving.History, set string) place {
	at := place{1, 1}
	for history.Round(solving.OwnSet, roundOf(set, at.lap+1)) != nil {
		at.lap++
	}
	for _, a := range history.Round(solving.OwnSet, roundOf(set, at.lap)) {
		number, _ := strconv.Atoi(a.Puzzle)
		at.number = max(at.number, number+1)
	}
	return at
}

// Passed counts the puzzles of a set that lie behind the player in this lap.
func Passed(env *activity.Env, set string) int { return reached(solving.Of(env), set).number - 1 }

// choose passes over the puzzles that cannot be played, and says why.
func (s *ownSet) choose() (*problem, error) {
	if s.set == nil {
		return nil, s.err
	}
	if s.lap < 1 || s.number < 1 {
		s.place = reached(solving.Of(s.env), s.ID)
	}
	for ; s.number <= s.Count; s.number++ {
		entry, err := s.set.Entry(s.number - 1)
		if err != nil {
			s.env.Voice.Post(voice.Notice{Text: msg.New("practice.passed-over", "number", s.number, "cause", cause.Of(err)), Lasting: true})
			continue
		}
		id := strconv.Itoa(s.number)
		if entry.Game != nil {
			return &problem{id: id, game: entry.Game, start: entry.Game.Root()}, nil
		}
		entry.Puzzle.ID = id
		return problemOf(&entry.Puzzle), nil
	}
	return nil, errEndOfSet
}

func (s *ownSet) next() *store.Document {
	s.number++
	return nil
}

// again starts another lap.
func (s *ownSet) again() {
	wish := setWish(s.ID)
	wish.SetInt("lap", reached(solving.Of(s.env), s.ID).lap+1)
	wish.SetInt("number", 1)
	s.env.Lead(activity.Puzzles, wish)
}

func (s *ownSet) round() string      { return roundOf(s.ID, s.lap) }
func (s *ownSet) title() msg.Message { return msg.Text(s.Name) }

func (s *ownSet) caption() msg.Message {
	if s.set == nil {
		return msg.Message{}
	}
	score := solving.Of(s.env).Score(solving.OwnSet, s.round())
	return msg.New("drill.set-place", "number", min(s.number, s.Count), "count", s.Count, "solved", score.Solved, "tried", score.Tried)
}

func (s *ownSet) save(d *store.Document, _ *problem) {
	d.Set("set", s.ID)
	d.SetInt("lap", s.lap)
	d.SetInt("number", s.number)
}
