package library

import (
	"slices"
)

// Follow lists a kind, and lists it again whenever [Library.Watch] tells of a change to it, until stop is called.
func (l *Library) Follow(kind Kind, listed func([]Entry, error)) (stop func()) {
	l.List(kind, listed)
	return l.Watch(func(keys []Key) {
		if slices.ContainsFunc(keys, func(key Key) bool { return key.Kind == kind }) {
			l.List(kind, listed)
		}
	})
}
