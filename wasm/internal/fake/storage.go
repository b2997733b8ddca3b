package fake

import (
	"maps"
	"slices"
)

// Storage is a localStorage or a sessionStorage.
type Storage struct {
	Items map[string]string
	// Refusal, unless nil, is the answer to every write.
	Refusal error
}

// NewStorage returns an empty one.
func NewStorage() *Storage { return &Storage{Items: map[string]string{}} }

func (s *Storage) Get(key string) (value string, found bool) {
	value, found = s.Items[key]
	return value, found
}

func (s *Storage) Set(key, value string) error {
	if s.Refusal == nil {
		s.Items[key] = value
	}
	return s.Refusal
}

func (s *Storage) Remove(key string) { delete(s.Items, key) }

func (s *Storage) Keys() []string { return slices.Sorted(maps.Keys(s.Items)) }
