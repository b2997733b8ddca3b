package ai

import (
	"context"
	"errors"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/tabiya/tabiya/chess"
)

func TestBadRequestsAreRefused(t *testing.T) {
	start := chess.Start()
	e4, err := start.ParseMove("e4")
	if err != nil {
		t.Fatal(err)
	}
	for want, r := range map[string]Request{
		"no Start":            {},
		"negative":            {Start: start, Nodes: -1},
		"rating 3000":         {Start: start, Rating: 3000},
		"move 2":              {Start: start, Moves: []chess.Move{e4, e4}},
		"candidate move e2e4": {Start: start, Moves: []chess.Move{e4}, Candidates: []chess.Move{e4}},
	} {
		if _, err := new(Engine).Search(t.Context(), r); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error about %q", err, want)
		}
	}
	stalemate := Request{Start: chess.MustParseFEN("7k/5Q2/8/8/8/8/8/K7 b - - 0 1")}
	if _, err := new(Engine).Search(t.Context(), stalemate); !errors.Is(err, ErrNoMoves) {
		t.Errorf("stalemate: got %v", err)
	}
}

func TestTheContextEndsASearchWithAMove(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	r := Request{Start: chess.Start(), Progress: func(r Result) {
		if r.Depth == 6 {
			cancel()
		}
	}}
	var engine Engine
	for _, when := range []string{"during the search", "before it"} {
		if result, err := engine.Search(ctx, r); err != nil || !r.Start.IsLegal(result.Move) {
			t.Errorf("cancelled %s: %+v, %v", when, result, err)
		}
	}
}

func TestTheClockIsNeverOverspent(t *testing.T) {
	amounts := []time.Duration{-time.Second, 0, time.Millisecond, 60 * time.Millisecond, time.Second, time.Hour}
	for _, remaining := range amounts {
		for _, increment := range amounts {
			for _, moves := range []int{0, 1, 40} {
				c := Clock{remaining, increment, moves}
				if soft, hard := c.budget(DefaultOverhead); soft <= 0 || soft > hard || hard > max(remaining*3/4, time.Microsecond) {
					t.Errorf("%+v: soft %v, hard %v", c, soft, hard)
				}
			}
		}
	}
	if soft, _ := (&Clock{Remaining: 5 * time.Minute}).budget(DefaultOverhead); soft < 5*time.Second || soft > 15*time.Second {
		t.Errorf("with five minutes it aims at %v", soft)
	}
}

func TestOverheadIsKeptInHand(t *testing.T) {
	c := Clock{Remaining: 4 * time.Second, Increment: 2 * time.Second}
	if _, hard := c.budget(time.Second); hard > time.Second {
		t.Errorf("%+v: it may think for %v, and lose a second more", c, hard)
	}
}

func TestTimeLimitsWaitWhileItPonders(t *testing.T) {
	for _, r := range []Request{{MoveTime: time.Nanosecond}, {Clock: &Clock{}}} {
		depth := 0
		r.Start, r.Progress, r.Pondering = chess.Start(), func(r Result) { depth = r.Depth }, func() bool { return depth < 8 }
		if result, err := new(Engine).Search(t.Context(), r); err != nil || result.Depth < 8 || result.Depth > 9 {
			t.Errorf("it pondered to depth 8 and stopped at %d: %v", result.Depth, err)
		}
	}
}

func TestAnOldTableMakesRoomForTheNew(t *testing.T) {
	var engine Engine
	for engine.Hash = 40; engine.Hash > 37; engine.Hash-- {
		engine.Prepare()
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		if held := int(memory.HeapAlloc >> 20); held < engine.Hash || held >= 2*engine.Hash {
			t.Errorf("with a table of %d MB, it holds %d", engine.Hash, held)
		}
	}
}
