package remote

import (
	"context"
	_ "embed" // for the scripts that run in the browser
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

var (
	//go:embed relay.html
	relayPage string
	//go:embed probe.js
	memoryProbe string
)

// A Browser is a headless Chromium in which engines run as Web Workers, just as
// they do for a player: on one thread, with no special headers. It starts when
// it is first needed, from the path in CHROME or else from the usual places.
type Browser struct {
	once  sync.Once
	ctx   context.Context
	close func()
	err   error
}

func (b *Browser) launch(ctx context.Context) {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.DisableGPU, chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	if path := os.Getenv("CHROME"); path != "" {
		options = append(options, chromedp.ExecPath(path))
	}
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	allocator, stopAllocator := chromedp.NewExecAllocator(ctx, options...)
	browser, stopBrowser := chromedp.NewContext(allocator)
	b.ctx, b.close = browser, func() { stopBrowser(); stopAllocator() }
	if err := chromedp.Do(browser); err != nil {
		b.err = fmt.Errorf("starting Chromium (set CHROME to its path): %w", err)
	}
}

// Close ends the browser, if it was started.
func (b *Browser) Close() {
	if b.close != nil {
		b.close()
	}
}

// StartWorker runs the worker script at path in a tab of its own, and sets its
// options, each given as Name=Value.
func (b *Browser) StartWorker(ctx context.Context, path string, options ...string) (*Engine, error) {
	return b.start(ctx, path, "", options)
}

// Memory starts the worker at path, gives it a search such as "movetime 1000",
// and returns how many bytes of WebAssembly memory it then holds.
func (b *Browser) Memory(ctx context.Context, path, limits string) (int, error) {
	engine, err := b.start(ctx, path, memoryProbe, nil)
	if err != nil {
		return 0, err
	}
	defer engine.Close()
	if _, err := engine.Search("startpos", limits); err != nil {
		return 0, err
	}
	lines, err := engine.Ask("memory", "memory ")
	if err != nil {
		return 0, err
	}
	return strconv.Atoi(strings.TrimPrefix(lines[len(lines)-1], "memory "))
}

// start runs the script at path, with prelude before it.
func (b *Browser) start(ctx context.Context, path, prelude string, options []string) (*Engine, error) {
	script, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if b.once.Do(func() { b.launch(context.WithoutCancel(ctx)) }); b.err != nil {
		return nil, b.err
	}
	server := httptest.NewServer(site(path, prelude+string(script)))
	tab, closeTab := chromedp.NewContext(b.ctx)
	unwatch := context.AfterFunc(ctx, closeTab)
	lines := make(chan string, 1<<14)
	conn := connection{
		lines: lines,
		gone:  tab.Done(),
		send:  func(text string) error { return callPage(tab, "send", text) },
		close: func() { unwatch(); closeTab(); server.Close() },
	}
	err = openRelay(tab, server.URL, func(batch string) {
		if batch == "" { // the worker has died
			go closeTab()
			return
		}
		for line := range strings.SplitSeq(batch, "\n") {
			lines <- line
		}
	})
	started := time.Now()
	if err == nil {
		err = callPage(tab, "start", filepath.Base(path))
	}
	if err != nil {
		conn.close()
		return nil, err
	}
	return greet(conn, started, options)
}

// site serves the relay page, the worker's script and whatever lies beside that.
func site(path, script string) http.HandlerFunc {
	files := http.FileServer(http.Dir(filepath.Dir(path)))
	return func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/":
			_, _ = io.WriteString(w, relayPage)
		case "/" + filepath.Base(path):
			w.Header().Set("Content-Type", "text/javascript")
			_, _ = io.WriteString(w, script)
		default:
			files.ServeHTTP(w, r)
		}
	}
}

func openRelay(tab context.Context, url string, deliver func(batch string)) error {
	if err := chromedp.Do(tab, chromedp.Navigate(url)); err != nil {
		return err
	}
	if _, err := chromedp.Call(tab, runtime.AddBinding, runtime.AddBindingParams{Name: "deliver"}); err != nil {
		return err
	}
	return chromedp.Listen(tab, func(event any) {
		if call, ok := event.(*runtime.EventBindingCalled); ok {
			deliver(call.Payload)
		}
	})
}

func callPage(tab context.Context, function, argument string) error {
	literal, err := json.Marshal(argument)
	if err != nil {
		return err
	}
	return chromedp.Do(tab, chromedp.Evaluate[chromedp.Void](function+"("+string(literal)+")"))
}
