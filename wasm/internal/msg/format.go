package msg

import (
	"strconv"
	"strings"
)

// A formatter fills in the part of ICU MessageFormat that the catalogues use:
//
//	{name}  {name, number}  {name, date}
//	{name, select, white {…} other {…}}
//	{name, plural, =0 {…} one {# …} other {# …}}
//
// Two apostrophes stand for one. Braces cannot be quoted.
type formatter struct {
	*Catalog
	args []any
}

// format fills in pattern, where "#" stands for count.
func (f formatter) format(pattern, count string) string {
	var text strings.Builder
	for pattern != "" {
		var literal, placeholder string
		literal, placeholder, pattern = cutBraces(pattern)
		text.WriteString(strings.ReplaceAll(strings.ReplaceAll(literal, "''", "'"), "#", count))
		if placeholder != "" {
			text.WriteString(f.fill(placeholder, count))
		}
	}
	return text.String()
}

// cutBraces splits text around its first pair of matching braces.
func cutBraces(text string) (before, inside, after string) {
	before, rest, _ := strings.Cut(text, "{")
	depth := 1
	for i := range len(rest) {
		switch rest[i] {
		case '{':
			depth++
		case '}':
			depth--
		}
		if depth == 0 {
			return before, rest[:i], rest[i+1:]
		}
	}
	return before, rest, ""
}

func (f formatter) fill(placeholder, count string) string {
	name, rest, _ := strings.Cut(placeholder, ",")
	kind, cases, _ := strings.Cut(rest, ",")
	value := f.argument(strings.TrimSpace(name))
	n, whole := value.(int)
	switch strings.TrimSpace(kind) {
	case "select":
		return f.format(choose(cases, f.value(value), ""), count)
	case "plural":
		if whole {
			return f.format(choose(cases, "="+strconv.Itoa(n), f.locale.Plural(n)), f.locale.Number(Decimal{Units: n}))
		}
		return Missing + name
	case "number":
		if whole {
			value = Decimal{Units: n}
		}
	}
	return f.value(value)
}

func (f formatter) argument(name string) any {
	for i := 0; i+1 < len(f.args); i += 2 {
		if f.args[i] == name {
			return f.args[i+1]
		}
	}
	return Missing + name
}

// choose picks the case called exact, or else the one called category, or else "other".
func choose(cases, exact, category string) (pattern string) {
	for _, wanted := range [...]string{exact, category, "other"} {
		for rest := cases; strings.Contains(rest, "{"); {
			var selector string
			selector, pattern, rest = cutBraces(rest)
			if strings.TrimSpace(selector) == wanted {
				return pattern
			}
		}
	}
	return Missing + exact
}

// value words an argument. A bare int has no separators, as a rating or a move's number wants.
func (c *Catalog) value(value any) string {
	switch v := value.(type) {
	case string:
		return v
	case SAN:
		return c.Spell(string(v))
	case int:
		return strconv.Itoa(v)
	case bool:
		return strconv.FormatBool(v)
	case Message:
		return c.Word(v)
	case List:
		return c.locale.List(wordEach(c, v), true)
	case Series:
		return c.locale.List(wordEach(c, v), false)
	case Decimal:
		return c.locale.Number(v)
	case Date:
		return c.locale.Date(v)
	case interface{ String() string }:
		return v.String()
	}
	return Missing
}

func wordEach[T any](c *Catalog, values []T) []string {
	words := make([]string, len(values))
	for i, value := range values {
		words[i] = c.value(value)
	}
	return words
}
