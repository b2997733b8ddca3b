// Package study is a file of games that is kept whole, with its edits. The open
// game is one of its chapters, and every change to that goes into the study's one record.
package study

import (
	"slices"
	"strings"

	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/voice"
)

// MostBytes bounds a study, which is written whole at every edit.
const MostBytes = 4 << 20

// ErrTooLarge refuses to take a study past that.
var ErrTooLarge = msg.NewError("study.too-large")

// A Study is a named list of chapters, of which there is at least one.
type Study struct {
	Name     string
	Chapters []*Chapter

	env *activity.Env
	// file is nil after a reload, until the record has been read. Till then the study has only an id.
	file *library.File
	home *library.Library
	id   string
	// news counts the changes to the record that have been heard of.
	news    int
	removed []removal
}

// A removal is a chapter that was taken out, and where from.
type removal struct {
	chapter *Chapter
	index   int
}

// Of is the study that s is a chapter of, or nil.
func Of(s *session.Session) *Study {
	if mark, found := session.Find[*bookmark](s); found && mark.study.file != nil {
		return mark.study
	}
	return nil
}

// Index is that of the open chapter.
func (st *Study) Index() int {
	index, _ := st.place()
	return max(index, 0)
}

// place finds the open chapter, unless another tab has removed it.
func (st *Study) place() (index int, found bool) {
	mark, found := session.Find[*bookmark](st.env.Session())
	if !found {
		return 0, false
	}
	index = st.indexOf(mark.chapter)
	return index, index >= 0
}

func (st *Study) indexOf(id int) int {
	return slices.IndexFunc(st.Chapters, func(c *Chapter) bool { return c.id == id })
}

// Open puts a chapter on the board, if there is one at index.
func (st *Study) Open(index int) {
	if index < 0 || index >= len(st.Chapters) {
		return
	}
	env, id := st.env, st.Chapters[index].id
	env.Save() // which may change the list
	index = st.indexOf(id)
	chapter := st.Chapters[index]
	s, err := chapter.open(st)
	if err != nil {
		env.Refuse(err)
		return
	}
	turned := env.Session().Game().Tags.Get("Orientation")+s.Game().Tags.Get("Orientation") != ""
	env.Open(s, activity.Analysis)
	if turned {
		env.FacePerson()
	}
	env.Voice.Say(msg.New("study.opened", "number", index+1, "title", chapter.Title()))
}

// unusedID is drawn by lot, since another tab may be adding a chapter too.
func (st *Study) unusedID() int {
	for {
		if id := st.env.Time.Random(); st.indexOf(id) < 0 {
			return id
		}
	}
}

// size is the length of its PGN.
func (st *Study) size() (bytes int) {
	for _, c := range st.Chapters {
		bytes += len(c.record.Body)
	}
	return bytes
}

// Shift moves the open chapter one place down the list, or for -1 up.
func (st *Study) Shift(by int) {
	from, found := st.place()
	to := from + by
	if found && to >= 0 && to < len(st.Chapters) {
		st.Chapters[from], st.Chapters[to] = st.Chapters[to], st.Chapters[from]
		st.save()
		st.env.Voice.Say(msg.New("study.opened", "number", to+1, "title", st.Chapters[to].Title()))
	}
}

// Remove takes out the open chapter, unless it is the only one.
func (st *Study) Remove() {
	st.env.Save()
	index, found := st.place()
	if !found || len(st.Chapters) == 1 {
		return
	}
	gone := st.Chapters[index]
	st.removed, st.Chapters = append(st.removed, removal{gone, index}), slices.Delete(st.Chapters, index, index+1)
	st.save()
	st.Open(min(index, len(st.Chapters)-1))
	st.env.Voice.Post(voice.Notice{Text: msg.New("study.removed", "title", gone.Title()), Remedy: msg.New("study.put-back"), Mend: st.PutBack})
}

// Removed is the chapter that PutBack would bring back, or nil.
func (st *Study) Removed() *Chapter {
	if len(st.removed) == 0 {
		return nil
	}
	return st.removed[len(st.removed)-1].chapter
}

// PutBack undoes the last removal.
func (st *Study) PutBack() {
	if len(st.removed) == 0 {
		return
	}
	last := st.removed[len(st.removed)-1]
	index := min(last.index, len(st.Chapters))
	if st.indexOf(last.chapter.id) >= 0 { // another tab has gone on with it
		last.chapter.id, last.chapter.session = st.unusedID(), nil
	}
	st.removed, st.Chapters = st.removed[:len(st.removed)-1], slices.Insert(st.Chapters, index, last.chapter)
	st.save()
	st.Open(index)
}

// PGN is all the chapters as one file.
func (st *Study) PGN() string {
	var text strings.Builder
	for _, c := range st.Chapters {
		text.WriteString(c.record.Body + "\n")
	}
	return text.String()
}
