package harness

import (
	"context"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// A Tab is one page in the browser. Its methods stop the test when they fail.
type Tab struct {
	// Timeout bounds each step and each wait. It is generous, since only a failure uses it up.
	Timeout time.Duration

	t       T
	ctx     context.Context
	browser *Browser
	board   int
	console *console
	hush    page.ScriptIdentifier
}

// NewTab opens an empty tab the size of a laptop's window, in the light theme.
func (b *Browser) NewTab(t T) *Tab {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(b.ctx)
	t.Cleanup(closeTab)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatalf("opening a tab: %v", err)
	}
	tab := &Tab{Timeout: 30 * time.Second, t: t, ctx: ctx, browser: b, console: watchConsole(ctx)}
	t.Cleanup(tab.checkConsole)

	Call(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: recordEvents})
	tab.hush = Call(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: hushReleases}).Identifier
	// Tabs run side by side, and each must believe that it has the keyboard.
	Call(tab, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	tab.Resize(1280, 800)
	return tab
}

// The service worker's news comes when it will, and would get between a test and what it reads or presses.
const hushReleases = `addEventListener("tabiya-release", (news) => news.stopImmediatePropagation(), true)`

// HearReleases lets the pages that it opens from now on say that they are stored, or that an update is ready.
func (tab *Tab) HearReleases() {
	tab.t.Helper()
	Call(tab, page.RemoveScriptToEvaluateOnNewDocument, page.RemoveScriptToEvaluateOnNewDocumentParams{Identifier: tab.hush})
}

// Board returns a view of the tab in which the page's nth board, from 0, is the board.
func (tab *Tab) Board(n int) *Tab {
	view := *tab
	view.board = n
	return &view
}

// Call sends any DevTools command.
func Call[P, R any](tab *Tab, command cdp.Command[P, R], params P) R {
	tab.t.Helper()
	return run(tab, command.Method, func(ctx context.Context, target *chromedp.Target) (R, error) {
		return cdp.Call(ctx, target, command, params)
	})
}

func run[R any](tab *Tab, what string, action chromedp.Action[R]) R {
	tab.t.Helper()
	result, err := try(tab, action)
	if err != nil {
		tab.fail(what + ": " + err.Error())
	}
	return result
}

func try[R any](tab *Tab, action chromedp.Action[R]) (R, error) {
	ctx, cancel := context.WithTimeout(tab.ctx, tab.Timeout)
	defer cancel()
	return chromedp.Run(ctx, action)
}

// fail stops the test, and leaves a picture of the page to say why.
func (tab *Tab) fail(message string) {
	tab.t.Helper()
	if png, err := try(tab, chromedp.CaptureScreenshot()); err == nil {
		if file, err := os.CreateTemp("", "tabiya-failure-*.png"); err == nil {
			defer file.Close()
			if _, err := file.Write(png); err == nil {
				message += "\nscreenshot: " + file.Name()
			}
		}
	}
	tab.t.Fatalf("%s", message)
}

// Visit goes to an address and waits for the page, but not for its boards.
func (tab *Tab) Visit(url string) {
	tab.t.Helper()
	run(tab, "visiting "+url, chromedp.Navigate(url))
}

// Open goes to an address and waits until every board there is ready.
func (tab *Tab) Open(url string) {
	tab.t.Helper()
	tab.Visit(url)
	tab.Ready()
}

// Reload reloads the page and waits until every board is ready.
func (tab *Tab) Reload() {
	tab.t.Helper()
	run(tab, "reloading", chromedp.Reload())
	tab.Ready()
}

// Ready waits until every board is ready and drawn.
func (tab *Tab) Ready() {
	tab.t.Helper()
	tab.Do(`await customElements.whenDefined("tabiya-board"); await Promise.all(boards.map((b) => b.ready))`)
	tab.Frame()
}

// Frame waits until whatever has changed so far has been drawn.
func (tab *Tab) Frame() {
	tab.t.Helper()
	tab.Do(`await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))`)
}

// Resize gives the tab a desktop window of that size.
func (tab *Tab) Resize(width, height int64) {
	tab.t.Helper()
	run(tab, "resizing", chromedp.EmulateViewport(width, height))
}

// Phone gives the tab a touch screen of that size.
func (tab *Tab) Phone(width, height int64) {
	tab.t.Helper()
	run(tab, "becoming a phone", chromedp.EmulateViewport(width, height, chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulateScale(2)))
}

// Media replaces the emulated media features, each given as in "prefers-color-scheme: dark".
func (tab *Tab) Media(features ...string) {
	tab.t.Helper()
	var params emulation.SetEmulatedMediaParams
	for _, feature := range features {
		name, value, _ := strings.Cut(feature, ":")
		params.Features = append(params.Features, &emulation.MediaFeature{Name: name, Value: strings.TrimSpace(value)})
	}
	Call(tab, emulation.SetEmulatedMedia, params)
}

// Screenshot writes what the window shows to a PNG file.
func (tab *Tab) Screenshot(file string) {
	tab.t.Helper()
	tab.Frame()
	if err := os.WriteFile(file, run(tab, "taking a screenshot", chromedp.CaptureScreenshot()), 0o644); err != nil {
		tab.t.Fatalf("%v", err)
	}
}

// AllowErrors excuses the console messages that contain any of these texts.
func (tab *Tab) AllowErrors(texts ...string) {
	tab.console.mu.Lock()
	defer tab.console.mu.Unlock()
	tab.console.allowed = append(tab.console.allowed, texts...)
}

type console struct {
	mu      sync.Mutex
	errors  []string
	allowed []string
}

func watchConsole(ctx context.Context) *console {
	c := &console{}
	messages := chromedp.Console(ctx)
	go func() {
		// Go prints a panic as ordinary lines, and its stack follows.
		stackLines := 0
		for m, err := range messages {
			if err != nil {
				return
			}
			c.mu.Lock()
			switch {
			case strings.HasPrefix(m.Text, "panic: "), strings.HasPrefix(m.Text, "fatal error: "):
				stackLines = 40
				c.errors = append(c.errors, m.Text)
			case m.Type == chromedp.ConsoleError, m.IsException():
				stackLines = 0
				c.errors = append(c.errors, m.Text+" "+m.URL)
			case stackLines > 0:
				stackLines--
				c.errors[len(c.errors)-1] += "\n" + m.Text
			}
			c.mu.Unlock()
		}
	}()
	return c
}

func (tab *Tab) checkConsole() {
	// Messages come in order, so those of the test's last step are here before this answer is.
	_, _ = try(tab, chromedp.Evaluate[chromedp.Void]("0"))
	tab.console.mu.Lock()
	defer tab.console.mu.Unlock()
	for _, message := range tab.console.errors {
		if !slices.ContainsFunc(tab.console.allowed, func(text string) bool { return strings.Contains(message, text) }) {
			tab.t.Errorf("in the browser's console: %s", message)
		}
	}
}
