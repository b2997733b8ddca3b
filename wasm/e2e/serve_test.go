package e2e

import (
	"archive/zip"
	"bufio"
	"bytes"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const (
	module   = "github.com/tabiya/tabiya"
	firstRun = "wasm/cmd/bundle/firstrun/firstrun.go"
)

func TestServer(t *testing.T) {
	t.Parallel()
	server := filepath.Join(t.TempDir(), "tabiya")
	goBuild(t, browser.Root, "-o", server, ".")
	dir := writeTree(t, map[string]string{
		"private.txt":                "private",
		"dist/.hidden":               "hidden",
		"dist/index.html":            "home",
		"dist/tabiya.js":             "script",
		"dist/tabiya.js.gz":          "script as gzip",
		"dist/manifest.webmanifest":  "manifest",
		"dist/assets/page-1.wasm":    "module",
		"dist/assets/page-1.wasm.gz": "module as gzip",
		"dist/assets/page-1.wasm.br": "module as brotli",
	})
	if err := os.Symlink("../private.txt", filepath.Join(dir, "dist/link.txt")); err != nil {
		t.Fatal(err)
	}
	url := startServer(t, server, dir)

	t.Run("types, encodings and caching", func(t *testing.T) {
		const script, forEver = "text/javascript; charset=utf-8", "public, max-age=31536000, immutable"
		for _, c := range []struct{ path, accept, body, contentType, encoding, caching string }{
			{"", "br, gzip", "home", "text/html; charset=utf-8", "", "no-cache"},
			{"manifest.webmanifest", "", "manifest", "application/manifest+json", "", "no-cache"},
			{"tabiya.js?build=1", "", "script", script, "", "no-cache"},
			{"tabiya.js", "br, gzip", "script as gzip", script, "gzip", "no-cache"},
			{"assets/page-1.wasm", "gzip, deflate, br", "module as brotli", "application/wasm", "br", forEver},
			{"assets/page-1.wasm", "br;q=0.0, GZIP; q=0.5", "module as gzip", "application/wasm", "gzip", forEver},
			{"assets/page-1.wasm", "identity", "module", "application/wasm", "", forEver},
		} {
			_, header, body := fetch(t, http.MethodGet, url+c.path, "Accept-Encoding", c.accept)
			got := [...]string{body, header.Get("Content-Type"), header.Get("Content-Encoding"), header.Get("Cache-Control"),
				header.Get("Vary"), header.Get("Access-Control-Allow-Origin")}
			if want := [...]string{c.body, c.contentType, c.encoding, c.caching, "Accept-Encoding", "*"}; got != want {
				t.Errorf("/%s accepting %q:\n got %q\nwant %q", c.path, c.accept, got, want)
			}
		}
	})

	t.Run("a file is sent again only when it has changed", func(t *testing.T) {
		_, header, _ := fetch(t, http.MethodGet, url, "Accept", "*/*")
		if status, _, _ := fetch(t, http.MethodGet, url, "If-None-Match", header.Get("ETag")); status != http.StatusNotModified {
			t.Errorf("unchanged: status %d", status)
		}
		if err := os.WriteFile(filepath.Join(dir, "dist/index.html"), []byte("HOME"), 0o644); err != nil {
			t.Fatal(err)
		}
		if _, _, body := fetch(t, http.MethodGet, url, "If-None-Match", header.Get("ETag")); body != "HOME" {
			t.Errorf("changed: body %q", body)
		}
	})

	t.Run("nothing but the bundle's files", func(t *testing.T) {
		for _, path := range []string{"private.txt", "../private.txt", "%2e%2e/private.txt", "link.txt", ".hidden", "assets", "assets/", "missing.js"} {
			if status, _, body := fetch(t, http.MethodGet, url+path, "Accept", "*/*"); status != http.StatusNotFound {
				t.Errorf("/%s: status %d, body %q", path, status, body)
			}
		}
		if status, _, _ := fetch(t, http.MethodPost, url, "Accept", "*/*"); status != http.StatusMethodNotAllowed {
			t.Errorf("POST: status %d", status)
		}
	})

	t.Run("messages", func(t *testing.T) {
		taken := strings.Trim(strings.TrimPrefix(url, "http:"), "/")
		for _, c := range []struct{ dir, argument, want string }{
			{dir, "-addr=" + taken, taken + " is already in use"},
			{dir, "-addr=8080", `cannot listen on "8080"`},
			{dir, "8080", `unexpected argument "8080"`},
			{dir, "-help", `(default "127.0.0.1:8080")`},
			{t.TempDir(), "-addr=127.0.0.1:0", "the bundle is not built: run `make dist`"},
		} {
			cmd := exec.CommandContext(t.Context(), server, c.argument)
			cmd.Dir, cmd.Env = c.dir, []string{}
			if out, _ := cmd.CombinedOutput(); !strings.Contains(string(out), c.want) {
				t.Errorf("%s printed %q, want %q", c.argument, out, c.want)
			}
		}
	})
}

func TestInstalledServerCarriesTheBundle(t *testing.T) {
	t.Parallel()
	const overlay = "wasm/cmd/bundle/install/overlay.json"
	files := map[string]string{"go.mod": "module " + module + "\ngo 1.26", "dist/index.html": "home"}
	for _, name := range []string{"serve.go", overlay, "wasm/cmd/bundle/install/embedded.go", firstRun} {
		files[name] = readFile(t, browser.Root, name)
	}
	server := filepath.Join(t.TempDir(), "tabiya")
	goBuild(t, writeTree(t, files), "-tags", "embedded", "-overlay", overlay, "-o", server, ".")

	if _, _, body := fetch(t, http.MethodGet, startServer(t, server, t.TempDir()), "Accept", "*/*"); body != "home" {
		t.Errorf("from an empty folder it served %q", body)
	}
}

// The module that is installed here has the real server, and a bundler that takes no time.
func TestServerInstalledByVersionBuildsItsBundleOnce(t *testing.T) {
	const bundler = `package main
		import "os"
		func main() { os.Mkdir(os.Args[2], 0o755); os.WriteFile(os.Args[2]+"/index.html", []byte("built"), 0o644) }`
	goMod := "module " + module + "\ngo 1.26"
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for name, content := range map[string]string{
		"go.mod": goMod, "wasm/cmd/bundle/main.go": bundler,
		"serve.go": readFile(t, browser.Root, "serve.go"), firstRun: readFile(t, browser.Root, firstRun),
	} {
		file, err := w.Create(module + "@v0.1.0/" + name)
		if err != nil {
			t.Fatal(err)
		}
		_, _ = io.WriteString(file, content) // A buffer takes everything.
	}
	_ = w.Close()
	const at = module + "/@v/"
	proxy := writeTree(t, map[string]string{
		at + "list": "v0.1.0", at + "v0.1.0.info": `{"Version":"v0.1.0"}`, at + "v0.1.0.mod": goMod, at + "v0.1.0.zip": archive.String(),
	})

	// The go command finds the toolchain that runs this test on the path, under its version's name.
	home := t.TempDir()
	if err := os.Symlink(filepath.Join(goEnv(t, "GOROOT"), "bin/go"), filepath.Join(home, goEnv(t, "GOVERSION"))); err != nil {
		t.Fatal(err)
	}
	for name, value := range map[string]string{
		"GOCACHE": goEnv(t, "GOCACHE"), "PATH": home + string(os.PathListSeparator) + os.Getenv("PATH"),
		"HOME": home, "XDG_CACHE_HOME": t.TempDir(), "GOBIN": home, "GOMODCACHE": filepath.Join(home, "modules"),
		"GOPROXY": "file://" + proxy, "GOSUMDB": "off", "GOFLAGS": "-modcacherw -trimpath",
	} {
		t.Setenv(name, value)
	}
	if out, err := exec.Command("go", "install", module+"@v0.1.0").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}

	elsewhere := writeTree(t, map[string]string{"dist/index.html": "another project"})
	for _, run := range []string{"first", "second"} {
		if _, _, body := fetch(t, http.MethodGet, startServer(t, filepath.Join(home, "tabiya"), elsewhere), "Accept", "*/*"); body != "built" {
			t.Errorf("its %s run served %q", run, body)
		}
		t.Setenv("PATH", "") // The second needs no Go.
	}
}

func goEnv(t *testing.T, name string) string {
	t.Helper()
	value, err := exec.Command("go", "env", name).Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(string(value))
}

func goBuild(t *testing.T, dir string, args ...string) {
	t.Helper()
	cmd := exec.Command("go", append([]string{"build"}, args...)...)
	cmd.Dir = dir
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
}

// startServer returns the address that the server prints.
func startServer(t *testing.T, server, dir string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), server, "-addr", "127.0.0.1:0")
	cmd.Dir, cmd.Stderr = dir, t.Output()
	out, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() }) // The test's context ends it.
	line, _ := bufio.NewReader(out).ReadString('\n')
	url, ok := strings.CutPrefix(strings.TrimSpace(line), "Tabiya is at ")
	if !ok {
		t.Fatalf("the server printed %q", line)
	}
	return url
}

// fetch makes a request with one header, and leaves the body as it came.
func fetch(t *testing.T, method, url, name, value string) (status int, header http.Header, body string) {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, url, nil)
	if err != nil {
		t.Fatal(err)
	}
	request.Header.Set(name, value)
	response, err := (&http.Transport{DisableCompression: true, DisableKeepAlives: true}).RoundTrip(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return response.StatusCode, response.Header, string(content)
}

func writeTree(t *testing.T, files map[string]string) (dir string) {
	t.Helper()
	dir = t.TempDir()
	for name, content := range files {
		file := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(file, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func readFile(t *testing.T, path ...string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}
