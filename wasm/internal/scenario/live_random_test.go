package scenario

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/live"
)

// liveControls are those that keep the game on the board.
var liveControls = []string{
	"play.take-back", "live.allow", "live.refuse", "live.allow", "play.offer-draw", "live.decline", "live.decline", "play.accept-draw",
	"live.abort", "live.claim-win", "play.rematch", "live.accept-rematch", "board.previous", "board.last", "board.last",
}

// TestRandomLiveGames has whole boards do what the protocol's own simulation has its parties do.
func TestRandomLiveGames(t *testing.T) {
	for seed := range uint64(6) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			g, host, guest := seated(t, []string{"clock=", "clock=0.5+1", "clock=10+0"}[seed%3])
			random := rand.New(rand.NewPCG(seed, 2))
			monkeys := []*monkey{{element: host, random: random}, {element: guest, random: random}, {element: g.join(""), random: random}}
			g.sync()
			for range 300 {
				m := monkeys[random.IntN(5)%3]
				g.letLoose(m)
				m.check()
				if live.Of(m.Env.Session()) == nil {
					t.Fatalf("a board has left the table, and says %q", m.draw().Content())
				}
				g.wait(oneOf(m, 0, 25*time.Millisecond, 100*time.Millisecond, 400*time.Millisecond))
			}
			g.one.Stopped, g.two.Stopped = false, false
			for _, m := range monkeys {
				m.tab.Offline = false
				m.Do(func() { m.Env.Switch(activity.Play) })
			}
			g.wait(20 * time.Second)
			view := func(m *monkey) string {
				return fmt.Sprint(live.Of(m.Env.Session()).Round, " ", m.movetext(), m.Env.Scene().Outcome)
			}
			for _, m := range monkeys[1:] {
				equal(t, "the game on another board", view(m), view(monkeys[0]))
			}
			monkeys[1].wantSaved(monkeys[0].savedMoves()...)
			monkeys[2].wantSaved()
		})
	}
}

func (g *gathering) letLoose(m *monkey) {
	switch n := m.random.IntN(100); {
	case n < 55 && m.mode() == activity.Play:
		m.goTo(1000)
		m.moveAPiece()
	case n < 86:
		if id := oneOf(m, liveControls...); m.offers(id) {
			m.click(id)
		}
	case n < 87 && m.offers("play.resign"):
		m.resign()
	case n < 90:
		m.element = g.reload(m.element)
	case n < 93:
		m.tab.Offline = oneOf(m, true, false, false)
	case n < 95:
		oneOf(m, g.one, g.two).Stop()
	case n < 98:
		g.one.Stopped, g.two.Stopped = false, false
	default:
		m.Do(func() { m.Env.Switch(oneOf(m, activity.Analysis, activity.Play, activity.Play, "games")) })
	}
}
