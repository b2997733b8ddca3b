package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/tabiya/tabiya/wasm/internal/opening/compile"
)

// dataFolders are those under web whose files the page programs ask for by name, as in "puzzles/1200.csv".
var dataFolders = []string{"puzzles", "explorer"}

// addresses has each data file's address in the bundle, under its name.
type addresses map[string]string

// The service worker knows an asset by a name that is one word.
var notInWord = regexp.MustCompile(`[^\w.]`)

// addData adds the files that are fetched when they are first needed.
func (b bundle) addData() (addresses, error) {
	openings, err := compile.Table()
	if err != nil {
		return nil, fmt.Errorf("compiling the opening names: %w", err)
	}
	data := addresses{"openings.bin": b.addAsset("openings.bin", openings)}
	for _, folder := range dataFolders {
		files, _ := filepath.Glob(filepath.Join("web", folder, "*")) // The pattern is well formed.
		for _, file := range files {
			content, err := os.ReadFile(file)
			if err != nil {
				return nil, err
			}
			name := folder + "/" + filepath.Base(file)
			data[name] = b.addAsset(notInWord.ReplaceAllString(name, "_"), content)
		}
	}
	return data, nil
}

// module is the source of "go:data", in the form of `new URL` that web/src/files.js explains.
func (a addresses) module() (string, error) {
	var source strings.Builder
	for _, name := range slices.Sorted(maps.Keys(a)) {
		fmt.Fprintf(&source, "%q: new URL(%q, import.meta.url),", name, a[name])
	}
	return "export default {" + source.String() + "};", nil
}
