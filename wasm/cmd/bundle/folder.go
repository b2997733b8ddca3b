package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"sync"

	"github.com/andybalholm/brotli"
)

// writeFolder replaces dir with the bundle. It fills a folder beside it first,
// so that a running server never offers half of each.
func (b bundle) writeFolder(dir string, precompress bool) error {
	dir = filepath.Clean(dir)
	if err := checkReplaceable(dir); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(dir), 0o755); err != nil {
		return err
	}
	staging, err := os.MkdirTemp(filepath.Dir(dir), ".bundle-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(staging)
	fresh := filepath.Join(staging, "new")
	if err := os.MkdirAll(filepath.Join(fresh, "assets"), 0o755); err != nil {
		return err
	}

	var writers sync.WaitGroup
	errs := make([]error, len(b))
	for i, name := range b.names() {
		writers.Go(func() {
			file := filepath.Join(fresh, name)
			errs[i] = os.WriteFile(file, b[name], 0o644)
			if precompress {
				errs[i] = errors.Join(errs[i],
					os.WriteFile(file+".gz", gzipped(b[name]), 0o644),
					os.WriteFile(file+".br", brotlied(b[name], filepath.Join(dir, name+".br")), 0o644))
			}
		})
	}
	writers.Wait()
	if err := errors.Join(errs...); err != nil {
		return err
	}
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	return os.Rename(fresh, dir)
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
