package msg

import (
	"strconv"
	"strings"
)

// A Locale has a language's rules. In the page it is the browser's Intl.
type Locale interface {
	// Plural is the CLDR category of n, such as "one" or "other".
	Plural(n int) string
	// List joins items, the last of them with "and" if asked.
	List(items []string, and bool) string
	Number(Decimal) string
	Date(Date) string
}

// PlainEnglish stands in for Intl where the words are for programs: in errors,
// in what the element returns, and in tests.
type PlainEnglish struct{}

func (PlainEnglish) Plural(n int) string {
	if n == 1 {
		return "one"
	}
	return "other"
}

func (PlainEnglish) List(items []string, and bool) string {
	last := len(items) - 1
	if last < 1 || !and {
		return strings.Join(items, ", ")
	}
	return strings.Join(items[:last], ", ") + " and " + items[last]
}

func (l PlainEnglish) Number(d Decimal) string {
	if d.Units < 0 {
		return "-" + l.Number(Decimal{-d.Units, d.Places})
	}
	digits := padded(d.Units, d.Places+1)
	point := len(digits) - d.Places
	return strings.TrimSuffix(digits[:point]+"."+digits[point:], ".")
}

func (PlainEnglish) Date(d Date) string {
	return strings.ReplaceAll(padded(d.Year, 4)+"-"+padded(d.Month, 2)+"-"+padded(d.Day, 2), "-00", "")
}

func padded(n, width int) string {
	digits := strconv.Itoa(n)
	return strings.Repeat("0", max(width-len(digits), 0)) + digits
}
