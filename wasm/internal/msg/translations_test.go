package msg

import (
	"maps"
	"slices"
	"strings"
	"testing"
)

// A shape is what a pattern does with its arguments.
type shape struct {
	// used has every argument, and printed those whose value appears in the text.
	used, printed map[string]bool
	// keys has the cases of each select, and categories those of each plural in turn.
	keys       map[string]map[string]bool
	categories [][]string
}

func shapeOf(pattern string) *shape {
	s := &shape{used: map[string]bool{}, printed: map[string]bool{}, keys: map[string]map[string]bool{}}
	s.read(pattern, "")
	return s
}

// read takes in a pattern in which "#" stands for the argument called count.
func (s *shape) read(pattern, count string) {
	for pattern != "" {
		var text, inside string
		text, inside, pattern = cutBraces(pattern)
		if count != "" && strings.Contains(text, "#") {
			s.printed[count] = true
		}
		if parts := placeholder.FindStringSubmatch(inside); parts != nil {
			s.readPlaceholder(parts[1], parts[2], parts[3], count)
		}
	}
}

func (s *shape) readPlaceholder(name, kind, cases, count string) {
	s.used[name] = true
	if cases == "" {
		s.printed[name] = true
		return
	}
	if kind == "plural" {
		count = name
	}
	var selectors []string
	for strings.Contains(cases, "{") {
		var selector, inside string
		selector, inside, cases = cutBraces(cases)
		selectors = append(selectors, strings.TrimSpace(selector))
		s.read(inside, count)
	}
	if kind == "plural" {
		s.categories = append(s.categories, selectors)
		return
	}
	if s.keys[name] == nil {
		s.keys[name] = map[string]bool{}
	}
	for _, selector := range selectors {
		s.keys[name][selector] = true
	}
}

func family(id string) string { return id[:strings.LastIndex(id, ".")+1] }

// offered lists, for each message, the arguments that the source gives it. One whose id
// is put together from parts gets whatever the English of its family takes.
func offered(t *testing.T) map[string][]string {
	arguments := map[string][]string{}
	for _, u := range usesInSource(t) {
		arguments[u.id] = append(arguments[u.id], u.args...)
	}
	families := map[string][]string{}
	for id, pattern := range English.patterns {
		families[family(id)] = append(families[family(id)], argumentsOf(t, pattern)...)
	}
	for id, pattern := range English.patterns {
		if _, named := arguments[id]; !named {
			arguments[id] = families[family(id)]
		}
		arguments[id] = slices.Concat(arguments[id], argumentsOf(t, pattern))
	}
	return arguments
}

// keyArguments hold English words, which no other language may print.
var keyArguments = []string{"role", "role1", "role2", "taken", "piece"}

// pluralForms is what a plural must tell apart, beyond "other", if it has a word that changes with the number.
var pluralForms = map[string][]string{"ru": {"one", "few"}}

func TestEveryTranslationIsWhole(t *testing.T) {
	arguments := offered(t)
	folders, _ := sources.ReadDir(".")
	for _, folder := range folders {
		if language := folder.Name(); language != English.Language {
			t.Run(language, func(t *testing.T) { checkTranslation(t, Source(language), arguments) })
		}
	}
}

func checkTranslation(t *testing.T, translation *Catalog, arguments map[string][]string) {
	for id := range translation.patterns {
		if _, found := English.patterns[id]; !found {
			t.Errorf("%s is not among the English messages", id)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(English.patterns)) {
		pattern, found := translation.patterns[id]
		if !found {
			t.Errorf("%s is missing", id)
			continue
		}
		if strings.Count(pattern, "{") != strings.Count(pattern, "}") {
			t.Errorf("the braces of %s do not match", id)
		}
		for _, name := range argumentsOf(t, pattern) {
			if !slices.Contains(arguments[id], name) {
				t.Errorf("%s is given no argument %q", id, name)
			}
		}
		for _, fault := range differences(shapeOf(English.patterns[id]), shapeOf(pattern), pluralForms[translation.Language]) {
			t.Errorf("%s %s", id, fault)
		}
	}
}

func differences(english, translated *shape, forms []string) (faults []string) {
	for name := range english.printed {
		if !translated.used[name] {
			faults = append(faults, "leaves out the argument "+name)
		}
	}
	for name, keys := range english.keys {
		if !translated.used[name] {
			faults = append(faults, "does not select on "+name)
			continue
		}
		// One case may be left to "other".
		missing := slices.DeleteFunc(slices.Sorted(maps.Keys(keys)), func(key string) bool { return translated.keys[name][key] })
		if len(missing) > 1 {
			faults = append(faults, "has no case for "+strings.Join(missing, ", "))
		}
	}
	for _, name := range keyArguments {
		if translated.printed[name] {
			faults = append(faults, "prints "+name+", which is English: select on it")
		}
	}
	for _, selectors := range translated.categories {
		for _, form := range forms {
			if slices.Contains(selectors, "one") && !slices.Contains(selectors, form) {
				faults = append(faults, "has a plural with no case for "+form)
			}
		}
	}
	return faults
}

func TestFaultsInATranslationAreFound(t *testing.T) {
	const english = "{side, select, white {White} other {Black}} has {count, plural, one {# {role}} other {# {role}s}}."
	const side, role = "{side, select, white {a} other {b}} ", "{role, select, pawn {c} other {d}} "
	for translated, want := range map[string]string{
		side + role + "{count, plural, one {#} few {#} other {#}}": "",
		side + role + "{count, plural, one {#} other {#}}":         "has a plural with no case for few",
		side + role:             "leaves out the argument count",
		role + "{count}":        "does not select on side",
		side + "{role} {count}": "prints role, which is English: select on it",
	} {
		if got := strings.Join(differences(shapeOf(english), shapeOf(translated), pluralForms["ru"]), "; "); got != want {
			t.Errorf("%s: got %q, want %q", translated, got, want)
		}
	}
}
