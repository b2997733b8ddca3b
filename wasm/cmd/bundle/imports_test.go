package main

import (
	"slices"
	"strings"
	"testing"
)

const module = "github.com/tabiya/tabiya/"

// imports lists what each of the packages imports, directly or not, with ours by their folders.
func imports(t *testing.T, packages ...string) map[string][]string {
	t.Helper()
	list, err := goForWasm(nil, append([]string{"list", "-f", `{{.ImportPath}} {{join .Deps " "}}`}, packages...)...)
	if err != nil {
		t.Fatal(err)
	}
	all := map[string][]string{}
	for line := range strings.Lines(strings.ReplaceAll(list, module, "")) {
		words := strings.Fields(line)
		all[words[0]] = words[1:]
	}
	return all
}

func forbid(t *testing.T, importer string, imported []string, banned ...string) {
	t.Helper()
	for _, name := range imported {
		if slices.ContainsFunc(banned, func(ban string) bool { return name == ban || strings.HasPrefix(name, ban+"/") }) {
			t.Errorf("%s imports %s", importer, name)
		}
	}
}

func TestNoModuleHasABannedImport(t *testing.T) {
	const inside = "wasm/internal/"
	own := map[string][]string{
		"wasm/engine":  {"github.com/hexops/vecty", "wasm/internal"},
		"wasm/page":    {"ai/internal", inside + "puzzles"},
		"wasm/trainer": {"ai/internal"},
		"wasm/viewer":  {"ai/internal", inside + "review", inside + "seat", inside + "live", inside + "mqtt", inside + "archive", inside + "library", inside + "activity/editor"},
	}
	for name, imported := range imports(t, module+"wasm/engine", module+"wasm/page", module+"wasm/trainer", module+"wasm/viewer") {
		forbid(t, name, imported, append(own[name], "fmt", "encoding/json", "regexp", "net")...)
	}
}

func TestShellAndActivitiesAreStrangers(t *testing.T) {
	const activities = "wasm/internal/activity/"
	for name, imported := range imports(t, module+"wasm/internal/shell", module+activities+"...") {
		for _, other := range imported {
			if strings.HasPrefix(other, activities) && !strings.HasPrefix(name, other+"/") {
				t.Errorf("%s imports %s", name, other)
			}
		}
		forbid(t, name, imported, "wasm/internal/shell", "wasm/internal/view", "wasm/internal/ui")
	}
}
