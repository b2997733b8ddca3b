package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

var wrapping = regexp.MustCompile(`(?s)</?svg[^>]*>|<!--.*?-->|(?m)^\s+`)

// symbols returns the symbols of a file of web/art. A board has them inline, where CSS can colour them.
func symbols(file string) (string, error) {
	art, err := os.ReadFile(file)
	return wrapping.ReplaceAllString(string(art), ""), err
}

// pieceSets returns the symbols of each set, by its name.
func pieceSets() (map[string]string, error) {
	files, err := filepath.Glob("web/art/pieces/*.svg")
	if err != nil {
		return nil, err
	}
	sets := map[string]string{}
	for _, file := range files {
		if sets[strings.TrimSuffix(filepath.Base(file), ".svg")], err = symbols(file); err != nil {
			return nil, err
		}
	}
	return sets, nil
}
