package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"sync"

	"github.com/andybalholm/brotli"
)

// writeFolder replaces dir with the bundle.
func (b bundle) writeFolder(dir string, precompress bool) error {
	if err := checkReplaceable(dir); err != nil {
		return err
	}
	if precompress {
		b.addCompressedCopies(dir)
	}
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Join(dir, "assets"), 0o755); err != nil {
		return err
	}
	for _, name := range b.names() {
		if err := os.WriteFile(filepath.Join(dir, name), b[name], 0o644); err != nil {
			return err
		}
	}
	return nil
}

// addCompressedCopies adds a .gz and a .br of each file that is not compressed already.
// The folder earlier may hold some already.
func (b bundle) addCompressedCopies(earlier string) {
	var workers sync.WaitGroup
	var mu sync.Mutex
	for name, content := range maps.Clone(b) {
		if filepath.Ext(name) == ".png" {
			continue
		}
		workers.Go(func() {
			gz, br := gzipped(content), brotlied(content, filepath.Join(earlier, name+".br"))
			mu.Lock()
			defer mu.Unlock()
			b[name+".gz"], b[name+".br"] = gz, br
		})
	}
	workers.Wait()
}

// checkReplaceable refuses a folder that is neither empty nor an earlier bundle.
func checkReplaceable(dir string) error {
	entries, err := os.ReadDir(dir)
	if errors.Is(err, os.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	if _, err := os.Stat(filepath.Join(dir, "tabiya-engine.js")); err != nil && len(entries) > 0 {
		return fmt.Errorf("%s is neither empty nor an earlier bundle, so it is left as it is", dir)
	}
	return nil
}

func gzipped(content []byte) []byte {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // The level is valid.
	return compress(w, &packed, content)
}

// The top quality, 11, would keep `make serve` waiting much longer to save 4% more.
var brotliOptions = brotli.WriterOptions{Quality: 10, LGWin: 23}

// brotlied is slow, so it takes the earlier build's file if that holds the same content.
func brotlied(content []byte, earlier string) []byte {
	if packed, err := os.ReadFile(earlier); err == nil {
		if unpacked, err := io.ReadAll(brotli.NewReader(bytes.NewReader(packed))); err == nil && bytes.Equal(unpacked, content) {
			return packed
		}
	}
	var packed bytes.Buffer
	return compress(brotli.NewWriterOptions(&packed, brotliOptions), &packed, content)
}

func compress(w io.WriteCloser, packed *bytes.Buffer, content []byte) []byte {
	_, _ = w.Write(content) // A buffer takes everything.
	_ = w.Close()
	return packed.Bytes()
}
