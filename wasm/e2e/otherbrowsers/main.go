// Command otherbrowsers plays and reviews a game in Firefox and in WebKit, as a
// player would. The tests beside it need the DevTools protocol, and so Chromium.
//
//	xvfb-run go run ./wasm/e2e/otherbrowsers [-dist dist] [-shots FOLDER] [firefox] [webkit]
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"time"
)

// A launcher starts a browser that keeps its files in home, and asks proxy for
// whatever is not on loopback. The browser runs until stop is called.
type launcher func(ctx context.Context, home, proxy string) (d driver, stop func(), err error)

var launchers = map[string]launcher{"firefox": launchFirefox, "webkit": launchWebKit}

func main() {
	dist := flag.String("dist", "dist", "the bundle's `folder`")
	shots := flag.String("shots", "", "a `folder` for a picture of each browser's last screen")
	flag.Parse()
	log.SetFlags(0)
	names := flag.Args()
	if len(names) == 0 {
		names = []string{"firefox", "webkit"}
	}
	var failures error
	for _, name := range names {
		if err := try(name, *dist, *shots); err != nil {
			failures = errors.Join(failures, fmt.Errorf("%s: %w", name, err))
		}
	}
	if failures != nil {
		log.Fatal(failures)
	}
}

func try(name, dist, shots string) error {
	launch := launchers[name]
	if launch == nil {
		return errors.New("use firefox or webkit")
	}
	home, err := os.MkdirTemp("", "tabiya-"+name)
	if err != nil {
		return err
	}
	defer os.RemoveAll(home)
	site := httptest.NewServer(http.FileServer(http.Dir(dist)))
	defer site.Close()
	deadEnd := httptest.NewServer(http.NotFoundHandler())
	defer deadEnd.Close()

	ctx, cancel := context.WithTimeout(context.Background(), 6*time.Minute)
	defer cancel()
	d, stop, err := launch(ctx, home, deadEnd.Listener.Addr().String())
	if err != nil {
		return err
	}
	defer stop()

	p := &player{driver: d}
	p.playAndReview(site)
	if shots != "" {
		p.err = errors.Join(p.err, screenshot(d, filepath.Join(shots, name+".png")))
	}
	if p.err == nil {
		var agent string
		p.run(`return navigator.userAgent`, &agent)
		log.Printf("ok  %s", agent)
	}
	return p.err
}

func screenshot(d driver, file string) error {
	var png []byte
	if err := d.do(takeScreenshot, object{"full": false}, &png); err != nil {
		return err
	}
	return os.WriteFile(file, png, 0o644)
}
