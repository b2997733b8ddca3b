package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const noticesFile = "LICENSES.txt"

const openingsNotice = `The opening names are Lichess's chess-openings data set
(https://github.com/lichess-org/chess-openings), which its contributors have
dedicated to the public domain under CC0 1.0. The copy comes from the Go module
github.com/corentings/chess, none of whose code is in this bundle.`

// addNotices adds the licence of everything compiled into the bundle. It asks
// the toolchain what that is, so a new dependency cannot be forgotten.
func (b bundle) addNotices() error {
	var notices []string
	add := func(title, text string) {
		notices = append(notices, title+"\n"+strings.Repeat("=", len(title))+"\n\n"+strings.TrimSpace(text)+"\n")
	}

	own, err := os.ReadFile("LICENSE")
	if err != nil {
		return err
	}
	add("Tabiya", string(own))

	runtime, err := toolchainFile("LICENSE")
	if err != nil {
		return err
	}
	add("The Go runtime and standard library", runtime)

	const format = `{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}`
	listing, err := goForWasm(nil, "list", "-deps", "-f", format, "./wasm/trainer", "./wasm/viewer", engineProgram.pkg)
	if err != nil {
		return err
	}
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(listing + "\n"))) {
		module, dir, ok := strings.Cut(strings.TrimSpace(line), " ")
		if !ok {
			continue
		}
		text, err := licenceIn(dir)
		if err != nil {
			return fmt.Errorf("the licence of %s: %w", module, err)
		}
		add(module, text)
	}

	add("Opening names", openingsNotice)
	b[noticesFile] = []byte(strings.Join(notices, "\n\n"))
	return nil
}

func licenceIn(dir string) (string, error) {
	for _, name := range []string{"LICENSE", "LICENSE.md", "LICENSE.txt", "COPYING"} {
		if text, err := os.ReadFile(filepath.Join(dir, name)); err == nil {
			return string(text), nil
		}
	}
	return "", os.ErrNotExist
}
