package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	chrome "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp/kb"

	"github.com/tabiya/tabiya/wasm/e2e/internal/harness"
)

// The browser has one clipboard and one folder for downloads, so the tests that use them do not run in parallel.

const (
	foolsMate      = "1. f3 e5 2. g4 Qh4# 0-1"
	afterFoolsMate = "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3"
	clipboard      = `navigator.clipboard.readText()`
)

func TestPasting(t *testing.T) {
	tab := home(t)
	paste(tab, foolsMate)
	tab.Expect(moveList, "f3 e5 g4 Qh4#")
	tab.Press("Move")
	paste(tab, pawnEnding)
	expectPosition(t, tab, pawnEnding)
	paste(tab, "e4")
	tab.Keys(kb.Enter)
	tab.Expect(moveList, "e4")

	// What cannot be opened stays in the dialog, to be mended.
	choose(tab, "Open a game or position")
	tab.Expect(focusedOn, "FEN or PGN")
	paste(tab, "1. Ke3 e5")
	tab.Press("Open")
	tab.Wait(`$("dialog [role=alert]").textContent.includes("Ke3")`)
	tab.Expect(`[$("dialog textarea").value, `+moveList+`]`, `["1. Ke3 e5","e4"]`)
	tab.Fill("FEN or PGN", "1. e4 e5 2. Ke2")
	tab.Press("Open")
	tab.Expect(`[`+openDialog+`, `+moveList+`]`, `["none","e4 e5 Ke2"]`)
}

func TestAGuestTakesAPasteOnlyWhileItHasTheFocus(t *testing.T) {
	tab := embed(t, `<input autofocus>`+twoPeople)
	tab.Wait(`document.activeElement.matches("input")`)
	paste(tab, pawnEnding)
	tab.Expect(`[document.querySelector("input").value, board.fen]`, harness.Quote([]string{pawnEnding, startFEN}))
	tab.Click("e4")
	paste(tab, pawnEnding)
	expectPosition(t, tab, pawnEnding)
}

func TestCopyingAndDownloading(t *testing.T) {
	tab, folder := home(t), t.TempDir()
	harness.Call(tab, chrome.SetDownloadBehavior, chrome.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder})
	load(tab, `[White "Réti"] [Black "A/B"] `+foolsMate)
	choose(tab, "Share and export")
	for what, text := range map[string]string{"PGN": tab.String(`board.pgn`), "FEN": tab.String(`board.fen`)} {
		tab.Press("Copy " + what)
		tab.WaitText("Copied the " + what)
		tab.Expect(clipboard, text)
	}
	tab.Press("Copy text diagram")
	tab.Wait(`/a +b +c +d +e +f +g +h/.test(await ` + clipboard + `)`)
	tab.Press("Download PGN")
	expectFile(t, tab, filepath.Join(folder, "Réti-A-B.pgn"), tab.String(`board.pgn`))

	tab.Do(`navigator.clipboard.writeText = () => Promise.reject(new Error("not allowed"))`)
	tab.Press("Copy FEN")
	tab.WaitText("Copy the FEN from below")
	tab.Expect(`$("dialog textarea").value === board.fen`, "true")

	tab.Press("Close")
	tab.Press("My games")
	tab.Press("Export PGN")
	expectFile(t, tab, filepath.Join(folder, "tabiya-games.pgn"), tab.String(`board.pgn.trim() + "\n"`))
}

func TestDroppingAndRefusals(t *testing.T) {
	t.Parallel()
	tab := home(t)
	dropText(tab, pawnEnding)
	expectPosition(t, tab, pawnEnding)
	dropFile(tab, tempFile(t, "[White \"R\xe9ti\"]\r\n\r\n"+foolsMate))
	tab.WaitText("Réti")
	tab.WaitText("read as windows-1252")
	tab.Press("Dismiss")
	game := tab.String(`board.pgn`)

	huge := tempFile(t, "")
	if err := os.Truncate(huge, 60e6); err != nil {
		t.Fatal(err)
	}
	database := filepath.Join(t.TempDir(), "Mega.2CBH")
	if err := os.Link(huge, database); err != nil {
		t.Fatal(err)
	}
	for file, cause := range map[string]string{
		database:        "ChessBase",
		huge:            "larger than 50 MB",
		tempFile(t, ""): "no chess",
		tempFile(t, `[Variant "Atomic"] 1. e4 *`): "Atomic",
		tempFile(t, "8/8/8/8/8/8/8/8 w - - 0 1"):  "king",
		tempFile(t, "\x89PNG\r\n\x1a\n\x00\x00"):  "could not be opened",
	} {
		dropFile(tab, file)
		tab.WaitText(cause)
		tab.Press("Dismiss")
		tab.Expect(`[$(".notice"), board.pgn]`, harness.Quote([]any{nil, game}))
	}
}

func TestChoosingAFileOfTenThousandGames(t *testing.T) {
	t.Parallel()
	const rows = `$$(".games li").length`
	var games strings.Builder
	for n := 1; n <= 10_000; n++ {
		fmt.Fprintf(&games, "[Event \"Open\"]\n[White \"Player%05d\"]\n[Black \"Rival\"]\n[Result \"0-1\"]\n\n%s\n\n", n, foolsMate)
	}
	tab := home(t)
	// A clock that races makes the reading take many slices on any machine.
	tab.Do(`{ let now = Date.now(); Date.now = () => (now += 1) }
		new MutationObserver(() => (window.sawProgress ||= !!$("dialog progress"))).observe(board.shadowRoot, { subtree: true, childList: true })`)
	choose(tab, "Open a game or position")
	chooseFile(tab, tempFile(t, games.String()))
	tab.Expect(`$("dialog [role=status]:not([aria-live])")?.textContent`, "10,000 games")
	tab.Expect(`[sawProgress, `+rows+`]`, "[true,20]")
	tab.Press("Show more")
	tab.Expect(rows, "40")

	tab.Fill("Search games", "player0987")
	tab.WaitText("10 of 10,000 games")
	tab.Keys("6")
	tab.Expect(rows, "1")
	tab.ClickAt(tab.Find(".games button"))
	expectPGN(t, tab, `[White "Player09876"]`)

	choose(tab, "Games in this file")
	tab.Expect(`$("dialog input").value`, "player09876")
	tab.Keys("nobody")
	tab.Expect(rows, "0")
	// Another file is not hidden by the search of the last.
	dropFile(tab, tempFile(t, foolsMate+"\n\n"+foolsMate))
	tab.Expect(rows, "2")
}

func TestMarkupInAFileStaysText(t *testing.T) {
	t.Parallel()
	const markup = `<b id=planted>bold</b>&amp;`
	game := strings.ReplaceAll(`[Event "@"] [White "@"] [Black "@"] [Date "@"] 1. e4 {@} e5 *`+"\n\n", "@", markup)
	tab := home(t)
	expectText := func(selector string) {
		t.Helper()
		tab.Wait(`$("` + selector + `")?.textContent.includes("` + markup + `")`)
		tab.Expect(`$("#planted")`, "null")
	}
	dropFile(tab, tempFile(t, game+game))
	expectText(".games")
	tab.ClickAt(tab.Find(".games button"))
	expectText(".top .name")
	expectText(".comment")
	tab.Frame()
	tab.Do(`await board.goTo(2); await board.move("d4")`)
	tab.Press("My games")
	expectText(".saved")
}

// paste puts text on the clipboard and presses Ctrl+V.
func paste(tab *harness.Tab, text string) {
	tab.Do(`await navigator.clipboard.writeText(` + harness.Quote(text) + `)`)
	harness.Call(tab, input.DispatchKeyEvent, input.DispatchKeyEventParams{
		Type: "keyDown", Key: "v", Modifiers: int64(kb.ModifierCtrl), Commands: []string{"paste"},
	})
	harness.Call(tab, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyUp", Key: "v"})
}

// drop lets go of something from outside the browser, over the board.
func drop(tab *harness.Tab, data *input.DragData) {
	const mayCopy = 1
	data.DragOperationsMask = mayCopy
	at := tab.Square("e4")
	for _, step := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		harness.Call(tab, input.DispatchDragEvent, input.DispatchDragEventParams{Type: step, X: at.X, Y: at.Y, Data: data})
	}
}

func dropText(tab *harness.Tab, text string) {
	drop(tab, &input.DragData{Items: []*input.DragDataItem{{MimeType: "text/plain", Data: text}}})
}

func dropFile(tab *harness.Tab, file string) {
	drop(tab, &input.DragData{Items: []*input.DragDataItem{}, Files: []string{file}})
}

// chooseFile clicks the open dialog's button for files, and answers the chooser that it opens.
func chooseFile(tab *harness.Tab, file string) {
	harness.Call(tab, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	at := tab.Find("label:has([type=file])")
	tab.Do(`$("[type=file]").onclick = (event) => (window.chooser = event.target)`)
	tab.ClickAt(at)
	tab.Wait(`window.chooser`)
	chooser := harness.Call(tab, runtime.Evaluate, runtime.EvaluateParams{Expression: "chooser"}).Result
	harness.Call(tab, dom.SetFileInputFiles, dom.SetFileInputFilesParams{ObjectID: chooser.ObjectID, Files: []string{file}})
}

func tempFile(t *testing.T, content string) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "games.pgn")
	if err := os.WriteFile(file, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return file
}

// expectFile waits for a download.
func expectFile(t *testing.T, tab *harness.Tab, file, want string) {
	t.Helper()
	for deadline := time.Now().Add(tab.Timeout); ; time.Sleep(25 * time.Millisecond) {
		got, err := os.ReadFile(file)
		if string(got) == want {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("%s holds %q (%v), want %q", file, got, err, want)
		}
	}
}
