package fake

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"unicode/utf8"
)

// Unpack knows gzip alone.
func (b *Browser) Unpack(archive []byte, done func([]byte, error)) {
	b.schedule(b.Latency, func() {
		unpacked, err := gzip.NewReader(bytes.NewReader(archive))
		if err != nil {
			done(nil, err)
			return
		}
		done(io.ReadAll(unpacked))
	}, true)
}

// Decode knows only the Russian letters of windows-1251.
func (*Browser) Decode(text []byte, encoding string) (decoded []byte, err error) {
	if encoding != "windows-1251" {
		return nil, errors.New("there is no encoding called " + encoding)
	}
	for _, c := range text {
		r := rune(c)
		if c >= 0xc0 {
			r += 'А' - 0xc0
		}
		decoded = utf8.AppendRune(decoded, r)
	}
	return decoded, nil
}
