package main

import (
	"fmt"

	"github.com/chromedp/cdproto/input"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/e2e/internal/harness"
)

// definePainted gives a promise of the first task after the next frame.
const definePainted = `const painted = () => new Promise((done) => requestAnimationFrame(() => {
		const { port1, port2 } = new MessageChannel();
		port1.onmessage = done;
		port2.postMessage(0);
	}));`

// keepEngineBusy searches for ever, as a review or a long think would.
const keepEngineBusy = `window.busy = new Worker("tabiya-engine.js");
	await new Promise((searching) => {
		busy.onmessage = ({ data }) => data.startsWith("info depth 12") && searching();
		busy.postMessage("go infinite");
	})`

// timeMoves times each press that is not a piece being picked up: from when the
// browser took the input until the frame that marks the move has been painted.
const timeMoves = definePainted + `window.latencies = [];
	const lastMove = () => $$(".square.last").map((square) => square.dataset.square).join();
	addEventListener("pointerdown", async ({ timeStamp }) => {
		if (!$(".square[aria-selected]")) return;
		const before = lastMove();
		do await painted(); while (lastMove() === before);
		latencies.push(performance.now() - timeStamp);
	}, true)`

// measureLatency clicks out moves, at the start of a game and deep into an analysis.
func measureLatency(b *bench) {
	const plies, moveOneFifty = 100, 298
	line := randomGame(moveOneFifty + plies).MainLine()

	tab := b.home()
	tab.Do(`board.setAttribute("black", "human"); board.setAttribute("clock", "5+3"); ` + keepEngineBusy)
	b.reportLatency("input to paint, in play", tab, line[:plies], ".clock")
	b.closeTabs()

	b.reportLatency("input to paint, from move 150 with analysis", b.analysing(randomGame(moveOneFifty)), line[moveOneFifty:], ".line")
}

// reportLatency makes each move once the board shows what ready selects.
func (b *bench) reportLatency(what string, tab *harness.Tab, line []*chess.Node, ready string) {
	tab.Do(timeMoves)
	for i, node := range line {
		tab.Find(ready)
		tab.Click(node.Move().From().String())
		// A hand needs longer to reach the second square than the last move does to glide.
		tab.Do(`await Promise.allSettled($(".pieces").getAnimations({ subtree: true }).map((glide) => glide.finished))`)
		tab.Find(".square[aria-selected]")
		tab.Click(node.Move().To().String())
		tab.Expect(`latencies.length`, fmt.Sprint(i+1))
	}
	b.reportLatencies(what, tab)
}

func (b *bench) reportLatencies(what string, tab *harness.Tab) {
	times := harness.Eval[[]float64](tab, `latencies`)
	b.report(what, milliseconds(percentile(times, 95)), fmt.Sprintf("95th percentile of %d; target: at most 33 ms; median %s, slowest %s",
		len(times), milliseconds(percentile(times, 50)), milliseconds(percentile(times, 100))))
}

// countDragFrames notes the time of each frame in which the held piece is somewhere new.
const countDragFrames = `window.dragFrames = [];
	let place = $(".held").style.translate;
	requestAnimationFrame(function look(time) {
		if (place !== (place = $(".held").style.translate) && $(".lifted")) dragFrames.push(time);
		requestAnimationFrame(look);
	})`

// measureDrag has the browser draw a finger along the board for three seconds.
func measureDrag(b *bench) {
	const seconds = 3
	tab := b.analysing(chess.NewGame(chess.Start()))
	tab.Phone(390, 844)
	tab.Frame()
	tab.Do(countDragFrames)
	from, to := tab.Square("a1"), tab.Square("a8")
	harness.Call(tab, input.SynthesizeScrollGesture, input.SynthesizeScrollGestureParams{
		X: from.X, Y: from.Y, YDistance: to.Y - from.Y, Speed: int64((from.Y - to.Y) / seconds), GestureSourceType: "touch",
	})
	frames := harness.Eval[[]float64](tab, `dragFrames`)
	if len(frames) < 2 {
		b.Fatalf("the piece did not follow the finger")
	}
	rate := 1000 * float64(len(frames)-1) / (frames[len(frames)-1] - frames[0])
	b.report("frames a second in a drag, with analysis", fmt.Sprintf("%.1f", rate), "target: 60, which is all that the screen has")
}
