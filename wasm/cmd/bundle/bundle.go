package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// A bundle holds each file's content under its slash-separated name.
type bundle map[string][]byte

// versionMark stands for the bundle's version in pages and scripts until
// there is a whole bundle to take a digest of.
const versionMark = "%BUILD%"

// constants are the BUILD object that web/src/build.d.ts describes.
type constants map[string]any

func build(keepLines bool) (bundle, error) {
	if _, err := os.Stat("web/public"); err != nil {
		return nil, fmt.Errorf("run this from the top of the repository: %w", err)
	}
	b := bundle{}
	c := constants{"version": versionMark}
	if err := b.addModules(c, keepLines); err != nil {
		return nil, err
	}
	data, err := b.addData()
	if err != nil {
		return nil, err
	}
	if err := b.addPublic(); err != nil {
		return nil, err
	}
	if err := b.addNotices(); err != nil {
		return nil, err
	}
	if err := b.addScripts(c, data); err != nil {
		return nil, err
	}

	// The service worker comes last, since it lists everything else.
	version := b.stamp()
	err = b.addScript("sw.js", classicScript, constants{"version": version, "files": b.integrities(), "onDemand": data.onDemand()})
	return b, err
}

// addModules adds the files that come from Go, and tells the scripts their names.
func (b bundle) addModules(c constants, keepLines bool) error {
	for _, name := range []string{"viewer", "page", "trainer"} {
		module, err := pageProgram("./wasm/" + name).compile(keepLines)
		if err != nil {
			return err
		}
		// Styles that one program alone needs travel with it.
		css, err := styles("web/style/" + name)
		if err != nil {
			return err
		}
		module = addSection(addWords(module), "styles", css)
		c[name+"Size"], c[name+"Module"] = len(module), b.addAsset(name+".wasm", module)
	}
	engine, err := engineProgram.compile(keepLines)
	if err != nil {
		return err
	}
	c["engineSize"], c["engineModule"] = len(engine), b.addAsset("engine.wasm", engine)
	return nil
}

// addAsset adds a file under a name that holds its digest, so that it can be
// cached for ever. It returns the file's address relative to the bundle.
func (b bundle) addAsset(name string, content []byte) string {
	ext := path.Ext(name)
	name = "assets/" + strings.TrimSuffix(name, ext) + "-" + shortDigest(content) + ext
	b[name] = content
	return "./" + name
}

// addPublic adds the files that ship as they were written, or nearly.
func (b bundle) addPublic() error {
	files, err := filepath.Glob("web/public/*")
	if err != nil {
		return err
	}
	for _, file := range files {
		read := os.ReadFile
		if filepath.Ext(file) == ".css" {
			read = readStyleSheet
		}
		if b[filepath.Base(file)], err = read(file); err != nil {
			return err
		}
	}
	b["icon.svg"], err = os.ReadFile("web/art/logo.svg")
	return err
}

// stamp writes a digest of the bundle wherever a file outside assets has versionMark.
func (b bundle) stamp() (version string) {
	var listing []byte
	for _, name := range b.names() {
		listing = fmt.Appendf(listing, "%s %x\n", name, sha256.Sum256(b[name]))
	}
	version = shortDigest(listing)
	for name, content := range b {
		if path.Dir(name) != "assets" {
			b[name] = bytes.ReplaceAll(content, []byte(versionMark), []byte(version))
		}
	}
	return version
}

// integrities returns each file's digest as the browser's fetch wants it.
func (b bundle) integrities() map[string]string {
	digests := map[string]string{}
	for name, content := range b {
		if strings.HasSuffix(name, ".ts") {
			continue // No page asks for it, and some hosts take it for video.
		}
		sum := sha256.Sum256(content)
		digests[name] = "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
	}
	return digests
}

func (b bundle) names() []string { return slices.Sorted(maps.Keys(b)) }

func shortDigest(content []byte) string {
	sum := sha256.Sum256(content)
	return fmt.Sprintf("%x", sum[:5])
}
