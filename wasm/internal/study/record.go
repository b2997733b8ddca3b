package study

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/archive"
	"github.com/tabiya/tabiya/wasm/internal/cause"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// fieldPrefix starts the name of a chapter's field, as in "chapter-7-review".
const fieldPrefix = "chapter-"

// write puts the study into a document, in the format that docs/storage.md describes.
func (st *Study) write(d *store.Document) {
	for name := range d.Clone().All() {
		if strings.HasPrefix(name, fieldPrefix) {
			d.Set(name, "")
		}
	}
	places := make([]string, len(st.Chapters))
	for i, c := range st.Chapters {
		id := strconv.Itoa(c.id)
		places[i] = id + ":" + strconv.Itoa(len(c.record.Body))
		for name, value := range c.record.All() {
			d.Set(fieldPrefix+id+"-"+name, value)
		}
	}
	d.Set("name", st.Name)
	d.Set("chapters", strings.Join(places, " "))
	d.Body = st.PGN()
}

// read is the inverse of write. It reads no moves, so a long study opens quickly.
func (st *Study) read(d *store.Document) error {
	var chapters []*Chapter
	rest, records := d.Body, map[string]*store.Document{}
	for place := range strings.FieldsSeq(d.Get("chapters")) {
		name, digits, _ := strings.Cut(place, ":")
		id, _ := strconv.Atoi(name)
		length, _ := strconv.Atoi(digits)
		if name != strconv.Itoa(id) || records[name] != nil || length <= 0 || length >= len(rest) {
			return store.ErrDamaged
		}
		records[name], rest = &store.Document{Body: rest[:length]}, rest[length+1:]
		chapters = append(chapters, &Chapter{id: id, record: records[name]})
	}
	if chapters == nil || rest != "" {
		return store.ErrDamaged
	}
	for name, value := range d.All() {
		name, nested := strings.CutPrefix(name, fieldPrefix)
		if id, own, _ := strings.Cut(name, "-"); nested && records[id] != nil {
			records[id].Set(own, value)
		}
	}
	st.Name, st.Chapters = oneLine(d.Get("name")), chapters
	return nil
}

func (st *Study) library() *library.Library { return archive.Of(st.env).Library }

func (st *Study) key() library.Key {
	if st.file != nil {
		return st.file.Key // which a conflict may have moved
	}
	return library.Key{Kind: library.Study, ID: st.id}
}

func (st *Study) save() {
	d := st.file.Document
	st.write(d)
	d.Set("summary", st.summary(st.env.Time.Today()))
	st.file.Save()
}

// create gives a new study its record.
func (st *Study) create(key library.Key) {
	st.id, st.home, st.file = key.ID, st.library(), st.library().File(key, nil)
	st.save()
	st.library().Persist(true, func(bool) {})
}

// adopt takes the study from a record.
func (st *Study) adopt(r library.Record) error {
	if r.Document == nil {
		return cmp.Or(r.Err, archive.ErrDeleted)
	}
	err := st.read(r.Document)
	if err == nil {
		st.id, st.home, st.file = r.ID, st.library(), st.library().File(r.Key, r.Document)
	}
	return err
}

// OpenSaved puts the first chapter of a study in the library on the board.
func OpenSaved(env *activity.Env, key library.Key) {
	st, asked := &Study{env: env}, env.Session()
	st.library().Load(key, func(r library.Record, failure error) {
		if env.Session() != asked {
			return // by a second click, say
		}
		if err := st.adopt(r); err != nil {
			env.Voice.Fail(msg.NewError("library.cannot-open", "cause", cause.Of(cmp.Or(failure, err))))
			return
		}
		st.Open(0)
	})
}
