package msg

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Catalog words messages in one language.
type Catalog struct {
	patterns map[string]string
	locale   Locale
}

// English is the catalogue that is always at hand. It words errors and the element's results too.
var English = &Catalog{patterns: map[string]string{}, locale: plainEnglish{}}

// In returns the same words, with a locale's rules for plurals, lists, numbers and dates.
func (c *Catalog) In(locale Locale) *Catalog { return &Catalog{c.patterns, locale} }

// Read takes lines of "id = pattern". A backslash at the end of one continues it.
func (c *Catalog) Read(properties string) {
	entry := ""
	for line := range strings.Lines(properties) {
		part, continued := strings.CutSuffix(strings.TrimSpace(line), `\`)
		entry += part
		if continued {
			continue
		}
		id, pattern, found := strings.Cut(entry, "=")
		if found && !strings.HasPrefix(id, "#") {
			c.patterns[strings.TrimSpace(id)] = strings.TrimSpace(pattern)
		}
		entry = ""
	}
}

// Missing marks the place of a message or an argument that a catalogue lacks.
const Missing = "⁇"

// Word puts m into words.
func (c *Catalog) Word(m Message) string {
	if m.ID == "" {
		return strings.Join(wordEach(c, m.Args), " ")
	}
	pattern, found := c.patterns[m.ID]
	if !found {
		return Missing + m.ID
	}
	text := formatter{c, m.Args}.format(pattern, "#")
	if m.ID == sentenceID {
		first, size := utf8.DecodeRuneInString(text)
		return string(unicode.ToUpper(first)) + text[size:]
	}
	return text
}

// Say is short for c.Word(New(id, args...)).
func (c *Catalog) Say(id string, args ...any) string { return c.Word(Message{id, args}) }
