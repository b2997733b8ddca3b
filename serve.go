// Command tabiya serves the game: a tiny file server for the static bundle.
//
// From a checkout it serves the folder dist. As `make install` builds it, the
// bundle is inside it. Installed by version, it builds the bundle on its first run.
package main

import (
	"bytes"
	"cmp"
	"errors"
	"flag"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"log"
	"net"
	"net/http"
	"os"
	"path"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/tabiya/tabiya/wasm/cmd/bundle/firstrun"
)

var folder string

// open opens a file of the bundle. Not even a symbolic link leads outside it.
var open = func(name string) (fs.File, error) { return os.OpenInRoot(folder, name) }

// The system's own table of types varies, and browsers are strict about these.
var contentTypes = map[string]string{
	".css":         "text/css; charset=utf-8",
	".html":        "text/html; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".pgn":         "application/x-chess-pgn",
	".png":         "image/png",
	".svg":         "image/svg+xml",
	".txt":         "text/plain; charset=utf-8",
	".wasm":        "application/wasm",
	".webmanifest": "application/manifest+json",
}

func main() {
	addr := flag.String("addr", cmp.Or(os.Getenv("ADDR"), "127.0.0.1:8080"), "the `host:port` to listen on; ADDR sets the default")
	flag.Parse()
	log.SetFlags(0)
	log.SetPrefix("tabiya: ")
	if flag.NArg() > 0 {
		log.Fatalf("unexpected argument %q; the only option is -addr host:port", flag.Arg(0))
	}

	var err error
	if folder, err = firstrun.Folder("dist"); err != nil {
		log.Fatal(err)
	}
	if _, err := read("index.html"); err != nil {
		log.Fatalf("the bundle is not built: run `make dist` first (%v)", err)
	}
	listener, err := net.Listen("tcp", *addr)
	if errors.Is(err, syscall.EADDRINUSE) {
		log.Fatalf("%s is already in use: stop what is there, or choose another port, as in ADDR=127.0.0.1:8081", *addr)
	} else if err != nil {
		log.Fatalf("cannot listen on %q: %v", *addr, err)
	}
	fmt.Printf("Tabiya is at http://%s/\n", listener.Addr())

	server := http.Server{
		Handler:      http.HandlerFunc(serveFile),
		ReadTimeout:  10 * time.Second,
		WriteTimeout: 5 * time.Minute, // A module of a few megabytes, on a slow line.
		IdleTimeout:  time.Minute,
	}
	log.Fatal(server.Serve(listener))
}

func serveFile(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Access-Control-Allow-Origin", "*") // Other sites may embed the board.
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		header.Set("Allow", "GET, HEAD")
		http.Error(w, "405 method not allowed", http.StatusMethodNotAllowed)
		return
	}
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
	content, encoding, err := readSmallest(name, r.Header.Get("Accept-Encoding"))
	if err != nil {
		http.NotFound(w, r)
		return
	}

	if encoding != "" {
		header.Set("Content-Encoding", encoding)
	}
	header.Set("Vary", "Accept-Encoding")
	if r.Header.Get("If-Match") == "" { // If that fails there is no body, and ServeContent would leave the length.
		header.Set("Content-Length", strconv.Itoa(len(content)))
	}
	header.Set("Content-Type", cmp.Or(contentTypes[path.Ext(name)], "application/octet-stream"))
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("ETag", fmt.Sprintf(`"%x-%x"`, len(content), crc32.ChecksumIEEE(content)))
	header.Set("Cache-Control", "no-cache")
	if path.Dir(name) == "assets" { // These names hold a digest of their content.
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
}

// readSmallest prefers a precompressed copy that the client accepts.
func readSmallest(name, acceptEncoding string) (content []byte, encoding string, err error) {
	for _, packed := range []struct{ encoding, suffix string }{{"br", ".br"}, {"gzip", ".gz"}} {
		if accepts(acceptEncoding, packed.encoding) {
			if content, err := read(name + packed.suffix); err == nil {
				return content, packed.encoding, nil
			}
		}
	}
	content, err = read(name)
	return content, "", err
}

func accepts(acceptEncoding, encoding string) bool {
	for offer := range strings.SplitSeq(strings.ToLower(strings.ReplaceAll(acceptEncoding, " ", "")), ",") {
		if name, weight, weighted := strings.Cut(offer, ";q="); name == encoding {
			return !weighted || strings.Trim(weight, "0.") != ""
		}
	}
	return false
}

func read(name string) ([]byte, error) {
	if strings.Contains("/"+name, "/.") {
		return nil, fs.ErrNotExist // Neither hidden files nor a way up.
	}
	file, err := open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(file)
}
