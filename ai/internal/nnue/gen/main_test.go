package main

import (
	"os"
	"path/filepath"
	"testing"
)

func TestKernelsAreUpToDate(t *testing.T) {
	for name, want := range files() {
		if got, err := os.ReadFile(filepath.Join("..", name)); err != nil || string(got) != want {
			t.Errorf("%s is stale: run go generate (%v)", name, err)
		}
	}
}
