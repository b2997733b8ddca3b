package protocol

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/clock"
)

const epoch = 1_798_200_000 * time.Second

// A network is one broker and the boards around it, each with a clock that is set wrong.
type network struct {
	random   *rand.Rand
	now      time.Duration
	boards   []*board
	flying   []packet
	retained []packet // the last from each board
	// delay is the least for a packet, and jitter the most that is added.
	delay, jitter time.Duration
	// loss and repeats are chances in a hundred.
	loss, repeats int
}

type board struct {
	*Party
	key  string
	skew time.Duration
	// offline boards go on thinking, and sleeping ones do nothing at all.
	offline, asleep bool
}

type packet struct {
	due        time.Duration
	to         *board
	from, text string
}

func newNetwork(seed uint64, control string, keys ...string) *network {
	n := &network{random: rand.New(rand.NewPCG(seed, 19)), now: epoch, delay: 20 * time.Millisecond}
	inv := Invitation{Secret: "secret", Host: keys[0], Start: Standard}
	inv.Clock, _ = clock.ParseControl(control)
	if seed%4 == 3 {
		inv.Start, inv.HostSide = n.random.IntN(960), chess.Black
	}
	for _, key := range keys {
		n.join(inv, key)
	}
	return n
}

func (n *network) join(inv Invitation, key string) *board {
	b := &board{key: key, skew: time.Duration(n.random.IntN(7200)-3600) * time.Second}
	b.Party = New(inv, key, "name of "+key, n.time(b))
	n.boards = append(n.boards, b)
	n.connect(b)
	return b
}

func (n *network) time(b *board) time.Duration { return n.now + b.skew }

func (n *network) chance(percent int) bool { return n.random.IntN(100) < percent }

func (n *network) connect(b *board) {
	b.offline, b.asleep = false, false
	for _, kept := range n.retained {
		b.Hear(kept.from, kept.text, true, n.time(b))
	}
}

func (n *network) publish(from, text string) {
	if n.chance(n.loss) {
		return
	}
	n.retained = append(slices.DeleteFunc(n.retained, func(p packet) bool { return p.from == from }), packet{from: from, text: text})
	for _, b := range n.boards {
		for sent := !n.chance(n.loss); sent; sent = n.chance(n.repeats) {
			late := n.delay + time.Duration(n.random.Int64N(int64(n.jitter)+1))
			n.flying = append(n.flying, packet{due: n.now + late, to: b, from: from, text: text})
		}
	}
}

// pass lets time go by in steps.
func (n *network) pass(d, step time.Duration) {
	for end := n.now + d; n.now < end; {
		for _, b := range n.boards {
			if !b.asleep {
				b.Tick(n.time(b))
			}
			if !b.asleep && !b.offline && b.Due(n.time(b)) {
				n.publish(b.key, b.Speak(n.time(b)))
			}
		}
		n.now += step
		n.flying = slices.DeleteFunc(n.flying, func(p packet) bool {
			if p.due <= n.now && !p.to.offline && !p.to.asleep {
				p.to.Hear(p.from, p.text, false, n.time(p.to))
			}
			return p.due <= n.now
		})
	}
}

// describe is all that two boards must agree on.
func describe(g *Game) string {
	var moves []string
	for node := g.End; node.Parent() != nil; node = node.Parent() {
		left, _ := node.Clock()
		moves = append(moves, fmt.Sprint(node.SAN(), " ", left))
	}
	slices.Reverse(moves)
	return fmt.Sprint(moves, g.Outcome, g.Aborted, g.Abandoned, g.Banked(chess.White), g.Banked(chess.Black))
}

// whims are what a player may do in a step besides move, with their chances in ten thousand.
var whims = []struct {
	kind   Kind
	chance int
}{
	{OffersDraw, 25}, {DeclinesDraw, 3000}, {ClaimsDraw, 5000}, {AsksTakeBack, 100}, {GrantsTakeBack, 1500},
	{DeclinesTakeBack, 500}, {Resigns, 6}, {Aborts, 15}, {ClaimsAbsence, 3000},
}

func (n *network) misbehave(t *testing.T, b *board) {
	now := n.time(b)
	switch roll := n.random.IntN(2000); {
	case b.offline || b.asleep:
		if roll < 12 {
			n.connect(b)
		}
	case roll < 2:
		b.offline = true
	case roll < 4:
		b.asleep = true
	case roll < 12:
		reloaded, err := Read(b.Record())
		if err != nil || describe(reloaded.Game) != describe(b.Game) {
			t.Fatalf("a reload changed the game: %v", err)
		}
		b.Party = reloaded
		n.connect(b)
	}
	if b.asleep {
		return
	}
	if position := b.Game.End.Position(); !b.Game.Over() && n.chance(50) {
		moves := position.Moves()
		b.Do(Moves, moves[n.random.IntN(len(moves))], now)
	}
	for _, whim := range whims {
		if n.random.IntN(10000) < whim.chance {
			b.Do(whim.kind, chess.NoMove, now)
		}
	}
}

// play runs one game on a network with faults of its own, until all three boards know the end.
func (n *network) play(t *testing.T) {
	const step = 250 * time.Millisecond
	n.jitter, n.loss, n.repeats = time.Duration(n.random.IntN(3000))*time.Millisecond, n.random.IntN(30), n.random.IntN(30)
	// The others act on for a moment after one board has seen the end.
	for overrun := 0; overrun < 4; {
		for _, b := range n.boards {
			n.misbehave(t, b)
		}
		n.pass(step, step)
		if slices.ContainsFunc(n.boards, func(b *board) bool { return b.Game.Over() }) {
			overrun++
		}
	}
	n.mend()
	if !n.boards[0].Game.Over() {
		n.play(t) // that end was a would-be guest's, or has not stood
	}
}

// TestAThousandGames has two would-be guests race for the seat, and then play
// and watch a game and a rematch. The network delays, loses, repeats and reorders.
func TestAThousandGames(t *testing.T) {
	endings, games, plies := map[string]int{}, 0, 0
	for seed := uint64(0); games < 1000; seed++ {
		n := newNetwork(seed, []string{"", "0.25+0", "0.5+1", "3+2", "10+0"}[seed%5], "host", "first", "second")
		host := n.boards[0]
		for round := 0; round < 2 && host.Round == round && games < 1000; round++ {
			n.play(t)
			n.wantAgreement(t, seed)
			endings[ending(host.Game)]++
			games, plies = games+1, plies+host.Game.End.Ply()
			for _, b := range n.boards {
				b.Do(OffersRematch, chess.NoMove, n.time(b))
			}
			n.mend()
			if host.Seated() && host.Round == round {
				t.Fatalf("seed %d: the rematch has not begun", seed)
			}
		}
	}
	t.Log(plies, "plies;", endings)
	for _, want := range []string{"aborted", "abandoned", "agreement", "checkmate", "resignation", "timeout"} {
		if endings[want] == 0 {
			t.Errorf("no game ended by %s", want)
		}
	}
}

// mend ends all faults, and lets the boards catch up.
func (n *network) mend() {
	n.jitter, n.loss = 0, 0
	for _, b := range n.boards {
		n.connect(b)
	}
	n.pass(2*beatInterval+time.Second, 250*time.Millisecond)
}

func (n *network) wantAgreement(t *testing.T, seed uint64) {
	t.Helper()
	view := func(b *board) string {
		return fmt.Sprint(b.Round, b.HalfPoints(chess.White), b.HalfPoints(chess.Black), describe(b.Game))
	}
	host, guests := n.boards[0], 0
	for _, b := range n.boards {
		if view(b) != view(host) || b.Distrusts {
			t.Fatalf("seed %d: the host has\n%s\nand %s, who distrusts it: %v, has\n%s", seed, view(host), b.key, b.Distrusts, view(b))
		}
		if b.Role() == Guest {
			guests++
		}
	}
	if host.Seated() && guests != 1 {
		t.Fatalf("seed %d: there are %d guests", seed, guests)
	}
}

func ending(g *Game) string {
	switch {
	case g.Aborted:
		return "aborted"
	case g.Abandoned:
		return "abandoned"
	}
	return g.Outcome.Reason.String()
}
