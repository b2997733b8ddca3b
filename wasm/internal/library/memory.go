package library

import (
	"slices"
	"strings"
)

// Memory is a [Site] that nothing outlasts and nobody shares: the one that a
// board without a storage key has.
type Memory struct {
	Clock Clock
	Texts map[string]string
}

func (m Memory) read(keys []string) []string {
	texts := make([]string, len(keys))
	for i, key := range keys {
		texts[i] = m.Texts[key]
	}
	return texts
}

func (m Memory) Get(keys []string, done func([]string, error)) {
	m.Clock.After(0, func() { done(m.read(keys), nil) })
}

func (m Memory) Scan(prefix string, done func(keys, texts []string, err error)) {
	m.Clock.After(0, func() {
		var keys []string
		for key := range m.Texts {
			if strings.HasPrefix(key, prefix) {
				keys = append(keys, key)
			}
		}
		slices.Sort(keys)
		done(keys, m.read(keys), nil)
	})
}

func (m Memory) Update(keys []string, change func([]string), done func(error)) {
	m.Clock.After(0, func() {
		texts := m.read(keys)
		change(texts)
		for i, key := range keys {
			m.Texts[key] = texts[i]
			if texts[i] == "" {
				delete(m.Texts, key)
			}
		}
		done(nil)
	})
}

func (m Memory) Lock(_ string, _ bool, held func(bool)) (release func()) {
	return m.Clock.After(0, func() { held(true) })
}

func (m Memory) Persist(_ bool, done func(bool)) { m.Clock.After(0, func() { done(false) }) }

func (Memory) Announce(string)     {}
func (Memory) Listen(func(string)) {}
func (Memory) Close()              {}
