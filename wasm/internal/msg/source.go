package msg

import (
	"embed"
	"maps"
	"slices"
	"strings"
)

// A page program never reads these, and so does not link them. The loader gives it
// its share of the English, and it fetches any other language.
//
//go:embed */*.properties
var sources embed.FS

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
