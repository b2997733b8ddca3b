package study

import (
	"strconv"

	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// Share writes the study for a link, with the chapter that is open.
func (st *Study) Share(contents *store.Document) {
	st.write(contents)
	contents.SetInt("chapter", st.Chapters[st.Index()].id)
}

// Receive keeps and opens the study that Share wrote. The same one, sent again,
// opens the copy that was kept the first time. Unless it returns an error, it calls done.
func Receive(env *activity.Env, contents *store.Document, done func(opened bool)) error {
	st := &Study{env: env}
	if len(contents.Body) > 2*MostBytes { // notes may have taken a full one past the limit
		return ErrTooLarge
	}
	err := st.read(contents)
	for _, c := range st.Chapters {
		if err == nil {
			c.record, err = chapterPart(c.record)
		}
	}
	if err != nil {
		return err
	}
	key := library.Key{Kind: library.Study, ID: "link-" + strconv.Itoa(len(contents.Body)) + "-" + store.Checksum(st.Name+contents.Body)}
	env.Save()
	st.library().Load(key, func(r library.Record, _ error) {
		if st.adopt(r) != nil {
			st.create(key)
		}
		st.Open(max(st.indexOf(contents.Int("chapter")), 0))
		opened := Of(env.Session()) == st
		done(opened)
		if opened {
			env.Voice.Inform(msg.New("study.kept", "damaged", 0, "unreadable", 0))
		}
	})
	return nil
}
