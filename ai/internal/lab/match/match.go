// Package match plays games between two UCI engines, and says how sure the
// result is.
package match

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tabiya/tabiya/ai/internal/lab/remote"
	"github.com/tabiya/tabiya/chess"
)

// A Player is one side of a match, and what it is allowed for a move.
type Player struct {
	Start func(context.Context) (*remote.Engine, error)

	Depth, Nodes     int
	MoveTime         time.Duration
	Clock, Increment time.Duration
}

// A Match is a series of game pairs: each opening is played with either colour.
type Match struct {
	Players     [2]Player
	Openings    []chess.Position // used in order, and again if there are too few
	Games       int              // rounded up to a whole pair
	Concurrency int
	Adjudicate  bool // end a game once both engines agree on its result

	// Finished, if set, is called after each pair, and may end the match early
	// by returning false. Pairs already begun are played out.
	Finished func(pair [2]*chess.Game, t *Tally) bool
}

// Play plays the match. The tally is from the first player's side, and holds
// the finished pairs even if there is an error.
func (m *Match) Play(ctx context.Context) (Tally, error) {
	if len(m.Openings) == 0 {
		return Tally{}, errors.New("the match has no openings")
	}
	var (
		mu     sync.Mutex
		tally  Tally
		begun  atomic.Int64
		over   atomic.Bool
		tables sync.WaitGroup
	)
	errs := make([]error, max(m.Concurrency, 1))
	for i := range errs {
		tables.Go(func() {
			t := &table{match: m}
			defer t.clear()
			for !over.Load() {
				round := int(begun.Add(1))
				if 2*round > m.Games+1 {
					return
				}
				pair, err := t.playPair(ctx, round)
				if errs[i] = err; err != nil {
					over.Store(true)
					return
				}
				mu.Lock()
				tally.add(pair)
				if m.Finished != nil && !m.Finished([2]*chess.Game{pair[0].Game, pair[1].Game}, &tally) {
					over.Store(true)
				}
				mu.Unlock()
			}
		})
	}
	tables.Wait()
	return tally, errors.Join(errs...)
}

// A table is where one game at a time is played, by its own two engines.
type table struct {
	match   *Match
	engines [2]*remote.Engine
}

// playPair plays an opening twice, with the first player as White and then as Black.
func (t *table) playPair(ctx context.Context, round int) (pair [2]*game, err error) {
	opening := t.match.Openings[(round-1)%len(t.match.Openings)]
	for white := range pair {
		if err := t.seat(ctx); err != nil {
			return pair, err
		}
		g := newGame(t, opening, white, fmt.Sprintf("%d.%d", round, white+1))
		if g.play(); ctx.Err() != nil {
			return pair, ctx.Err()
		}
		if g.fault != nil {
			t.clear() // an engine at fault may be in any state
		}
		pair[white] = g
	}
	return pair, nil
}

// seat starts the engines if need be, and readies them for a game.
func (t *table) seat(ctx context.Context) (err error) {
	for i, player := range t.match.Players {
		if t.engines[i] == nil {
			if t.engines[i], err = player.Start(ctx); err != nil {
				return err
			}
		}
		if err := t.engines[i].NewGame(); err != nil {
			return err
		}
	}
	return nil
}

func (t *table) clear() {
	for i, engine := range t.engines {
		if engine != nil {
			engine.Close()
		}
		t.engines[i] = nil
	}
}
