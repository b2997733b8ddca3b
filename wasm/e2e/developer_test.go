package e2e

import (
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"

	"github.com/tabiya/tabiya/wasm/e2e/internal/harness"
)

// heard logs the events that the harness does not.
const heard = `<script>
	const heard = [];
	for (const type of ["load", "position", "beforemove", "puzzle"]) {
		addEventListener("tabiya-" + type, ({ detail }) => heard.push([type, ...Object.keys(detail).sort().map((key) => String(detail[key]).slice(0, 8))].join(" ")));
	}
</script>`

func TestLoadAndPositionEvents(t *testing.T) {
	t.Parallel()
	tab := embed(t, heard+`<tabiya-board mode="viewer" game="1" ply="0">1. d4 * <br>1. e4<br>e5<p>2. Nf3</p>*</tabiya-board>`)
	tab.Do(`await board.goTo(3); await board.flip(); await board.evaluate({ nodes: 100 })`)
	tab.Expect(`heard.join()`, "load 2 1,position rnbqkbnr 0,position rnbqkbnr 3")
	tab.Expect(`[board.legalMoves.length, board.legalMoves.find(({ san }) => san === "Nc6").uci]`, `[29,"b8c6"]`)
}

func TestCancellingAMove(t *testing.T) {
	t.Parallel()
	tab := embed(t, twoPeople)
	tab.Do(`board.addEventListener("tabiya-beforemove", (event) => {
		if (event.detail.uci !== "d2d4" || board.fen !== "` + startFEN + `") return;
		event.preventDefault();
		board.move("e4");
	})`)
	tab.Drag("d2", "d4")
	tab.Expect(`[board.fen, events.length]`, `["`+afterE4+`",1]`)
	tab.Play("e7e5")
	tab.Expect(`board.fen`, afterE4E5)
}

func TestEvaluate(t *testing.T) {
	t.Parallel()
	tab := embed(t, `<tabiya-board mode="diagram" fen="r5k1/5ppp/8/8/8/8/5PPP/6K1 b - - 0 1"></tabiya-board>`)
	const summary = `.then(({ cp, mate, best, line }) => [cp, mate, best, line])`
	tab.Expect(`await board.evaluate({ nodes: 5000 })`+summary, `[null,-1,"Ra1#",["Ra1#"]]`)
	tab.Do(`board.fen = "6k1/5ppp/8/8/8/8/5PPP/r5K1 w - - 0 1"`)
	tab.Expect(`await board.evaluate()`+summary, `[null,0,null,[]]`)
	tab.Do(`board.fen = "4k3/8/8/8/8/8/PPP5/R3K3 b - - 0 1"; window.asked = board.evaluate({ nodes: 5000 }); board.fen = "8/8/8/8/8/8/8/8 w - - 0 1"`)
	tab.Expect(`(await asked).cp > 300`, "true")
	for call, cause := range map[string]string{`board.evaluate()`: "king", `(board.fen = "` + startFEN + `", board.evaluate({ nodes: "many" }))`: "nodes"} {
		tab.Do(`board.fen = "8/8/8/8/8/8/8/8 w - - 0 1"`)
		if got := tab.Rejection(call); !strings.Contains(got, cause) {
			t.Errorf("%s rejected with %q", call, got)
		}
	}
}

func TestSettingTheFEN(t *testing.T) {
	t.Parallel()
	tab := embed(t, twoPeople+`<script>document.querySelector("tabiya-board").fen = "`+afterE4+`"</script>`)
	tab.Do(`await board.move("e5")`)
	tab.Expect(`board.fen`, afterE4E5)
	tab.Do(`board.fen = "` + afterE4 + `"`)
	tab.Expect(`board.fen`, afterE4)
}

func TestCallsWaitForANewSrc(t *testing.T) {
	t.Parallel()
	site, tab := browser.NewSite(), browser.NewTab(t)
	release := make(chan struct{})
	site.Intercept(func(_ http.ResponseWriter, r *http.Request) bool {
		if strings.HasPrefix(r.URL.Path, "/slow") {
			<-release
		}
		return false
	})
	slow := site.File("/slow.pgn", "text/plain", "1. e4 e5 *")
	tab.Open(site.Page(site.Script() + strings.Repeat(`<tabiya-board mode="viewer">1. d4 d5</tabiya-board>`, 2)))
	tab.Do(`for (const b of boards) b.setAttribute("src", "` + slow + `"); window.shown = board.goTo(1).then(() => board.fen)`)
	tab.WaitText("Loading…")
	tab.Expect(`(await boards[1].load("1. c4")).games`, "1")
	close(release)
	tab.Expect(`await shown`, afterE4)
}

func TestATurnedBoardTakesClicksAndDrags(t *testing.T) {
	t.Parallel()
	tab := embed(t, `<tabiya-board black="human" controls="none" style="width: 400px; margin: 150px; transform: rotate(115deg) skew(10deg)"></tabiya-board>`)
	tab.Play("e2e4")
	tab.Drag("e7", "e5")
	tab.Expect(`board.fen`, afterE4E5)
}

func TestKeysOnARussianLayoutAndInAField(t *testing.T) {
	t.Parallel()
	tab := embed(t, twoPeople+`<script>let seen = ""; for (const type of ["keydown", "keypress", "keyup"]) addEventListener(type, ({ key }) => (seen += key))</script>`)
	tab.Press("Move")
	tab.Keys("nf3")
	tab.Expect(`[seen, `+moveField+`]`, `["","nf3"]`)

	tab.Click("a5")
	harness.Call(tab, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: "а", Code: "KeyF"})
	tab.Expect(whiteIsBelow, "false")
}
