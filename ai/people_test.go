package ai_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/tabiya/tabiya/ai"
	"github.com/tabiya/tabiya/chess"
)

func TestPeopleCoversEveryMove(t *testing.T) {
	var engine ai.Engine
	for _, fen := range []string{
		levelMiddlegame,
		"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
		"R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1",
		"7k/8/6K1/8/8/8/8/R7 b - - 0 1",
	} {
		pos := chess.MustParseFEN(fen)
		predictions, err := engine.People(ai.Request{Start: pos, Rating: 1500})
		if err != nil || len(predictions) != len(pos.Moves()) {
			t.Fatalf("%s: %d moves, error %v", fen, len(predictions), err)
		}
		total, last := 0.0, 1.0
		for _, p := range predictions {
			if p.Probability <= 0 || p.Probability > last || !pos.IsLegal(p.Move) {
				t.Errorf("%s: %v follows %g", fen, p, last)
			}
			total, last = total+p.Probability, p.Probability
		}
		if math.Abs(total-1) > 1e-9 {
			t.Errorf("%s: they add up to %g", fen, total)
		}
	}
	for _, r := range []ai.Request{{Start: chess.Start()}, {Rating: 1500}, {Start: chess.Start(), Rating: 1500, Style: -1}} {
		if _, err := engine.People(r); err == nil {
			t.Errorf("%+v was accepted", r)
		}
	}
}

func TestFewAllowScholarsMate(t *testing.T) {
	r, pos := after(t, chess.Start(), "e4 e5 Qh5 Nc6 Bc4")
	r.Book = true
	mated := func(rating int) (times int) {
		r.Rating = rating
		for reply, count := range choices(t, r, &pos, 100) {
			_, next := after(t, pos, reply)
			if mate, err := next.ParseMove("Qxf7"); err == nil && next.SAN(mate) == "Qxf7#" {
				times += count
			}
		}
		return times
	}
	if beginner, middling, strong := mated(600), mated(1200), mated(1800); beginner < 5 || middling > 14 || strong > 2 {
		t.Errorf("of 100 games, 600 was mated in %d, 1200 in %d and 1800 in %d", beginner, middling, strong)
	}
}

// manners counts over many seeds: the median think, and how often each thing was done.
func manners(t *testing.T, r ai.Request) (think time.Duration, resigns, offers, accepts int) {
	t.Helper()
	var engine ai.Engine
	var thinks []time.Duration
	count := func(total *int, done bool) {
		if done {
			*total++
		}
	}
	r.Rating, r.Manners, r.Depth = 1600, true, 3
	for r.Seed = 1; r.Seed <= 40; r.Seed++ {
		m := levelMove(t, &engine, r).Manner
		thinks = append(thinks, m.Think)
		count(&resigns, m.Resigns)
		count(&offers, m.OffersDraw)
		count(&accepts, m.AcceptsDraw)
	}
	slices.Sort(thinks)
	return thinks[len(thinks)/2], resigns, offers, accepts
}

func TestThinkingFollowsThePositionAndTheClock(t *testing.T) {
	think := func(r ai.Request, left time.Duration) time.Duration {
		if left > 0 {
			r.Clock, r.OpponentTime = &ai.Clock{Remaining: left}, left
		}
		median, _, _, _ := manners(t, r)
		return median
	}
	const opening = "d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3 O-O Nf3 Nbd7 Rc1 c6 Bd3 dxc4"
	recapture, _ := after(t, chess.Start(), opening)
	quiet, _ := after(t, chess.Start(), opening+" Bxc4 Nd5 Bxe7 Qxe7 O-O Nxc3 Rxc3 e5 Qc2")
	slow := think(quiet, 8*time.Minute)
	for name, quick := range map[string]time.Duration{
		"a recapture": think(recapture, 8*time.Minute), "a scramble": think(quiet, 10*time.Second), "an untimed game": think(quiet, 0),
	} {
		if 2*quick > slow {
			t.Errorf("%s takes %v, and a quiet move %v", name, quick, slow)
		}
	}
}

func TestResigningAndDraws(t *testing.T) {
	for _, c := range []struct {
		name, fen                string
		resigns, offers, accepts bool
	}{
		{"level and early", levelMiddlegame, false, false, false},
		{"a queen and a rook down", "r4rk1/ppp2ppp/8/8/3q4/8/PP3PPP/5RK1 w - - 0 25", true, false, true},
		{"a queen up", "5rk1/ppp2ppp/8/8/8/8/PPP2PPP/2Q2RK1 w - - 30 45", false, false, false},
		{"a dead ending", "r5k1/5pp1/7p/8/8/7P/5PP1/1R4K1 w - - 30 55", false, true, true},
	} {
		_, resigns, offers, accepts := manners(t, ai.Request{Start: chess.MustParseFEN(c.fen)})
		if resigns > 0 != c.resigns || offers > 0 != c.offers || accepts > 0 != c.accepts {
			t.Errorf("%s: of 40 times it resigned %d, offered a draw %d and would accept %d", c.name, resigns, offers, accepts)
		}
	}
}
