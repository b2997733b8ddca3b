package fake

import (
	"compress/flate"
	"errors"
	"io"
	"strings"
)

// Deflate answers once time is let pass, as the browser's stream does.
func (b *Browser) Deflate(data string, done func(string, error)) {
	var packed strings.Builder
	w, _ := flate.NewWriter(&packed, flate.DefaultCompression)
	_, _ = io.WriteString(w, data)
	err := w.Close()
	b.schedule(0, func() { done(packed.String(), err) }, true)
}

// Inflate is the inverse.
func (b *Browser) Inflate(data string, limit int, done func(string, error)) {
	text, err := io.ReadAll(io.LimitReader(flate.NewReader(strings.NewReader(data)), int64(limit)+1))
	if len(text) > limit {
		err = errors.New("the data is too large once it is inflated")
	}
	b.schedule(0, func() { done(string(text), err) }, true)
}
