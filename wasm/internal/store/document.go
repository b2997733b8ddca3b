package store

import (
	"errors"
	"hash/fnv"
	"io"
	"strconv"
	"strings"
)

// version is the stored format's, which docs/storage.md describes.
const version = 1

const magic = "tabiya"

// Why a stored text cannot be opened.
var (
	ErrDamaged = errors.New("it is damaged")
	ErrNewer   = errors.New("it was saved by a newer version of Tabiya")
)

// Document is what is stored under one key: named one-line fields, and a body.
type Document struct {
	fields []string // "name value"
	Body   string
}

// Get returns a field's value, which is empty if the field is absent.
func (d *Document) Get(name string) string {
	for _, field := range d.fields {
		if key, value, _ := strings.Cut(field, " "); key == name {
			return value
		}
	}
	return ""
}

// Int returns a field as a number, which is zero if the field is not one.
func (d *Document) Int(name string) int {
	n, _ := strconv.Atoi(d.Get(name))
	return n
}

// Bool reports whether a field was added as true.
func (d *Document) Bool(name string) bool { return d.Get(name) == "true" }

// Add appends a field, unless its value is empty. The value must be one line.
func (d *Document) Add(name, value string) {
	if value != "" {
		d.fields = append(d.fields, name+" "+value)
	}
}

// AddInt appends a number.
func (d *Document) AddInt(name string, n int) { d.Add(name, strconv.Itoa(n)) }

// AddBool appends a truth value.
func (d *Document) AddBool(name string, b bool) { d.Add(name, strconv.FormatBool(b)) }

// Encode writes the document under a first line with the version and a checksum.
func (d *Document) Encode() string {
	rest := strings.Join(d.fields, "\n") + "\n\n" + d.Body
	return magic + " " + strconv.Itoa(version) + " " + Checksum(rest) + "\n" + rest
}

// Decode reads what Encode wrote. It fails with ErrDamaged or ErrNewer.
func Decode(text string) (*Document, error) {
	first, rest, _ := strings.Cut(text, "\n")
	words := strings.Fields(first)
	if len(words) < 2 || words[0] != magic {
		return nil, ErrDamaged
	}
	given, _ := strconv.Atoi(words[1])
	if given > version {
		return nil, ErrNewer
	}
	if given < 1 || len(words) != 3 || words[2] != Checksum(rest) {
		return nil, ErrDamaged
	}
	fields, body, _ := strings.Cut(rest, "\n\n")
	return &Document{fields: strings.Split(fields, "\n"), Body: body}, nil
}

// Checksum is the 32-bit FNV-1a hash of text, in hexadecimal.
func Checksum(text string) string {
	hash := fnv.New32a()
	_, _ = io.WriteString(hash, text) // hashes never fail
	return strconv.FormatUint(uint64(hash.Sum32()), 16)
}
