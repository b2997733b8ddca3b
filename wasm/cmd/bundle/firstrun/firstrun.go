// Package firstrun builds the bundle for a server that came from `go install
// MODULE@VERSION`, which can run no build step of ours. It is for serve.go alone.
package firstrun

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"strings"
)

// toolchain is the Makefile's.
const toolchain = "go1.27.3"

// Folder returns the folder that holds the bundle, which is checkout unless this program
// was installed by version. Then it is in the user's cache, and is built if it is not there.
func Folder(checkout string) (string, error) {
	info, ok := debug.ReadBuildInfo()
	if !ok || info.Main.Sum == "" { // Only a module that was downloaded has a checksum.
		return checkout, nil
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", fmt.Errorf("there is nowhere to build the game: %w", err)
	}
	folder := filepath.Join(cache, "tabiya", info.Main.Version)
	if built(folder) {
		return folder, nil
	}
	log.Printf("building the game into %s; this happens once, and takes a few minutes at most", folder)
	if err := build(info.Main.Path+"@"+info.Main.Version, folder); err != nil {
		return "", fmt.Errorf("cannot build the game: %w", err)
	}
	return folder, nil
}

func built(folder string) bool {
	_, err := os.Stat(filepath.Join(folder, "index.html"))
	return err == nil
}

// build makes the folder appear whole or not at all, even if it is interrupted or run twice at once.
func build(module, folder string) error {
	if err := os.MkdirAll(filepath.Dir(folder), 0o755); err != nil {
		return err
	}
	scratch, err := os.MkdirTemp(filepath.Dir(folder), "building-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)

	source, err := sourceOf(module, scratch)
	if err != nil {
		return err
	}
	bundle := filepath.Join(scratch, "dist")
	if _, err := runGo(source, "run", "./wasm/cmd/bundle", "-out", bundle); err != nil {
		return err
	}
	if built(folder) {
		return nil
	}
	if err := os.RemoveAll(folder); err != nil { // A cache cleaner may have left part of it.
		return err
	}
	return os.Rename(bundle, folder)
}

// sourceOf returns the module's folder in Go's module cache. Installing left it there,
// so the network is needed only if that has been cleaned since.
func sourceOf(module, workDir string) (string, error) {
	modules, err := runGo(workDir, "env", "GOMODCACHE")
	if err != nil {
		return "", err
	}
	source := filepath.Join(modules, module)
	if _, err = os.Stat(source); err != nil {
		_, err = runGo(workDir, "mod", "download", module)
	}
	return source, err
}

func runGo(dir string, args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Stderr = dir, os.Stderr
	cmd.Env = append(os.Environ(), "GOTOOLCHAIN="+toolchain, "GOWORK=off", "GOFLAGS=-trimpath")
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", strings.Join(args, " "), err)
	}
	return strings.TrimSpace(string(out)), nil
}
