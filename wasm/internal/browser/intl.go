//go:build js && wasm

package browser

import (
	"strconv"
	"syscall/js"

	"github.com/tabiya/tabiya/wasm/internal/msg"
)

// intl is a language's rules, as the browser knows them. It implements msg.Locale.
type intl struct {
	language string
	// made keeps each formatter, since making one costs far more than using it.
	made map[string]js.Value
}

// Locale is the rules of the language with that tag.
func (*Platform) Locale(tag string) msg.Locale {
	return &intl{language: tag, made: map[string]js.Value{}}
}

// formatter returns an Intl object of that kind, for options that variant stands for.
func (l *intl) formatter(kind, variant string, options map[string]any) js.Value {
	made, found := l.made[kind+variant]
	if !found {
		made = js.Global().Get("Intl").Get(kind).New(l.language, options)
		l.made[kind+variant] = made
	}
	return made
}

func (l *intl) Plural(n int) string {
	return l.formatter("PluralRules", "", nil).Call("select", n).String()
}

func (l *intl) List(items []string, and bool) string {
	values := make([]any, len(items))
	for i, item := range items {
		values[i] = item
	}
	options := map[string]any{"style": "long"}
	if !and {
		options["style"] = "narrow"
	}
	return l.formatter("ListFormat", strconv.FormatBool(and), options).Call("format", values).String()
}

func (l *intl) Number(d msg.Decimal) string {
	options := map[string]any{"minimumFractionDigits": d.Places}
	return l.formatter("NumberFormat", strconv.Itoa(d.Places), options).Call("format", strconv.Itoa(d.Units)+"e-"+strconv.Itoa(d.Places)).String()
}

func (l *intl) Date(d msg.Date) string {
	options := map[string]any{"timeZone": "UTC", "year": "numeric"}
	if d.Month > 0 {
		options["month"] = "short"
	}
	if d.Day > 0 {
		options["day"] = "numeric"
	}
	moment := js.Global().Get("Date").Call("UTC", d.Year, max(d.Month, 1)-1, max(d.Day, 1))
	return l.formatter("DateTimeFormat", strconv.Itoa(len(options)), options).Call("format", moment).String()
}
