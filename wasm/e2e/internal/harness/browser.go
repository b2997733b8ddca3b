// Package harness drives the real bundle in a real browser, for the tests and the benchmark.
//
// One [Browser] serves a whole run. Each test takes a [Site], which is an origin with
// storage of its own, and a [Tab], which fails the test on any console error or panic.
//
// Scripts given to a tab may use await, and these names:
//
//	boards   every tabiya-board in the page
//	board    the first of them, or the one chosen with [Tab.Board]
//	$, $$    querySelector and querySelectorAll (as an array) in its shadow root
//	events   the {type, detail} of every tabiya-* event so far
//	sleep    sleep(ms) is a promise of that delay
//
// The environment may name the browser (CHROME) and a bundle already built (TABIYA_DIST).
package harness

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
)

// T is the part of [testing.T] that the harness needs.
type T interface {
	Helper()
	Errorf(format string, args ...any)
	Fatalf(format string, args ...any)
	Cleanup(func())
}

// A Browser is a running Chrome and the bundle that it is there to try.
type Browser struct {
	Root string // the top of the repository
	Dist string // the bundle's folder

	ctx     context.Context
	scratch string
}

// Start builds the bundle and starts the browser.
func Start() (_ *Browser, err error) {
	b := &Browser{Dist: os.Getenv("TABIYA_DIST")}
	if b.scratch, err = os.MkdirTemp("", "tabiya-e2e"); err != nil {
		return nil, err
	}
	if err := errors.Join(b.build(), b.launch()); err != nil {
		b.Close()
		return nil, err
	}
	return b, nil
}

// AnotherProfile starts a second browser on the same bundle, which shares nothing else with this one.
func (b *Browser) AnotherProfile(t T) *Browser {
	t.Helper()
	other := &Browser{Root: b.Root, Dist: b.Dist}
	t.Cleanup(other.Close)
	var err error
	if other.scratch, err = os.MkdirTemp("", "tabiya-e2e"); err == nil {
		err = other.launch()
	}
	if err != nil {
		t.Fatalf("%v", err)
	}
	return other
}

// Close stops the browser and removes what the run left behind.
func (b *Browser) Close() {
	if b.ctx != nil {
		_ = chromedp.Cancel(b.ctx) // It may have gone already.
	}
	_ = os.RemoveAll(b.scratch)
}

func (b *Browser) build() error {
	goMod, err := exec.Command("go", "env", "GOMOD").Output()
	if err != nil {
		return fmt.Errorf("finding the repository: %w", err)
	}
	b.Root = filepath.Dir(strings.TrimSpace(string(goMod)))
	if b.Dist != "" {
		return nil
	}
	b.Dist = filepath.Join(b.scratch, "dist")
	cmd := exec.Command("go", "run", "./wasm/cmd/bundle", "-quick", "-out", b.Dist)
	cmd.Dir = b.Root
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("building the bundle: %w\n%s", err, out)
	}
	return nil
}

func (b *Browser) launch() error {
	chrome, err := findChrome()
	if err != nil {
		return err
	}
	// chromedp adds --no-sandbox when it runs as root, and only then.
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(chrome),
		chromedp.UserDataDir(filepath.Join(b.scratch, "profile")),
		chromedp.DisableGPU,
		chromedp.Env("LC_ALL=C.UTF-8"), // or it cannot name a download beyond ASCII
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		// The pages that Chrome keeps ready for a person cost more than a test does.
		chromedp.Flag("disable-features", "Translate,SpareRendererForSitePerProcess,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI"),
		// Nothing may be asked of any other host.
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("js-flags", "--expose-gc"),
	)
	b.ctx, _ = chromedp.NewContext(context.Background(), chromedp.WithAllocatorOptions(options...))
	if err := chromedp.Do(b.ctx); err != nil {
		return fmt.Errorf("starting %s: %w", chrome, err)
	}
	for _, name := range []string{"clipboard-read", "clipboard-write"} {
		grant := browser.SetPermissionParams{Permission: &browser.PermissionDescriptor{Name: name}, Setting: browser.PermissionSettingGranted}
		if _, err := chromedp.CallBrowser(b.ctx, browser.SetPermission, grant); err != nil {
			return fmt.Errorf("granting %s: %w", name, err)
		}
	}
	return nil
}

func findChrome() (string, error) {
	if chrome := os.Getenv("CHROME"); chrome != "" {
		return exec.LookPath(chrome)
	}
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome", "google-chrome-stable"} {
		if chrome, err := exec.LookPath(name); err == nil {
			return chrome, nil
		}
	}
	return "", errors.New("found no Chrome or Chromium: name one in CHROME, or run: sudo apt-get install chromium")
}
