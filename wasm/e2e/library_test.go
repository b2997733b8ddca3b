package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	chrome "github.com/chromedp/cdproto/browser"

	"github.com/tabiya/tabiya/wasm/e2e/internal/harness"
)

const (
	savedResults = `$$(".saved .result > :first-child").map((result) => result.textContent).join()`
	savedPlies   = `(await board.games()).map((game) => game.plies).join()`
	place        = `location.hash + " " + $(".places [aria-current]").textContent`
)

func TestMyGamesIsAPlaceWithAnAddress(t *testing.T) {
	t.Parallel()
	tab := home(t)
	startTwoPlayers(tab)
	tab.Play("f2f3 e7e5 g2g4 d8h4")
	startTwoPlayers(tab)
	tab.Play("e2e4")
	tab.Expect(place, " Play")
	tab.Press("My games")
	tab.Expect(savedResults, "In progress,Black won")
	tab.Fill("Search games", "checkmate")
	tab.Expect(savedResults, "Black won")
	tab.ClickAt(tab.Find(".saved .row"))
	tab.Expect(moveList, "f3 e5 g4 Qh4#")
	tab.Expect(place, "#/analysis Analysis")

	tab.Do(`history.back()`)
	tab.Expect(place, "#/games My games")
	tab.Reload()
	tab.Expect(savedResults, "Black won")
	tab.Press("Select all")
	bin := tab.Control("Delete")
	tab.ClickAt(bin)
	tab.ClickAt(bin)
	tab.Expect(savedPlies, "1")
	tab.Press("Undo")
	tab.Expect(savedPlies, "1,4")

	tab.Do(`history.back()`)
	tab.Expect(place, " Play")
	expectPosition(t, tab, afterE4)
}

func TestOneTabRunsAGameAndAnotherTakesItOver(t *testing.T) {
	t.Parallel()
	const elsewhere = "This game is open in another tab."
	first, second := home(t), browser.NewTab(t)
	startTwoPlayers(first, "30+0")
	first.Play("e2e4")
	first.Expect(savedPlies, "1")
	second.Open(first.String(`location.href`))
	second.Expect(status, elsewhere)
	first.Play("e7e5")
	second.Expect(moveList, "e4 e5")
	second.Expect(`$(".clock.running")`, "null")

	second.Play("g1f3")
	first.Expect(`[`+moveList+`, `+status+`]`, `["e4 e5 Nf3","`+elsewhere+`"]`)
	first.Press("Play here")
	second.Expect(status, elsewhere)
	first.Reload()
	first.Find(".clock.running")
	first.Expect(savedPlies, "3")
}

func TestAMoveOutlastsATransactionThatNeverEnds(t *testing.T) {
	t.Parallel()
	first, second := home(t), browser.NewTab(t)
	address := first.String(`location.href`)
	startTwoPlayers(first)
	first.Do(`await board.move("e4"); await board.games()`)
	first.Do(`IDBDatabase.prototype.transaction = () => Object.assign(new EventTarget(), { objectStore: () => ({ get: () => new EventTarget() }) })`)
	first.Do(`await board.move("e5")`)
	first.Visit("about:blank")
	second.Open(address)
	second.Expect(moveList, "e4 e5")
}

func TestVersionOneIsMigratedBackedUpAndRestored(t *testing.T) {
	const fixtures = "../internal/scenario/testdata/v1/local" // not in parallel, as it downloads
	files, err := os.ReadDir(fixtures)
	if err != nil {
		t.Fatal(err)
	}
	items := map[string]string{}
	for _, file := range files {
		text, err := os.ReadFile(filepath.Join(fixtures, file.Name()))
		if err != nil {
			t.Fatal(err)
		}
		items[strings.ReplaceAll(file.Name(), "_", ":")] = string(text)
	}
	old, folder := browser.NewTab(t), t.TempDir()
	onEveryPage(old, `Object.assign(localStorage, `+harness.Quote(items)+`)`)
	old.Open(browser.NewSite().Bundle("") + "#/games")
	old.WaitText("Indian Defense")
	old.Expect(`(await board.games()).filter((game) => game.result !== "*").map((game) => [game.id, game.white, game.black, game.date, game.plies])`,
		`[["1798200000000-191366087","Player","Computer 1200","2026.12.25",6]]`)

	harness.Call(old, chrome.SetDownloadBehavior, chrome.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder})
	old.Press("Back up")
	fresh := browser.NewTab(t)
	fresh.Open(browser.NewSite().Bundle("") + "#/games")
	fresh.Find(".safety")
	chooseFile(fresh, downloaded(t, old, filepath.Join(folder, "tabiya-backup-*.txt")))
	fresh.WaitText("3 added")
	fresh.Expect(`await board.exportGames()`, old.String(`await board.exportGames()`))
}

// downloaded waits for a file whose name matches pattern.
func downloaded(t *testing.T, tab *harness.Tab, pattern string) string {
	t.Helper()
	for deadline := time.Now().Add(tab.Timeout); time.Now().Before(deadline); time.Sleep(25 * time.Millisecond) {
		if files, _ := filepath.Glob(pattern); len(files) > 0 {
			return files[0]
		}
	}
	t.Fatalf("nothing has been downloaded to %s", pattern)
	return ""
}
