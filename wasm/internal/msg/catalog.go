package msg

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Catalog words messages in one language.
type Catalog struct {
	// Language is its tag, such as "de".
	Language string

	patterns map[string]string
	locale   Locale
	letters  Letters
}

// Letters is what stands in a move for the king, queen, rook, bishop and knight. The zero value is English.
type Letters [5]string

// English is the catalogue that is always at hand. It words errors and the element's results too.
var English = &Catalog{Language: "en", patterns: map[string]string{}, locale: PlainEnglish{}}

// NewCatalog returns one with no words yet, and with a locale's rules for plurals, lists, numbers and dates.
func NewCatalog(language string, locale Locale) *Catalog {
	return &Catalog{Language: language, patterns: map[string]string{}, locale: locale}
}

// In returns the same words, with another locale's rules.
func (c *Catalog) In(locale Locale) *Catalog {
	return &Catalog{c.Language, c.patterns, locale, c.letters}
}

// With returns the same words, with other letters for the pieces.
func (c *Catalog) With(letters Letters) *Catalog {
	return &Catalog{c.Language, c.patterns, c.locale, letters}
}

// Spell writes moves, which are in English SAN, with the catalogue's letters.
func (c *Catalog) Spell(moves string) string {
	if c.letters == (Letters{}) {
		return moves
	}
	var text strings.Builder
	for _, r := range moves {
		if i := strings.IndexRune("KQRBN", r); i >= 0 {
			text.WriteString(c.letters[i])
		} else {
			text.WriteRune(r)
		}
	}
	return text.String()
}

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

// Usable reports whether what has been read is a catalogue at all.
func (c *Catalog) Usable() bool { return c.patterns[sentenceID] != "" }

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
