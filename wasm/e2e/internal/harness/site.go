package harness

import (
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
)

// BundlePath is where a site keeps the bundle. A sub-path shows up any address that is not relative.
const BundlePath = "/games/chess/"

// A Site is a plain static host on an origin of its own. It is not serve.go,
// and sends no special header unless a test adds one.
type Site struct {
	URL string // the origin, with no trailing slash

	mux        *http.ServeMux
	mu         sync.Mutex
	header     http.Header
	requests   []string
	intercepts []func(http.ResponseWriter, *http.Request) bool
	pages      int
}

// NewSite serves the bundle under [BundlePath]. It stays up until the run ends,
// so that no later site gets its port, and its storage with it.
func (b *Browser) NewSite() *Site {
	s := &Site{mux: http.NewServeMux(), header: http.Header{}}
	s.Folder(BundlePath, http.Dir(b.Dist))
	s.File("/favicon.ico", "image/x-icon", "")
	s.URL = httptest.NewServer(http.HandlerFunc(s.serve)).URL
	return s
}

func (s *Site) serve(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	s.requests = append(s.requests, r.URL.Path)
	maps.Copy(w.Header(), s.header)
	intercepts := s.intercepts
	s.mu.Unlock()
	for _, intercept := range slices.Backward(intercepts) {
		if intercept(w, r) {
			return
		}
	}
	s.mux.ServeHTTP(w, r)
}

// Bundle returns the address of a file of the bundle; "" is the game's own page.
func (s *Site) Bundle(file string) string { return s.URL + BundlePath + file }

// Folder serves a folder's files under a path that ends in a slash.
func (s *Site) Folder(path string, folder http.FileSystem) {
	s.mux.Handle(path, http.StripPrefix(path, http.FileServer(folder)))
}

// File serves content at a path, and returns its address.
func (s *Site) File(path, contentType, content string) string {
	s.mux.HandleFunc(path, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", contentType)
		_, _ = io.WriteString(w, content) // The browser may have lost interest.
	})
	return s.URL + path
}

// Page serves a page with the given body, and returns its address.
func (s *Site) Page(body string) string {
	s.mu.Lock()
	s.pages++
	path := fmt.Sprintf("/page%d.html", s.pages)
	s.mu.Unlock()
	const head = `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Host</title>`
	return s.File(path, "text/html", head+"<main><h1>Host</h1>"+body+"</main>")
}

// Script returns the line of HTML that loads this site's copy of the element.
func (s *Site) Script() string {
	return `<script type="module" src="` + s.Bundle("tabiya.js") + `"></script>`
}

// Intercept lets f see each request first, ahead of any earlier f.
// It may set headers or delay, and reports whether it has answered.
func (s *Site) Intercept(f func(http.ResponseWriter, *http.Request) (answered bool)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.intercepts = append(s.intercepts, f)
}

// SetHeader adds a header to every answer from now on.
func (s *Site) SetHeader(name, value string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.header.Set(name, value)
}

// Requests returns the paths asked for so far that contain part.
func (s *Site) Requests(part string) []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(s.requests), func(path string) bool { return !strings.Contains(path, part) })
}
