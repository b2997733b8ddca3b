package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestStyleSheetsAreLowered(t *testing.T) {
	for source, want := range map[string]string{
		"a { color: light-dark(rgb(1, 2, 3), var(--x, red)); }": "a{color:var(--if-light,rgb(1, 2, 3)) var(--if-dark,var(--x, red))}",
		"a { color-scheme: dark; } /* light-dark( */":           "a{color-scheme:dark;--if-light: ;--if-dark: initial}",
		"a { b { top: 0; } }":                                   "a b{top:0}",
		"a { color: light-dark(red); }":                         "light-dark() needs two colours",
		"a { color-scheme: light dark; top: 0; }": "a{color-scheme:light dark;--if-light: initial;--if-dark: ;top:0}" +
			"@media(prefers-color-scheme:dark){a{--if-light: ;--if-dark: initial}}",
	} {
		file := filepath.Join(t.TempDir(), "test.css")
		if err := os.WriteFile(file, []byte(source), 0o644); err != nil {
			t.Fatal(err)
		}
		css, err := readStyleSheet(file)
		got := strings.TrimSpace(string(css))
		if err != nil {
			got = strings.TrimPrefix(err.Error(), file+": ")
		}
		if got != want {
			t.Errorf("%s\n got %s\nwant %s", source, got, want)
		}
	}
}
