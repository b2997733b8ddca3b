package main

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// A journal is a work file that lets a command go on where it stopped. Each line has a key,
// which names a piece of work, then a tab and the result with tabs for its line breaks.
type journal struct {
	file    *os.File
	results map[string]string
	keys    []string // in the file's order
}

func openJournal(o *options, name string) (*journal, error) {
	if err := os.MkdirAll(o.work, 0o755); err != nil {
		return nil, err
	}
	path := filepath.Join(o.work, name)
	data, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	j := &journal{results: map[string]string{}}
	for line := range strings.Lines(string(data)) {
		key, result, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "\t")
		j.note(key, strings.ReplaceAll(result, "\t", "\n"))
	}
	j.file, err = os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o644)
	return j, err
}

// once returns the result of a piece of work, and does that work only if it has not been done.
func (j *journal) once(key string, work func() (string, error)) (string, error) {
	result, done := j.results[key]
	if done {
		return result, nil
	}
	result, err := work()
	if err != nil {
		return "", err
	}
	j.note(key, result)
	// One write, so that a command that is stopped leaves no half of a line.
	_, err = j.file.WriteString(key + "\t" + strings.ReplaceAll(result, "\n", "\t") + "\n")
	return result, err
}

func (j *journal) note(key, result string) {
	j.results[key] = result
	j.keys = append(j.keys, key)
}

func (j *journal) close() error { return j.file.Close() }
