package library

import (
	"strconv"

	"github.com/tabiya/tabiya/wasm/internal/store"
)

// A File is a record that is being worked on. Set fields in its Document and
// call Save: fields that this release does not know stay as they were.
//
// A save never writes over work that the file has not seen. If another tab has
// changed the record in another way, the file moves to a Key of its own.
type File struct {
	Key
	Document *store.Document

	library        *Library
	writer, parent string
	count          int
}

// NewKey returns a key that no record has.
func (l *Library) NewKey(kind Kind) Key {
	return Key{kind, strconv.Itoa(l.now()) + "-" + strconv.Itoa(l.config.Clock.Random())}
}

// File starts work on the record under key, from the document that was read
// there, or from nil if there was none.
func (l *Library) File(key Key, read *store.Document) *File {
	f := &File{Key: key, Document: &store.Document{}, library: l}
	f.writer = strconv.FormatInt(int64(l.config.Clock.Random()), 36)
	if read != nil {
		f.Document, f.parent = read.Clone(), parentsAfter(read)
	}
	return f
}

// Revision is that of the last save, or else of the document that was read.
func (f *File) Revision() string { return f.Document.Get("revision") }

// Save stores the document. By the time it returns the document is in the
// journal, where it outlasts a crash. If there is no room, it is stored as soon
// as there is.
func (f *File) Save() { f.library.outbox.post(f, f.stamp()) }

// AtRisk reports whether the last save is as yet in memory alone.
func (f *File) AtRisk() bool { return f.library.outbox.atRisk(f) }

// stamp gives the document its next revision.
func (f *File) stamp() Record {
	f.count++
	f.Document.Set("revision", revision(f.writer, f.count))
	f.Document.Set("parent", f.parent)
	f.Document.Set("saved", strconv.Itoa(f.library.now()))
	return newRecord(f.Key, f.Document.Clone())
}
