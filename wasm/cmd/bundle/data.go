package main

import (
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/tabiya/tabiya/wasm/internal/language"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/opening"
	"github.com/tabiya/tabiya/wasm/internal/opening/compile"
)

// dataFolders are those under web whose files the page programs ask for by name, as in "puzzles/1200.csv".
var dataFolders = []string{"puzzles", "explorer"}

// onDemandFolders hold data that many people never need. The service worker stores
// such a file when it is first asked for, and all others on the first visit.
var onDemandFolders = []string{"explorer", "words"}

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
	data.add(b, opening.DirectoryFile, compile.Directory())
	for _, l := range language.All[1:] {
		data.add(b, l.File(), []byte(msg.Source(l.Tag).Extract(func(string) bool { return true })))
	}
	for _, folder := range dataFolders {
		files, _ := filepath.Glob(filepath.Join("web", folder, "*")) // The pattern is well formed.
		for _, file := range files {
			content, err := os.ReadFile(file)
			if err != nil {
				return nil, err
			}
			data.add(b, folder+"/"+filepath.Base(file), content)
		}
	}
	return data, nil
}

func (a addresses) add(b bundle, name string, content []byte) {
	a[name] = b.addAsset(notInWord.ReplaceAllString(name, "_"), content)
}

// onDemand lists the bundle's files that are from onDemandFolders.
func (a addresses) onDemand() []string {
	files := []string{} // never null in the script
	for _, name := range slices.Sorted(maps.Keys(a)) {
		if slices.Contains(onDemandFolders, path.Dir(name)) {
			files = append(files, path.Clean(a[name]))
		}
	}
	return files
}

// module is the source of "go:data", in the form of `new URL` that web/src/files.js explains.
func (a addresses) module() (string, error) {
	var source strings.Builder
	for _, name := range slices.Sorted(maps.Keys(a)) {
		fmt.Fprintf(&source, "%q: new URL(%q, import.meta.url),", name, a[name])
	}
	return "export default {" + source.String() + "};", nil
}
