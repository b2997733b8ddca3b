package store

import (
	"hash/fnv"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/msg"
)

// version is the stored format's, which docs/storage.md describes.
const version = 1

const magic = "tabiya"

// Why a stored text cannot be opened.
var (
	ErrDamaged = msg.NewError("storage.damaged")
	ErrNewer   = msg.NewError("storage.newer")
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

// All gives each field's name and value.
func (d *Document) All() iter.Seq2[string, string] {
	return func(yield func(name, value string) bool) {
		for _, field := range d.fields {
			if name, value, _ := strings.Cut(field, " "); value != "" && !yield(name, value) {
				return
			}
		}
	}
}

// Int returns a field as a number, which is zero if the field is not one.
func (d *Document) Int(name string) int {
	n, _ := strconv.Atoi(d.Get(name))
	return n
}

// Bool reports whether a field was set to true.
func (d *Document) Bool(name string) bool { return d.Get(name) == "true" }

// Duration returns a field that SetDuration wrote.
func (d *Document) Duration(name string) time.Duration {
	return time.Duration(d.Int(name)) * time.Millisecond
}

// Set gives a field a value of one line. An empty value removes the field.
func (d *Document) Set(name, value string) {
	d.fields = slices.DeleteFunc(d.fields, func(field string) bool { return strings.HasPrefix(field, name+" ") })
	if value != "" {
		d.fields = append(d.fields, name+" "+value)
	}
}

// SetInt sets a number.
func (d *Document) SetInt(name string, n int) { d.Set(name, strconv.Itoa(n)) }

// SetBool sets a truth value.
func (d *Document) SetBool(name string, b bool) { d.Set(name, strconv.FormatBool(b)) }

// SetDuration sets a duration, or a time since 1970, in milliseconds.
func (d *Document) SetDuration(name string, t time.Duration) { d.SetInt(name, int(t/time.Millisecond)) }

// Merge sets every field that other has.
func (d *Document) Merge(other *Document) {
	for _, field := range other.fields {
		name, value, _ := strings.Cut(field, " ")
		d.Set(name, value)
	}
}

// Clone returns a copy that can be changed without changing d.
func (d *Document) Clone() *Document { return &Document{slices.Clone(d.fields), d.Body} }

// Without returns the fields that other does not have.
func (d *Document) Without(other *Document) *Document {
	rest := &Document{}
	for _, field := range d.fields {
		if name, value, _ := strings.Cut(field, " "); other.Get(name) == "" {
			rest.Set(name, value)
		}
	}
	return rest
}

// Text is the fields, an empty line and the body.
func (d *Document) Text() string { return strings.Join(d.fields, "\n") + "\n\n" + d.Body }

// Parse reads what Text wrote.
func Parse(text string) *Document {
	fields, body, _ := strings.Cut(text, "\n\n")
	return &Document{fields: strings.Split(fields, "\n"), Body: body}
}

// Encode writes the document under a first line with the version and a checksum.
func (d *Document) Encode() string {
	rest := d.Text()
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
	return Parse(rest), nil
}

// Checksum is the 32-bit FNV-1a hash of text, in hexadecimal.
func Checksum(text string) string {
	hash := fnv.New32a()
	_, _ = io.WriteString(hash, text) // hashes never fail
	return strconv.FormatUint(uint64(hash.Sum32()), 16)
}

// BackupMagic starts a backup, which is many documents in one file.
const BackupMagic = "tabiya-backup "

// Side reads a colour. It is White if the field names neither.
func (d *Document) Side(name string) (side chess.Color, named bool) {
	if d.Get(name) == chess.Black.String() {
		return chess.Black, true
	}
	return chess.White, d.Get(name) == chess.White.String()
}
