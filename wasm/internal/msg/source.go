//go:build !js

package msg

import (
	"embed"
	"maps"
	"slices"
	"strings"
)

// Natively the files are built in. A page program is given its share of the English
// by the loader instead, and fetches any other language: embed.FS costs 25 kB.
//
//go:embed */*.properties
var sources embed.FS

func init() { English.patterns = Source("en").patterns }

// Source is the catalogue in a language's folder. It is empty if there is no such folder.
func Source(language string) *Catalog {
	c := NewCatalog(language, PlainEnglish{})
	files, _ := sources.ReadDir(language)
	for _, file := range files {
		text, _ := sources.ReadFile(language + "/" + file.Name()) // it has just been listed
		c.Read(string(text))
	}
	return c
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
