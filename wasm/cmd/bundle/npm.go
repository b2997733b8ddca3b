package main

import (
	"archive/tar"
	"bytes"
	"os"
	"path/filepath"
	"time"
)

const packageJSON = `{
  "name": "tabiya",
  "version": "0.1.0",
  "description": "A chess board with a computer opponent, as one HTML element.",
  "license": "MIT",
  "type": "module",
  "main": "./tabiya.js",
  "types": "./tabiya.d.ts",
  "exports": {
    ".": { "types": "./tabiya.d.ts", "development": "./development.jsx", "default": "./tabiya.js" },
    "./*": "./*"
  },
  "sideEffects": true
}
`

// Vite's dev server moves a dependency's script away from the files that it names,
// unless the entry has an ending that it does not bundle ahead of time.
const developmentEntry = `import "./tabiya.js";
`

// writePackage writes the bundle as a tarball that npm installs.
func (b bundle) writePackage(file string) error {
	pages, err := filepath.Glob("docs/*.md") // all of them, as they link to each other
	if err != nil {
		return err
	}
	for _, page := range pages {
		if b[filepath.Base(page)], err = os.ReadFile(page); err != nil {
			return err
		}
	}
	b["README.md"] = b["frameworks.md"]
	b["development.jsx"] = []byte(developmentEntry)
	b["package.json"] = []byte(packageJSON)

	var archive bytes.Buffer
	w := tar.NewWriter(&archive)
	for _, name := range b.names() {
		header := &tar.Header{Name: "package/" + name, Mode: 0o644, Size: int64(len(b[name])), ModTime: time.Now()}
		if err := w.WriteHeader(header); err != nil {
			return err
		}
		if _, err := w.Write(b[name]); err != nil {
			return err
		}
	}
	if err := w.Close(); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return err
	}
	return os.WriteFile(file, gzipped(archive.Bytes()), 0o644)
}
