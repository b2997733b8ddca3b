package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tabiya/tabiya/wasm/cmd/bundle/shrink"
)

// A program is a main package, with the flags and environment to build it under.
type program struct {
	pkg        string
	flags, env []string
	// hot says that its speed is worth a slower build.
	hot bool
}

var engineProgram = program{pkg: "./wasm/engine", hot: true}

// pageProgram is one of the programs behind the element. Every visitor downloads
// one, and little of it is hot. So it goes without inlining, except in the
// runtime and the rules, and without two parts of the runtime that spend 25 kB of
// download on faster allocation and collection.
func pageProgram(pkg string) program {
	return program{
		pkg:   pkg,
		flags: []string{"-gcflags=all=-l", "-gcflags=internal/...=", "-gcflags=math/bits=", "-gcflags=./chess=", "-gcflags=runtime="},
		env:   []string{"GOEXPERIMENT=nogreenteagc,nosizespecializedmalloc"},
	}
}

// goForWasm runs the go command for js/wasm and returns its output.
func goForWasm(env []string, args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = slices.Concat(os.Environ(), env, []string{"GOOS=js", "GOARCH=wasm"})
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", strings.Join(args, " "), err)
	}
	return strings.TrimSpace(string(out)), nil
}

// compile builds the module. The same source always gives the same
// bytes, so a release that leaves a module alone leaves its name alone too.
func (p program) compile(keepLines bool) ([]byte, error) {
	dir, err := os.MkdirTemp("", "tabiya-wasm")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	file := filepath.Join(dir, "main.wasm")
	args := append([]string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-o", file}, p.flags...)
	if _, err := goForWasm(p.env, append(args, p.pkg)...); err != nil {
		return nil, err
	}
	module, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	return shrink.Module(module, shrink.Options{Traces: !keepLines, Code: !keepLines, Loops: p.hot})
}

// toolchainFile reads a file of the Go distribution that compiles the modules.
func toolchainFile(name string) (string, error) {
	root, err := goForWasm(nil, "env", "GOROOT")
	if err != nil {
		return "", err
	}
	content, err := os.ReadFile(filepath.Join(root, name))
	return string(content), err
}

// privateWasmExec turns the toolchain's wasm_exec.js into the module that
// web/src/build.d.ts describes. The stock script sets Go, fs, process and path
// on the global object, and is broken by a page that has its own. This one
// keeps them in an object that only the Go program looks in.
//
// It also spares a render two costs. vecty fetches each element's classList and dataset
// twice, though we use neither, and Go sets a finalizer on every object that it is given.
// And TextDecoder is slow to start for the short names of which most calls consist.
func privateWasmExec() (string, error) {
	source, err := toolchainFile("lib/wasm/wasm_exec.js")
	if err != nil {
		return "", err
	}
	for _, edit := range [][2]string{
		{"globalThis.Go", "globals.Go"},
		{"globalThis.fs", "globals.fs"},
		{"globalThis.process", "globals.process"},
		{"globalThis.path", "globals.path"},
		{"\tfs.writeSync(", "\tglobals.fs.writeSync("},
		{"Reflect.get(loadValue(sp + 8), loadString(", "getProperty(loadValue(sp + 8), loadString("},
		{"decoder.decode(new DataView(this._inst.exports.mem.buffer, saddr, len))", "(len < 24 && ascii(this.mem, saddr, len)) || decoder.decode(new DataView(this._inst.exports.mem.buffer, saddr, len))"},
	} {
		if !strings.Contains(source, edit[0]) {
			return "", fmt.Errorf("this toolchain's wasm_exec.js no longer has %q", edit[0])
		}
		source = strings.ReplaceAll(source, edit[0], edit[1])
	}
	return `export default function defineGo(globals) {
	const getProperty = (object, name) => {
		if (name === "classList" || name === "dataset") return null;
		return Reflect.get(object === globalThis && name in globals ? globals : object, name);
	};
	const ascii = (memory, at, length) => {
		let text = "";
		for (let i = 0; i < length; i++) {
			const byte = memory.getUint8(at + i);
			if (byte > 127) return "";
			text += String.fromCharCode(byte);
		}
		return text;
	};
` + source + `
	return globals.Go;
}`, nil
}
