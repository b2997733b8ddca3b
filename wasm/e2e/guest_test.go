package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// census keeps count of what a page's scripts hold: workers, timers, and listeners outside any board.
const census = `<script>
	const held = { workers: new Set(), mostWorkers: 0, timers: new Set(), listeners: 0, programs: 0 };
	Worker = class extends Worker {
		constructor(...args) { super(...args); held.mostWorkers = Math.max(held.mostWorkers, held.workers.add(this).size) }
		terminate() { held.workers.delete(this); super.terminate() }
	};
	const after = (object, name, note) => {
		const real = object[name];
		object[name] = function (...args) { const result = real.apply(this, args); note(result, ...args); return result };
	};
	after(WebAssembly, "instantiate", () => held.programs++);
	for (const target of [window, document]) {
		after(target, "addEventListener", () => held.listeners++);
		after(target, "removeEventListener", () => held.listeners--);
	}
	const realSetTimeout = setTimeout;
	setTimeout = (f, ms) => {
		const id = realSetTimeout(() => { held.timers.delete(id); f() }, ms);
		if (ms > 0) held.timers.add(id);
		return id;
	};
	after(window, "setInterval", (id) => held.timers.add(id));
	for (const name of ["clearTimeout", "clearInterval"]) after(window, name, (_, id) => held.timers.delete(id));
</script>`

func TestTwentyBoardsShareEverything(t *testing.T) {
	t.Parallel()
	site, tab := uncachedSite(), browser.NewTab(t)
	tab.Open(site.Page(census + site.Script() + strings.Repeat(`<tabiya-board mode="viewer" level="400">1. e4</tabiya-board>`, 20)))
	if got := site.Requests(".wasm"); len(got) != 1 || len(site.Requests("engine")) > 0 {
		t.Errorf("twenty viewers fetched %v", site.Requests(""))
	}

	tab.Do(`for (const b of boards) { b.setAttribute("mode", "play"); b.textContent = ""; b.move("d4") }`)
	tab.Expect(`events.length`, "40")
	tab.Expect(`[held.programs, held.mostWorkers <= 2]`, "[2,true]") // the small one, then the full
}

func TestRemovingABoardFreesWhatItHeld(t *testing.T) {
	t.Parallel()
	tab := embed(t, census+`<tabiya-board black="human"></tabiya-board>`)
	listeners := tab.String(`held.listeners`)
	tab.Do(`board.insertAdjacentHTML("afterend", '<tabiya-board white="computer" level="400" clock="1+0"></tabiya-board>')`)
	tab.Wait(`events.length >= 3 && held.workers.size > 0 && held.timers.size > 0`)

	tab.Do(`window.gone = new WeakRef(boards[1]); boards[1].remove()`)
	tab.Expect(`[held.workers.size, held.timers.size, held.listeners]`, "[0,0,"+listeners+"]")
	// Go lets go of JavaScript's objects only when it collects its own, so the other board makes some garbage.
	tab.Wait(`(await board.load(new Uint8Array(4e6)).catch(() => {}), await gc({ type: "major", execution: "async" }), !gone.deref())`)
}

func TestABoardKeepsItsGameWhereverItGoes(t *testing.T) {
	t.Parallel()
	tab := embed(t, twoPeople+`<section></section>`)
	tab.Play("e2e4")
	tab.Do(`window.square = $("[data-square=e4]"); document.querySelector("section").append(board)`)
	tab.Frame()
	tab.Expect(`[board.fen, square.isConnected]`, `["`+afterE4+`",true]`)

	tab.Do(`window.away = board; board.remove()`)
	tab.Expect(`away.fen`, afterE4)
	tab.Do(`away.setAttribute("orientation", "black"); document.body.prepend(away)`)
	tab.Ready()
	tab.Expect(whiteIsBelow, "false")
	tab.Play("e7e5")
	tab.Expect(`board.fen`, afterE4E5)
}

func TestABoardLeavesItsHostAlone(t *testing.T) {
	t.Parallel()
	site, tab := browser.NewSite(), browser.NewTab(t)
	// The stock wasm_exec.js trips over each of these names.
	tab.Visit(site.Page(`<div id="fs"></div><script>var Go = "a game", path = "a way"; const process = "a lawsuit"</script>
		<input><tabiya-board level="400"></tabiya-board>`) + "#chapter")
	const state = `[Object.getOwnPropertyNames(window).length, Go, path, location.href, history.length, document.title, document.cookie,
		localStorage.length, sessionStorage.length, await indexedDB.databases(), await caches.keys(), await navigator.serviceWorker.getRegistrations(),
		document.adoptedStyleSheets.length, document.documentElement.outerHTML]`
	before := tab.String(state)

	tab.Do(`document.querySelector("input").focus(); await import("` + site.Bundle("tabiya.js") + `")`)
	tab.Ready()
	tab.Keys("f")
	tab.Expect(`[document.querySelector("input").value, `+whiteIsBelow+`]`, `["f",true]`)
	tab.Do(`document.activeElement.blur(); addEventListener("keydown", (key) => events.push(key))`)
	tab.Keys("f" + kb.ArrowLeft)
	tab.Frame()
	tab.Expect(`[events.splice(0).map((key) => key.defaultPrevented), `+whiteIsBelow+`]`, "[[false,false],true]")

	tab.Play("e2e4")
	tab.Wait(`events.length === 2`)
	tab.Keys("f")
	tab.Expect(whiteIsBelow, "false")
	tab.Expect(state, before)
}

func TestABoardFitsItsContainerAndShiftsNothing(t *testing.T) {
	t.Parallel()
	site, tab := browser.NewSite(), browser.NewTab(t)
	release := make(chan struct{})
	site.Intercept(func(_ http.ResponseWriter, r *http.Request) bool {
		if strings.HasSuffix(r.URL.Path, ".wasm") {
			<-release
		}
		return false
	})
	page := site.Script()
	for _, width := range []int{240, 400, 640, 1100} {
		for _, attributes := range []string{`black="human" clock="5+0"`, `mode="viewer"`, `mode="editor"`, `black="human" controls="none"`} {
			page += fmt.Sprintf(`<div style="width: %dpx"><tabiya-board %s></tabiya-board></div>`, width, attributes)
		}
	}
	tab.Visit(site.Page(page))
	const sizes = `boards.map((b) => b.offsetWidth + "x" + b.offsetHeight)`
	before := tab.String(sizes)
	close(release)
	tab.Ready()
	tab.Expect(sizes, before)

	tab.Do(`for (const b of boards) b.getAttribute("mode") || await b.load("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 *"), b.setAttribute("level", "odd")`)
	tab.Frame()
	tab.Expect(sizes, before)
	const misfits = `boards.filter((b) => {
		const box = b.getBoundingClientRect(), square = b.shadowRoot.querySelector("[data-square=h1]").getBoundingClientRect();
		return b.offsetWidth !== b.parentNode.offsetWidth || b.scrollWidth > b.offsetWidth || b.scrollHeight > b.offsetHeight ||
			square.right > box.right + 1 || square.width < 24 || Math.abs(square.width - square.height) > 1;
	}).map((b) => b.parentNode.outerHTML)`
	tab.Expect(misfits, "[]")

	// A click still finds its square after the page has moved the board and changed its size.
	tab.Do(`await board.newGame()`)
	tab.Click("e2")
	tab.Do(`board.parentNode.style.cssText = "width: 777px; margin: 130px 90px"`)
	tab.Click("e4")
	tab.Expect(`board.fen`, afterE4)
	tab.Expect(misfits, "[]")
}

func TestHostStylesThemeButDoNotBreak(t *testing.T) {
	t.Parallel()
	const board = `<tabiya-board black="human" clock="5+0"></tabiya-board>`
	tab := embed(t, `<style>
		tabiya-board { width: 900px }
		.rude { font: italic 900 60px/3 serif; color: red; letter-spacing: 1em; word-spacing: 2em; text-transform: uppercase; text-indent: 4em;
			text-align: right; white-space: pre; direction: rtl; text-shadow: 0 0 4px red; fill: red; stroke: red }
		.rude :is(div, button, svg, input, p, span), .rude * * { display: none !important }
		.themed { --tabiya-light-square: rgb(1, 1, 1); --tabiya-dark-square: rgb(2, 2, 2); --tabiya-accent: rgb(3, 3, 3); --tabiya-background: rgb(4, 4, 4);
			--tabiya-surface: rgb(5, 5, 5); --tabiya-text: rgb(6, 6, 6); --tabiya-font: cursive; --tabiya-radius: 17px }
		.themed ::part(board) { outline: 1px solid } .themed ::part(panel) { outline: 2px solid } .themed ::part(moves) { outline: 3px solid }
		.themed ::part(controls) { outline: 4px solid } .themed ::part(player) { outline: 5px solid } .themed ::part(clock) { outline: 6px solid }
	</style>`+board+`<section class="rude">`+board+`</section><section class="themed">`+board+`</section>`)
	tab.Do(`for (const b of boards) await b.move("e4")`)
	tab.Media("prefers-reduced-motion: reduce")
	// The opening's name is fetched late, and the boards are whole only once it shows.
	tab.Wait(`boards.every((b) => b.shadowRoot.querySelector(".opening"))`)

	// One reading takes both boards, so that nothing can change between them.
	const changedByTheHost = `(() => {
		const [plain, rude] = boards.map((b) => [...b.shadowRoot.querySelectorAll(".frame *:not(.pieces *)")].map((e) => {
			const s = getComputedStyle(e), left = e.offsetLeft - (e.offsetParent === document.body ? b.offsetLeft : 0);
			return [e.tagName, e.classList, left, e.offsetWidth, e.offsetHeight, s.color, s.font, s.textTransform, s.textShadow].join();
		}));
		return plain.flatMap((looks, i) => (looks === rude[i] ? [] : looks + " became " + rude[i])).slice(0, 3);
	})()`
	tab.Expect(changedByTheHost, "[]")

	themed := tab.Board(2)
	painted := themed.String(`[board, ...$$(".frame *")].map((e) => {
		const s = getComputedStyle(e);
		return [s.color, s.background, s.borderColor, s.accentColor, s.fontFamily, s.borderRadius, s.outlineStyle + s.outlineWidth].join();
	}).join()`)
	want := []string{"cursive", "17px"}
	for n := 1; n <= 6; n++ {
		want = append(want, fmt.Sprintf("rgb(%[1]d, %[1]d, %[1]d)", n), fmt.Sprintf("solid%dpx", n))
	}
	for _, value := range want {
		if !strings.Contains(painted, value) {
			t.Errorf("nothing in the themed board has %s", value)
		}
	}
}
