package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestShrunkProgramRunsAsItDid(t *testing.T) {
	root, err := goForWasm(nil, "env", "GOROOT")
	if err != nil {
		t.Fatal(err)
	}
	for keepLines, place := range map[bool]string{true: "main.fail(", false: "?:0"} {
		module, err := pageProgram("./testdata/deep").compile(keepLines)
		if err != nil {
			t.Fatal(err)
		}
		file := filepath.Join(t.TempDir(), "deep.wasm")
		if err := os.WriteFile(file, module, 0o644); err != nil {
			t.Fatal(err)
		}
		node := exec.Command("node", filepath.Join(root, "lib/wasm/wasm_exec_node.js"), file)
		node.Env = []string{} // Go has 8 KB for a WebAssembly program's
		out, _ := node.CombinedOutput()
		for _, want := range []string{"sum 2001000", "steps 59542", "recovered", "panic: last", place} {
			if !strings.Contains(string(out), want) {
				t.Errorf("with lines %v, the output lacks %q:\n%s", keepLines, want, out)
			}
		}
	}
}
