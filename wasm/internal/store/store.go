// Package store keeps versioned, checksummed documents in the browser's
// storage, and in memory when that is absent, blocked or full.
package store

import (
	"slices"
	"strings"
)

// Storage is a browser's localStorage or sessionStorage.
type Storage interface {
	Get(key string) (value string, found bool)
	Set(key, value string) error
	Remove(key string)
	Keys() []string
}

// Store is the part of a Storage whose keys start with one name.
type Store struct {
	// Trouble, unless nil, hears of the first in a run of failed writes, and with nil of the run's end.
	Trouble func(error)

	failing bool
	storage Storage
	prefix  string
	unsaved map[string]string // what the storage would not take
}

// New returns the store of that name. With no name, storage is never touched.
func New(storage Storage, name string) *Store {
	s := &Store{prefix: name + ":", unsaved: map[string]string{}}
	if name != "" {
		s.storage = storage
	}
	return s
}

// Load returns the document under key, or nil and no error if there is none.
func (s *Store) Load(key string) (*Document, error) {
	text, found := s.unsaved[key]
	if !found && s.storage != nil {
		text, found = s.storage.Get(s.prefix + key)
	}
	if !found {
		return nil, nil
	}
	return Decode(text)
}

// Save stores an encoded document. If that fails, it is still there until the
// page closes.
func (s *Store) Save(key, text string) error {
	s.unsaved[key] = text
	if s.storage == nil {
		return nil
	}
	err := s.storage.Set(s.prefix+key, text)
	if err == nil {
		delete(s.unsaved, key)
	}
	if s.failing != (err != nil) && s.Trouble != nil {
		s.failing = err != nil
		s.Trouble(err)
	}
	return err
}

// Remind has the next failed write reported, even if the last one was.
func (s *Store) Remind() { s.failing = false }

// Delete removes the document under key, and gives its room to any that did not fit.
func (s *Store) Delete(key string) {
	delete(s.unsaved, key)
	if s.storage == nil {
		return
	}
	s.storage.Remove(s.prefix + key)
	for key, text := range s.unsaved {
		// What is there already may have been changed by another tab.
		if _, taken := s.storage.Get(s.prefix + key); !taken {
			_ = s.Save(key, text) // the failure has been reported once
		}
	}
}

// Keys lists the keys that start with prefix.
func (s *Store) Keys(prefix string) []string {
	var keys []string
	if s.storage != nil {
		for _, key := range s.storage.Keys() {
			if strings.HasPrefix(key, s.prefix+prefix) {
				keys = append(keys, key[len(s.prefix):])
			}
		}
	}
	for key := range s.unsaved {
		if strings.HasPrefix(key, prefix) && !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	return keys
}
