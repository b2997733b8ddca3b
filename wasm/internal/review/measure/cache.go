package main

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
)

// A cache keeps engines' answers between runs. That is sound because every
// search starts from a cleared engine. A change to an engine needs a new file.
type cache struct {
	path    string // empty to keep nothing
	answers map[string]json.RawMessage
}

func openCache(path string) (*cache, error) {
	c := &cache{path, map[string]json.RawMessage{}}
	data, err := os.ReadFile(path)
	if path == "" || errors.Is(err, fs.ErrNotExist) {
		return c, nil
	}
	if err != nil {
		return nil, err
	}
	return c, json.Unmarshal(data, &c.answers)
}

func (c *cache) save() error {
	data, err := json.Marshal(c.answers)
	if err != nil || c.path == "" {
		return err
	}
	return os.WriteFile(c.path, data, 0o600)
}

// remember returns the answer kept for a question, and asks only if there is none.
func remember[T any](c *cache, question string, ask func() (T, error)) (answer T, err error) {
	kept, ok := c.answers[question]
	if ok {
		err = json.Unmarshal(kept, &answer)
		return answer, err
	}
	answer, err = ask()
	if err == nil {
		c.answers[question], err = json.Marshal(answer)
	}
	return answer, err
}
