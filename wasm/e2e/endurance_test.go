package e2e

import (
	"math/rand/v2"
	"testing"

	"github.com/chromedp/cdproto/memory"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp/kb"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/e2e/internal/harness"
)

func TestMemoryStaysFlatOverAThousandRenders(t *testing.T) {
	t.Parallel()
	tab := embed(t, `<script>
		const instantiate = WebAssembly.instantiate;
		WebAssembly.instantiate = async (...args) => (window.program = await instantiate(...args));
	</script><tabiya-board mode="viewer">`+scholarsMate+`</tabiya-board>`)
	// Frames come on demand, since a thousand of the screen's would take a quarter of a minute.
	tab.Do(`const due = [];
		requestAnimationFrame = (draw) => due.push(draw);
		window.stepThrough = async () => {
			for (let ply = 0; ply < 8; ply++) {
				await board.goTo(ply);
				while (due.length > 0) due.shift()(performance.now());
				if ($$(".moves .move").findIndex((move) => move.ariaCurrent) !== ply - 1) throw new Error("not drawn");
			}
		}`)
	type usage struct{ goBytes, scriptBytes, listeners float64 }
	after := func(renders int) usage {
		for range renders / 8 {
			tab.Do(`await stepThrough()`)
		}
		tab.Do(`await gc({ type: "major", execution: "async" })`)
		return usage{
			harness.Eval[float64](tab, `program.exports.mem.buffer.byteLength`),
			harness.Call(tab, runtime.GetHeapUsage, struct{}{}).UsedSize,
			float64(harness.Call(tab, memory.GetDOMCounters, struct{}{}).JsEventListeners),
		}
	}
	warm, later := after(200), after(1000)
	// Keeping each render alive would cost some hundreds of megabytes.
	if later.goBytes > warm.goBytes+4e6 || later.scriptBytes > warm.scriptBytes+2e6 || later.listeners > warm.listeners {
		t.Errorf("memory grew from %+v to %+v", warm, later)
	}
}

// reachable lists the controls that a click would reach, but for those that
// delete a game on purpose or touch what all tabs share.
const reachable = `$$("button, input:not([type=file]), .graph").flatMap((control) => {
	const box = control.getBoundingClientRect(), x = box.x + box.width / 2, y = box.y + box.height / 2;
	const name = control.dataset.on, spared = control.ariaDisabled || /Copy|Download|Export|delete past/.test(name);
	return !spared && control.contains(board.shadowRoot.elementFromPoint(x, y)) ? [{ x, y, name }] : [];
})`

// The tab fails the test at any panic or error, and at any step that hangs.
func TestRandomActionsBreakNothingAndLoseNoGame(t *testing.T) {
	t.Parallel()
	// It may invite a friend, which must not reach for the public brokers.
	tab := browser.NewTab(t)
	tab.Open(browser.NewLiveSite(t, "", harness.NewBroker(t)).Bundle(""))
	tab.Media("prefers-reduced-motion: reduce")
	startTwoPlayers(tab)
	tab.Play("a2a3 h7h6 h2h3 a7a6")
	startTwoPlayers(tab)

	// The computer moves when it will, so the seed alone cannot repeat a failure.
	var done []string
	defer func() {
		if t.Failed() {
			t.Logf("after %q", done)
		}
	}()
	random := rand.New(rand.NewPCG(8, 8))
	for range 300 {
		done = append(done, actAtRandom(tab, random))
	}

	tab.Reload()
	tab.Wait(drawnPieces + ` === ` + namedPieces)
	tab.Wait(`(await board.exportGames()).includes("1. a3 h6 2. h3 a6")`)
}

// actAtRandom does one thing that a person might, and says what.
func actAtRandom(tab *harness.Tab, random *rand.Rand) string {
	tab.Frame()
	switch n := random.IntN(20); {
	case n < 5:
		key := oneOf(random, []string{kb.ArrowLeft, kb.ArrowRight, kb.ArrowUp, kb.End, kb.Escape, kb.Tab, "f", "g", "m", "x", "q", "?"})
		tab.Keys(key)
		return "key " + kb.Keys[[]rune(key)[0]].Key
	case n < 6:
		text := oneOf(random, []string{scholarsMate, aboutToPromote, foolsMate + "\n\n" + scholarsMate, "1. e4 e5 2. Ke3", "no chess"})
		dropText(tab, text)
		return "drop " + text
	case n < 13 || tab.String(openDialog) != "none":
		control := oneOf(random, harness.Eval[[]struct {
			harness.Point
			Name string
		}](tab, reachable))
		tab.ClickAt(control.Point)
		return "click " + control.Name
	case n < 19:
		if position, err := chess.ParseFEN(tab.String(`board.fen`)); err == nil && len(position.Moves()) > 0 {
			move := position.UCI(oneOf(random, position.Moves()))
			tab.Play(move)
			return "play " + move
		}
	}
	from, to := chess.Square(random.IntN(64)).String(), chess.Square(random.IntN(64)).String()
	tab.Drag(from, to)
	return "drag " + from + to
}

func oneOf[T any](random *rand.Rand, items []T) T { return items[random.IntN(len(items))] }
