package scenario

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/fake"
	"github.com/tabiya/tabiya/wasm/internal/live"
)

const twoRelays = "relay=wss://one.test/mqtt wss://name:word@two.test"

// A gathering is browsers that share two brokers, and in which time passes together.
type gathering struct {
	t        *testing.T
	one, two *fake.Broker
	boards   []*element
	link     string
}

func gather(t *testing.T) *gathering {
	return &gathering{t: t, one: &fake.Broker{}, two: &fake.Broker{}}
}

// visit opens the game's page in a browser of its own, whose clock is wrong.
func (g *gathering) visit(markup ...string) *element {
	browser := fake.NewBrowser(uint64(len(g.boards) + 1))
	browser.Brokers = map[string]*fake.Broker{"wss://one.test/mqtt": g.one, "wss://two.test": g.two}
	browser.Sleep(time.Duration(len(g.boards)) * 17 * time.Minute)
	return g.add(newTab(browser).embed(g.t, append([]string{"standalone=on", "storage-key=tabiya", twoRelays}, markup...)...))
}

func (g *gathering) add(e *element) *element {
	g.boards = append(g.boards, e)
	return e
}

func (g *gathering) wait(d time.Duration) {
	const step = 25 * time.Millisecond
	for ; d > 0; d -= step {
		for _, e := range g.boards {
			if e != nil {
				e.wait(step)
			}
		}
	}
}

// sync is long enough to connect, and for a message to get through.
func (g *gathering) sync() { g.wait(600 * time.Millisecond) }

// drop stops a tab dead, as a crash or a locked phone does.
func (g *gathering) drop(e *element) {
	e.tab.Offline = true
	for i := range g.boards {
		if g.boards[i] == e {
			g.boards[i] = nil
		}
	}
}

// wake brings it back after so long.
func (g *gathering) wake(e *element, after time.Duration) {
	e.tab.Sleep(after)
	e.tab.Offline = false
	g.add(e)
}

func (g *gathering) reload(e *element) *element {
	g.drop(e)
	next := g.add(e.reload())
	g.sync()
	return next
}

func (g *gathering) invite(markup ...string) *element {
	host := g.visit(markup...)
	host.Do(func() {
		live.ServiceOf(&host.Env).Invite(chess.White, host.Env.Options.Terms, func(address string, _ error) { g.link = address })
	})
	g.sync()
	return host
}

func (g *gathering) openLink(e *element) {
	e.Do(func() { e.Env.Friends.Answer(strings.TrimPrefix(g.link, e.tab.Address())) })
	settle(e)
}

func (g *gathering) join(name string) *element {
	e := g.visit()
	g.openLink(e)
	e.fill("live.name", name)
	e.click("live.join")
	return e
}

// seated is a game that both players have come to. The host has White.
func seated(t *testing.T, markup ...string) (g *gathering, host, guest *element) {
	g = gather(t)
	host, guest = g.invite(markup...), g.join("Ada")
	g.sync()
	return g, host, guest
}

// play has the two take turns.
func (g *gathering) play(first, second *element, moves string) {
	g.t.Helper()
	for i, move := range strings.Fields(moves) {
		[]*element{first, second}[i%2].play(move)
		g.wait(100 * time.Millisecond)
	}
}

func (g *gathering) wantMoves(want string) {
	g.t.Helper()
	for _, e := range g.boards {
		if e != nil {
			e.wantMoves(want)
		}
	}
}

// wantOutcome also wants every board to have the same moves and the same times.
func (g *gathering) wantOutcome(result chess.Result, reason chess.Reason) {
	g.t.Helper()
	var first string
	for _, e := range g.boards {
		if e == nil {
			continue
		}
		e.wantOutcome(result, reason)
		game := fmt.Sprint(e.movetext(), e.left(chess.White), e.left(chess.Black))
		if first == "" {
			first = game
		}
		equal(g.t, "the game on another board", game, first)
	}
}

func (e *element) wantText(part string) {
	e.t.Helper()
	contains(e.t, "the board's text", e.draw().Content(), part)
}
