package library

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/wasm/internal/store"
)

// A Kind of record is a lower-case word.
type Kind string

// The kinds that My games lists.
const (
	Game  Kind = "game"
	Study Kind = "study"
)

// A Key names a record. Its ID holds no tab and no line break.
type Key struct {
	Kind Kind
	ID   string
}

func (k Key) String() string { return string(k.Kind) + "/" + k.ID }

func parseKey(text string) Key {
	kind, id, _ := strings.Cut(text, "/")
	return Key{Kind(kind), id}
}

// recordPrefix starts the database's key of every record.
const recordPrefix = "record/"

func (k Key) place() string { return recordPrefix + k.String() }

// A Record is what was under a key when it was read.
type Record struct {
	Key
	// Document is nil if there was nothing, or nothing that could be read.
	Document *store.Document
	// Err is [store.ErrDamaged] or [store.ErrNewer] if it could not be read.
	Err error

	text string
}

func readRecord(key Key, text string) Record {
	r := Record{Key: key, text: text}
	if r.Exists() {
		r.Document, r.Err = store.Decode(text)
	}
	return r
}

func newRecord(key Key, d *store.Document) Record {
	return Record{Key: key, Document: d, text: d.Encode()}
}

// Exists reports whether anything was stored, readable or not.
func (r Record) Exists() bool { return r.text != "" }

// Revision tells this state of the record from every other.
func (r Record) Revision() string { return r.field("revision") }

func (r Record) field(name string) string {
	if r.Document == nil {
		return ""
	}
	return r.Document.Get(name)
}

func (r Record) time(field string) int {
	milliseconds, _ := strconv.Atoi(r.field(field))
	return milliseconds
}

// A revision is written "WRITER.COUNT". A writer, such as one [File], counts up
// from the revision that it started with, which is the first of the record's parents.
func revision(writer string, count int) string { return writer + "." + strconv.Itoa(count) }

func parseRevision(text string) (writer string, count int) {
	writer, digits, _ := strings.Cut(text, ".")
	count, _ = strconv.Atoi(digits)
	return writer, count
}

// follows reports whether r was written by someone who had seen earlier.
func (r Record) follows(earlier Record) bool {
	writer, count := parseRevision(earlier.Revision())
	if ownWriter, ownCount := parseRevision(r.Revision()); ownWriter == writer {
		return writer != "" && ownCount > count
	}
	return slices.ContainsFunc(strings.Fields(r.field("parent")), func(parent string) bool {
		parentWriter, parentCount := parseRevision(parent)
		return parentWriter == writer && parentCount >= count
	})
}

// Precedes reports whether a document's `revision` and `parent` show that it was written from r.
func (r Record) Precedes(later *store.Document) bool { return Record{Document: later}.follows(r) }

// mostParents bounds how far back a record knows its own past, and so how old a
// backup of it can be and still be told from another version.
const mostParents = 100

// parentsAfter is the `parent` of whatever is written from d.
func parentsAfter(d *store.Document) string {
	parents := strings.Fields(d.Get("revision") + " " + d.Get("parent"))
	return strings.Join(parents[:min(len(parents), mostParents)], " ")
}
