package main

import (
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/andybalholm/brotli"
)

func TestARebuildLeavesNothingStale(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "dist")
	for _, b := range []bundle{
		{"tabiya-engine.js": []byte("old"), "assets/page-1.wasm": []byte("old")},
		{"tabiya-engine.js": []byte("new")},
	} {
		if err := b.writeFolder(dir, true); err != nil {
			t.Fatal(err)
		}
	}

	if left, _ := filepath.Glob(filepath.Join(dir, "assets/*")); len(left) > 0 {
		t.Errorf("the old bundle left %v", left)
	}
	for suffix, unpack := range map[string]func(io.Reader) (io.Reader, error){
		".br": func(r io.Reader) (io.Reader, error) { return brotli.NewReader(r), nil },
		".gz": func(r io.Reader) (io.Reader, error) { return gzip.NewReader(r) },
	} {
		file, err := os.Open(filepath.Join(dir, "tabiya-engine.js"+suffix))
		if err != nil {
			t.Fatal(err)
		}
		defer file.Close()
		r, err := unpack(file)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := io.ReadAll(r); string(got) != "new" {
			t.Errorf("the %s copy holds %q (%v)", suffix, got, err)
		}
	}
}

func TestAFolderOfOtherFilesIsLeftAlone(t *testing.T) {
	dir := t.TempDir()
	own := filepath.Join(dir, "index.html")
	if err := os.WriteFile(own, []byte("someone's site"), 0o644); err != nil {
		t.Fatal(err)
	}
	if err := (bundle{"index.html": nil}).writeFolder(dir, false); err == nil {
		t.Error("the folder was accepted")
	}
	if got, _ := os.ReadFile(own); string(got) != "someone's site" {
		t.Errorf("its file now holds %q", got)
	}
}
