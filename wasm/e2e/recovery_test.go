package e2e

import (
	"net/http"
	"path"
	"strings"
	"sync/atomic"
	"testing"
)

// A DOM call that throws is a panic in Go. The page makes the next `faults` new elements throw.
const faultyDOM = `<script>
	let faults = 0;
	const createElement = document.createElement.bind(document);
	document.createElement = (...args) => {
		if (faults-- > 0) throw new Error("planted fault");
		return createElement(...args);
	};
</script>`

func TestAPanicRestartsTheProgramWithEveryGame(t *testing.T) {
	t.Parallel()
	tab := embed(t, census+faultyDOM+twoPeople+`<tabiya-board level="400"></tabiya-board>`)
	tab.AllowErrors("planted fault", "Tabiya stopped")
	against := tab.Board(1)
	against.Play("d2d4")
	tab.Wait(`events.length === 2`)
	game := against.String(`board.pgn`)

	tab.Do(`faults = 1; await board.move("e4")`)
	tab.Expect(`held.programs`, "2")
	tab.Ready()
	tab.Expect(`board.fen`, afterE4)
	against.Expect(`board.pgn`, game)

	tab.Play("e7e5")
	tab.Expect(`board.fen`, afterE4E5)
	against.Do(`events.length = 0; await board.move("Nf3")`)
	tab.Expect(`[events.length, held.workers.size]`, "[2,1]")
}

func TestAProgramThatKeepsPanickingIsGivenUp(t *testing.T) {
	t.Parallel()
	tab := embed(t, census+faultyDOM+twoPeople)
	tab.AllowErrors("planted fault", "Tabiya stopped")
	tab.Do(`faults = Infinity; await board.move("e4")`)
	tab.WaitText("because of a fault")
	tab.Expect(`(await sleep(200), held.programs <= 3)`, "true")
	tab.Expect(errorsSoFar+`.length`, "1")

	// The game is still there for when it can be drawn again.
	tab.Do(`faults = 0; await board.move("e5")`)
	tab.Expect(`board.fen`, afterE4E5)
}

func TestABoardShowsBeforeItsModuleAndSaysIfThatFails(t *testing.T) {
	t.Parallel()
	site, tab := uncachedSite(), browser.NewTab(t)
	tab.AllowErrors("503", "ERR_")
	var attempts atomic.Int32
	cutOff := make(chan struct{})
	site.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		if !strings.HasSuffix(r.URL.Path, ".wasm") {
			return false
		}
		switch attempts.Add(1) {
		case 1:
			module := readFile(t, browser.Dist, "assets", path.Base(r.URL.Path))
			_, _ = w.Write([]byte(module[:len(module)/2])) // If this fails, so does the test.
			_ = http.NewResponseController(w).Flush()
			<-cutOff
			panic(http.ErrAbortHandler)
		case 2, 3:
			w.WriteHeader(http.StatusServiceUnavailable)
			return true
		}
		return false
	})

	tab.Visit(site.Page(site.Script() + twoPeople))
	tab.Expect(`$("progress").value.toFixed(1)`, "0.5")
	tab.Wait(`$(".board").offsetWidth > 400 && getComputedStyle($(".board")).backgroundImage !== "none"`)
	close(cutOff)
	tab.WaitText("could not load")
	tab.Expect(errorsSoFar, `[`+tab.String(`JSON.stringify(await board.ready.catch((error) => error.message))`)+`]`)

	// Each call tries again.
	if message := tab.Rejection(`board.move("e4")`); !strings.Contains(message, ".wasm answered with status 503") {
		t.Errorf("the call rejected with %q", message)
	}
	tab.Expect(`board.move("e4").then(() => board.fen)`, afterE4)
}
