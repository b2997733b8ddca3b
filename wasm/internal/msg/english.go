//go:build !js

package msg

import (
	"embed"
	"maps"
	"slices"
	"strings"
)

// Natively the English files are built in. A page program is given its share of
// them by the loader instead: it needs few of them, and embed.FS costs 25 kB.
//
//go:embed en/*.properties
var englishFiles embed.FS

func init() {
	files, _ := englishFiles.ReadDir("en") // the compiler has seen to both
	for _, file := range files {
		text, _ := englishFiles.ReadFile("en/" + file.Name())
		English.Read(string(text))
	}
}

// Extract writes the messages that are wanted, in the form that Read takes.
func (c *Catalog) Extract(wanted func(id string) bool) string {
	var properties strings.Builder
	for _, id := range slices.Sorted(maps.Keys(c.patterns)) {
		if wanted(id) {
			properties.WriteString(id + "=" + c.patterns[id] + "\n")
		}
	}
	return properties.String()
}
