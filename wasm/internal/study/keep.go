package study

import (
	"slices"
	"strings"

	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/opener"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// A draft collects the chapters of a new study, or those to add to one.
type draft struct {
	chapters []*Chapter
	size     int
	// damaged counts the games that were read only in part, and unreadable those that were left out.
	damaged, unreadable int
}

func (d *draft) add(record *store.Document) error {
	if d.size += len(record.Body); d.size > MostBytes {
		return ErrTooLarge
	}
	d.chapters = append(d.chapters, &Chapter{record: record})
	return nil
}

// chapterPart is as much of a game's record as a chapter holds: its notes and its review, but not its match.
func chapterPart(record *store.Document) (*store.Document, error) {
	s, err := session.Read(record, parts)
	if err != nil {
		return nil, err
	}
	return recordOf(s), nil
}

// keep saves the draft as a study, and opens the chapter at index.
func (d *draft) keep(env *activity.Env, index int, route string) *Study {
	st := &Study{Name: nameFor(d.chapters), Chapters: d.chapters, env: env}
	for i, c := range st.Chapters {
		c.id = i + 1
	}
	st.create(st.library().NewKey(library.Study))
	st.Open(index)
	env.Session().Follow(route)
	env.Voice.Inform(msg.New("study.kept", "damaged", d.damaged, "unreadable", d.unreadable))
	return st
}

// nameFor is the name that a file gives itself, or else the event that all its games share.
func nameFor(chapters []*Chapter) string {
	tags := chapters[0].Tags()
	name, event := tags.Get("StudyName"), tags.Get("Event")
	shared := !slices.ContainsFunc(chapters, func(c *Chapter) bool { return c.Tags().Get("Event") != event })
	if name == "" && shared && !session.Unknown(event) {
		name = event
	}
	return oneLine(name)
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// Command edits the open study. If there is none, it makes one of the open file, or else of the open game.
func Command(env *activity.Env) activity.Command {
	if st := Of(env.Session()); st != nil {
		return activity.Command{ID: "study.edit", Icon: "book", Do: st.ShowContents, Aside: true, Menu: true}
	}
	keep := func() { keepGame(env) }
	if _, inFile := opener.Of(env).Visiting(); inFile {
		keep = func() { KeepFile(env) }
	}
	return activity.Command{ID: "study.keep", Icon: "book", Do: keep, Aside: true, Menu: true}
}

// keepGame leaves the game's own record, if it has one, as it is.
func keepGame(env *activity.Env) {
	env.Save()
	d := &draft{}
	record, err := chapterPart(env.Session().Record(0))
	if err == nil {
		err = d.add(record)
	}
	if err != nil {
		env.Refuse(err)
		return
	}
	d.keep(env, 0, env.Session().Route())
}
