package study

import (
	"slices"
	"time"

	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/archive"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// A bookmark is the part of a session that makes it a chapter. It saves the
// session into the study, and follows what other tabs do to that.
type bookmark struct {
	session.Fixture
	study   *Study
	chapter int
	session *session.Session
	// When the two last agreed, the study held stored and the session wrote filed.
	// They differ by what this release does not know, or would write another way.
	stored, filed *store.Document
	// lost, after a reload, has the revision of a save that found no room.
	lost *store.Document
}

// Write implements session.Part, for the tab's snapshot.
func (b *bookmark) Write(record *store.Document, _ time.Duration) {
	record.Set("study", b.study.key().ID)
	record.SetInt("chapter", b.chapter)
	record.SetBool("unfiled", b.edited())
	if file := b.study.file; file != nil && file.AtRisk() {
		record.SetBool("unfiled", true)
		record.Set("revision", file.Revision())
		record.Set("parent", file.Document.Get("parent"))
	}
}

// Read is the session.Reader for chapters. It must come after the others.
func Read(s *session.Session, record *store.Document) {
	id, agreed := record.Get("study"), &store.Document{}
	if id == "" {
		return
	}
	if !record.Bool("unfiled") {
		agreed = recordOf(s)
	}
	s.Attach(&bookmark{study: &Study{id: id}, chapter: record.Int("chapter"), session: s, stored: agreed, filed: agreed, lost: record})
}

func (b *bookmark) edited() bool { return !sameWork(recordOf(b.session), b.filed) }

// outdated reports whether another tab has changed or removed the chapter.
func (b *bookmark) outdated() bool {
	index := b.study.indexOf(b.chapter)
	return index < 0 || !sameWork(b.study.Chapters[index].record, b.stored)
}

// File implements archive.Binder. It never writes over work that the session has not seen.
func (b *bookmark) File() {
	st, now := b.study, recordOf(b.session)
	if st.file == nil || sameWork(now, b.filed) || !edits(st.env) {
		return
	}
	index, chapter := st.indexOf(b.chapter), &Chapter{id: b.chapter, record: now, session: b.session}
	switch {
	case index < 0:
		st.Chapters = append(st.Chapters, chapter)
	case b.outdated() && !sameWork(st.Chapters[index].record, now):
		chapter.id = st.unusedID()
		st.Chapters = slices.Insert(st.Chapters, index+1, chapter)
		st.env.Voice.Inform(msg.New("study.chapter-forked"))
	default:
		chapter.record = st.Chapters[index].record.Without(b.filed)
		chapter.record.Merge(now)
		chapter.record.Body, st.Chapters[index] = now.Body, chapter
	}
	b.chapter, b.stored, b.filed = chapter.id, chapter.record, now
	st.save()
}

// edits reports whether what happens on the board is work on the study. A game that is played from it is not.
func edits(env *activity.Env) bool { return !env.Kind().Plays && !env.Kind().Fixed }

type (
	watchKey struct {
		study   *Study
		library *library.Library
	}
	readKey struct {
		watchKey
		news int
	}
)

// Settle implements activity.Job.
func (b *bookmark) Settle(env *activity.Env, tasks *task.Set) {
	st := b.study
	st.env = env
	if !edits(env) {
		b.leave(false)
		return
	}
	key := watchKey{st, st.library()}
	if st.file != nil && st.home != key.library { // the storage key has changed
		st.create(st.key())
	}
	tasks.Keep(key, func() func() { return key.library.Watch(st.hear) })
	tasks.Keep(readKey{key, st.news}, st.refresh)
	// The moves must not change under a dialog, or under an activity that works from a position of its own.
	if st.file != nil && b.outdated() && env.Dialogs.Current() == nil && env.Scene().Browsable {
		env.After(tasks, b, 0, b.catchUp)
	}
}

// Stop implements activity.Job.
func (*bookmark) Stop(error) {}

// leave makes the session a game of its own.
func (b *bookmark) leave(kept bool) {
	b.session.Detach(b)
	b.session.Kept, b.session.Unsaved = kept, true
}

// catchUp shows the chapter as another tab has left it.
func (b *bookmark) catchUp() {
	st := b.study
	b.File()
	if !b.outdated() {
		return
	}
	index := st.indexOf(b.chapter)
	if index < 0 {
		st.Open(0)
		st.env.Voice.Inform(msg.New("study.chapter-gone"))
		return
	}
	later, err := st.Chapters[index].open(st)
	if err != nil {
		b.leave(false)
		st.env.Refuse(err)
		return
	}
	later.Cursor = later.End()
	archive.Of(st.env).Replace(later)
}

func (st *Study) hear(keys []library.Key) {
	if !slices.Contains(keys, st.key()) {
		return
	}
	st.news++
	if id := st.key().ID; id != st.id {
		st.id, st.env.Session().Unsaved = id, true // the snapshot names it
		st.env.Voice.Inform(msg.New("study.forked"))
	}
}

// refresh reads the record again. A study that has been deleted stays on the
// board, as a game does, and is saved again if it is edited.
func (st *Study) refresh() (cancel func()) {
	wanted := true
	st.library().Load(st.key(), func(r library.Record, _ error) {
		if !wanted || st.file != nil && r.Revision() == st.file.Revision() {
			return
		}
		err := st.adopt(r)
		if mark, found := session.Find[*bookmark](st.env.Session()); found {
			mark.meet(r, err)
		}
	})
	return func() { wanted = false }
}

// meet follows a reading of the study's record.
func (b *bookmark) meet(r library.Record, err error) {
	st, lost := b.study, b.lost
	b.session.Unsaved, b.lost = true, nil
	index := st.indexOf(b.chapter)
	switch {
	case err != nil && st.file == nil:
		b.leave(b.edited())
	case lost != nil && index >= 0 && r.Precedes(lost):
		b.stored = st.Chapters[index].record // nobody else has been at it
	}
}
