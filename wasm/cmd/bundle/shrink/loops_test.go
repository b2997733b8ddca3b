package shrink

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func output(t *testing.T, env []string, name string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), name, args...)
	cmd.Env = append(os.Environ(), env...)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s %v: %v\n%s", name, args, err, out)
	}
	return strings.TrimSpace(string(out))
}

func TestRebuiltLoopsTakeTheSamePath(t *testing.T) {
	node, err := exec.LookPath("node")
	if err != nil || testing.Short() {
		t.Skip("it takes Node.js, and a build")
	}
	file := filepath.Join(t.TempDir(), "maze.wasm")
	output(t, []string{"GOOS=js", "GOARCH=wasm"}, "go", "build", "-o", file, "./testdata/maze")
	runner := filepath.Join(output(t, nil, "go", "env", "GOROOT"), "lib", "wasm", "wasm_exec_node.js")
	want := output(t, nil, node, runner, file)

	module, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	if module, err = Module(module, Options{Code: true, Loops: true}); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(file, module, 0o600); err != nil {
		t.Fatal(err)
	}
	if got := output(t, nil, node, runner, file); got != want || want == "" {
		t.Errorf("it printed %q, and before the rewrite %q", got, want)
	}
}
