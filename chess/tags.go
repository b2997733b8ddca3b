package chess

import "slices"

// Tag is one fact about a game, such as its White player or its Date.
type Tag struct{ Name, Value string }

// Tags is a game's tags, in the order in which they were given.
type Tags []Tag

// Get returns the value of the first tag with that name, or "" if there is none.
func (t Tags) Get(name string) string {
	i := t.index(name)
	if i >= 0 {
		return t[i].Value
	}
	return ""
}

// Set changes the first tag with that name, or adds one at the end.
func (t *Tags) Set(name, value string) {
	i := t.index(name)
	if i >= 0 {
		(*t)[i].Value = value
	} else {
		*t = append(*t, Tag{name, value})
	}
}

// Delete removes every tag with that name.
func (t *Tags) Delete(name string) {
	*t = slices.DeleteFunc(*t, func(tag Tag) bool { return tag.Name == name })
}

func (t Tags) index(name string) int {
	return slices.IndexFunc(t, func(tag Tag) bool { return tag.Name == name })
}
