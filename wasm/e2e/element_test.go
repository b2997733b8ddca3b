package e2e

import (
	"strings"
	"testing"

	"github.com/tabiya/tabiya/wasm/e2e/internal/harness"
)

const (
	afterE4      = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"
	afterE4E5    = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"
	pawnEnding   = "8/8/8/4k3/8/8/4P3/4K3 w - - 0 1"
	twoPeople    = `<tabiya-board black="human"></tabiya-board>`
	whiteIsBelow = `$("[data-square=a1]").getBoundingClientRect().y > $("[data-square=a8]").getBoundingClientRect().y`
	errorsSoFar  = `events.filter((e) => e.type === "tabiya-error").map((e) => e.detail.message)`
)

func TestMembers(t *testing.T) {
	t.Parallel()
	tab := embed(t, twoPeople)
	tab.Expect(`[board.fen, board.outcome]`, `["`+startFEN+`",null]`)

	played := harness.Quote([]string{"e4", "e2e4", afterE4})
	tab.Expect(`board.move("e4").then((m) => [m.san, m.uci, m.fen])`, played)
	tab.Expect(`events.map(({ detail: m }) => [m.san, m.uci, m.fen])`, "["+played+"]")
	tab.Do(`await board.move("e7e5")`)
	for _, c := range [][2]string{{"1", afterE4}, {"-3", startFEN}, {"99", afterE4E5}} {
		tab.Expect(`board.goTo(`+c[0]+`).then(() => board.fen)`, c[1])
	}
	tab.Do(`await board.undo()`)
	tab.Expect(`board.fen`, afterE4)
	tab.Do(`await board.flip()`)
	tab.Expect(whiteIsBelow, "false")

	tab.Do(`await board.newGame(); for (const move of ["f3", "e5", "g4", "Qh4"]) await board.move(move)`)
	const mate = `["0-1","checkmate"]`
	tab.Expect(`[board.outcome.result, board.outcome.reason]`, mate)
	tab.Expect(`events.filter((e) => e.type === "tabiya-gameover").flatMap((e) => [e.detail.result, e.detail.reason])`, mate)
	tab.Wait(`board.pgn.includes("Qh4# 0-1")`)

	tab.Do(`window.review = await board.review()`)
	tab.Expect(`review.moves.map((m) => m.ply + m.san)`, `["1f3","2e5","3g4","4Qh4#"]`)
	tab.Expect(`[review.moves[2].judgement, review.moves[3].judgement]`, `["blunder",null]`)
	tab.Wait(`review.moves[2].best && /mate/.test(review.moves[2].reason) && review.white.accuracy < review.black.accuracy`)

	const games = `"[White \"A\"]\n\n1. d4 *\n\n[White \"B\"]\n\n1. c4 e5 1-0"`
	tab.Expect(`board.load(new TextEncoder().encode(`+games+`), 1).then((r) => [r.games, r.warnings])`, `[2,[]]`)
	tab.Expect(`[board.pgn.includes("1. c4 e5"), board.outcome.reason]`, `[true,"recorded"]`)
	tab.Expect(`board.load("`+pawnEnding+`").then(({ games }) => games + " " + board.fen)`, "1 "+pawnEnding)
}

func TestBadCallsRejectAndChangeNothing(t *testing.T) {
	t.Parallel()
	tab := embed(t, twoPeople)
	tab.Do(`await board.move("e4")`)
	before := tab.String(`board.pgn + board.fen`)
	for _, c := range [][2]string{
		{`move("Ke5")`, "e5"},
		{`move("castle me")`, "castle me"},
		{`move()`, "move"},
		{`move({})`, "move"},
		{`move(Symbol())`, "move"},
		{`move(1n)`, "move"},
		{`goTo("end")`, "ply"},
		{`goTo(NaN)`, "ply"},
		{`load(null)`, "string"},
		{`load(42)`, "string"},
		{`load("Dear Sir, no chess here")`, "chess"},
		{`load("8/8/8/8/8/8/8/8 w - - 0 1")`, "king"},
		{`load("1. e4 e5 2. Ke3")`, "Ke3"},
		{`load("1. e4 *", 3)`, "3"},
		{`load("1. e4 *", -1)`, "-1"},
		{`load("1. e4 *", "first")`, "index"},
	} {
		if message := tab.Rejection(`board.` + c[0]); !strings.Contains(message, c[1]) {
			t.Errorf("%s rejected with %q, which does not mention %q", c[0], message, c[1])
		}
		if after := tab.String(`board.pgn + board.fen`); after != before {
			t.Fatalf("%s changed the game to %s", c[0], after)
		}
	}
}

func TestCallsMayComeBeforeReady(t *testing.T) {
	t.Parallel()
	tab := embed(t, "")
	tab.Expect(`(async () => {
		const early = document.createElement("tabiya-board");
		early.setAttribute("mode", "analysis");
		const before = [early.fen, early.pgn, early.outcome];
		// The file is long enough to be read in slices. The calls still take effect in order.
		const calls = [early.load("1. e4 *\n\n" + "1. d4 d5 *\n\n".repeat(5000)), early.goTo(1), early.move("e5")];
		document.body.append(early);
		await Promise.all(calls);
		return [...before, early.fen];
	})()`, `["","",null,"`+afterE4E5+`"]`)

	// An element need not even be in the page.
	tab.Do(`window.loose = document.createElement("tabiya-board"); loose.setAttribute("black", "human");
		await loose.move("e4"); await sleep(0); await loose.move("e5")`)
	tab.Expect(`loose.fen`, afterE4E5)
}

func TestChangedAttributesTakeEffect(t *testing.T) {
	t.Parallel()
	site, tab := browser.NewSite(), browser.NewTab(t)
	site.File("/game.pgn", "text/plain", "1. c4 c5 *")
	tab.Open(site.Page(site.Script() + twoPeople))
	set := func(name, value string) { tab.Do(`board.setAttribute("` + name + `", "` + value + `")`) }

	set("orientation", "black")
	tab.Expect(whiteIsBelow, "false")
	set("clock", "7+2")
	tab.WaitText("7:00")
	const lightness = `getComputedStyle($("[part~=panel]")).color.match(/\d+/)[0] > 128`
	set("theme", "dark")
	tab.Expect(lightness, "true")
	set("theme", "light")
	tab.Expect(lightness, "false")

	set("variant", "chess960")
	tab.Wait(`board.pgn.includes("Chess960")`)
	tab.Do(`board.removeAttribute("variant")`)
	// A change shows to the very next statement.
	tab.Expect(`(board.fen = "`+pawnEnding+`", [board.fen, board.getAttribute("fen")])`, harness.Quote([]string{pawnEnding, pawnEnding}))
	tab.Do(`board.removeAttribute("fen"); board.textContent = "1. d4 d5"; window.seen = board.pgn`)
	tab.Wait(`seen.includes("1. d4 d5")`)
	set("src", "game.pgn")
	tab.Wait(`board.pgn.includes("1. c4 c5")`)

	set("level", "400")
	set("white", "computer")
	tab.Wait(`events.length === 1`)
	tab.WaitText("400")

	set("storage-key", "club")
	tab.Wait(`(await indexedDB.databases()).map((database) => database.name).join() === "tabiya:club"`)
	set("mode", "editor")
	tab.Control("Clear")
	set("controls", "none")
	tab.Expect(`$$("button, input").filter((control) => control.checkVisibility()).length`, "0")
	tab.Expect(errorsSoFar, "[]")
}

func TestBadAttributesAreReported(t *testing.T) {
	t.Parallel()
	site, tab := browser.NewSite(), browser.NewTab(t)
	tab.AllowErrors("404")
	tab.Open(site.Page(site.Script() + `<tabiya-board black="human" level="9000"></tabiya-board>`))
	expectError := func(parts ...string) {
		t.Helper()
		tab.Wait(errorsSoFar + `.length > 0`)
		message := tab.String(`events.splice(0).map((e) => e.detail.message).join()`)
		for _, part := range parts {
			if !strings.Contains(message, part) {
				t.Errorf("the error %q does not mention %q", message, part)
			}
		}
		tab.WaitText(message)
	}
	expectError("level", "9000")

	tab.Do(`await board.move("e4"); events.length = 0`)
	for _, name := range []string{"mode", "white", "black", "level", "clock", "variant", "fen", "orientation", "theme", "controls"} {
		tab.Do(`board.setAttribute("` + name + `", "<b>odd</b>")`)
		expectError(name, "<b>odd</b>")
	}
	tab.Do(`board.setAttribute("src", "lost.pgn")`)
	expectError("lost.pgn", "404")
	tab.Expect(`board.fen`, afterE4)
}

func TestAnotherEngine(t *testing.T) {
	t.Parallel()
	const rookPawnEngine = `onmessage = ({ data }) => {
		const reply = { uci: "uciok", isready: "readyok", go: "bestmove h2h3" }[data.split(" ")[0]];
		if (reply) postMessage(reply);
	}`
	site, elsewhere, tab := browser.NewSite(), browser.NewSite(), browser.NewTab(t)
	tab.AllowErrors("404", "importScripts")
	site.File("/uci.js", "text/javascript", rookPawnEngine)
	page := site.Script()
	for _, address := range []string{"uci.js", elsewhere.File("/uci.js", "text/javascript", rookPawnEngine), "lost.js", "http://["} {
		page += `<tabiya-board white="computer" black="human" engine="` + address + `"></tabiya-board>`
	}
	tab.Open(site.Page(page))

	for n := range 2 {
		tab.Board(n).Wait(`board.pgn.includes("1. h3")`)
		tab.Board(n + 2).Wait(`/engine/i.test($(".frame").innerText) && board.fen === "` + startFEN + `"`)
	}
	tab.Wait(errorsSoFar + `.length >= 2`)
	if ours := site.Requests("engine"); len(ours) > 0 {
		t.Errorf("our engine was fetched too: %v", ours)
	}
}
