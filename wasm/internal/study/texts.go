package study

import (
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// A Text is a chapter as PGN, for whoever changes a study without putting it on the board.
type Text struct {
	// ID is positive, and stays with the chapter.
	ID  int
	PGN string
}

// Texts lists the chapters in a study's record. An empty document has none.
func Texts(d *store.Document) ([]Text, error) {
	st := &Study{}
	if d.Body == "" {
		return nil, nil
	}
	if err := st.read(d); err != nil {
		return nil, err
	}
	texts := make([]Text, len(st.Chapters))
	for i, c := range st.Chapters {
		texts[i] = Text{c.id, c.record.Body}
	}
	return texts, nil
}

// SetTexts gives a record those chapters, of which there is at least one. Each keeps its other
// fields. The name is for a record that is new. A study that is too large may still shrink.
func SetTexts(d *store.Document, texts []Text, name, today string) error {
	before, after := &Study{Name: name}, &Study{}
	if d.Body != "" {
		if err := before.read(d); err != nil {
			return err
		}
	}
	after.Name = before.Name
	for _, text := range texts {
		record := &store.Document{}
		if i := before.indexOf(text.ID); i >= 0 {
			record = before.Chapters[i].record.Clone()
		}
		record.Body = text.PGN
		after.Chapters = append(after.Chapters, &Chapter{id: text.ID, record: record})
	}
	if after.size() > max(MostBytes, before.size()) {
		return ErrTooLarge
	}
	after.write(d)
	d.Set("summary", after.summary(today))
	return nil
}

func (st *Study) summary(today string) string {
	return library.Summary{Event: st.Name, Chapters: len(st.Chapters), Date: today}.String()
}
