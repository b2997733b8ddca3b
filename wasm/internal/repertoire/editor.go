package repertoire

import (
	"cmp"
	"slices"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/archive"
	"github.com/tabiya/tabiya/wasm/internal/cause"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/study"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// mostSteps is how many edits can be undone.
const mostSteps = 100

// An Editor changes a board's repertoires. Each change is made to a chapter as it is
// stored, inside a transaction, so the work of two tabs adds up.
type Editor struct {
	env   *activity.Env
	books *Books
	steps [2][][]change // by colour
}

// An edit says what to make of one chapter's PGN. That is empty for a chapter that is not there.
type edit struct {
	record  library.Key
	chapter int
	rewrite func(before string) (after string, err error)
}

// A change is what an edit came to.
type change struct {
	record        library.Key
	chapter       int
	before, after string
}

// EditorOf is a board's.
func EditorOf(env *activity.Env) *Editor {
	return activity.ServiceOf(env, func(env *activity.Env) *Editor { return &Editor{env: env, books: Of(env)} })
}

// Settle implements activity.Service.
func (*Editor) Settle(*task.Set) {}

// do makes the edits as one step, and calls done if they changed anything.
func (e *Editor) do(side chess.Color, edits []edit, done func()) {
	e.apply(side, edits, func(changes []change) {
		e.steps[side] = append(e.steps[side][max(len(e.steps[side])+1-mostSteps, 0):], changes)
		e.books.library.Persist(true, func(bool) {})
		done()
	})
}

// CanUndo reports whether this board has an edit of that colour's to take back.
func (e *Editor) CanUndo(side chess.Color) bool { return len(e.steps[side]) > 0 }

var errChangedSince = msg.NewError("repertoire.changed-since")

// Undo takes the last one back, unless that would lose work that has been done on the chapter elsewhere.
func (e *Editor) Undo(side chess.Color) {
	last := len(e.steps[side]) - 1
	if last < 0 {
		return
	}
	var edits []edit
	for _, c := range e.steps[side][last] {
		edits = append(edits, edit{c.record, c.chapter, func(now string) (string, error) {
			if now != c.after {
				return now, errChangedSince
			}
			return c.before, nil
		}})
	}
	e.steps[side] = e.steps[side][:last]
	e.apply(side, edits, func([]change) { e.env.Voice.Inform(msg.New("edit.undone")) })
}

// apply updates each record that the edits name, wholly or not at all.
func (e *Editor) apply(side chess.Color, edits []edit, changed func([]change)) {
	var keys []library.Key
	for _, each := range edits {
		if !slices.Contains(keys, each.record) {
			keys = append(keys, each.record)
		}
	}
	var all []change
	for i, key := range keys {
		var changes []change
		var refusal error
		e.books.library.Update(key, func(d *store.Document) { changes, refusal = e.rewrite(d, key, side, edits) }, func(err error) {
			if err = cmp.Or(err, refusal); err != nil {
				e.env.Voice.Fail(msg.NewError("repertoire.not-changed", "cause", cause.Of(err)))
			} else {
				all = append(all, changes...)
			}
			if i == len(keys)-1 && len(all) > 0 {
				changed(all)
			}
		})
	}
}

func (e *Editor) rewrite(d *store.Document, key library.Key, side chess.Color, edits []edit) (changes []change, err error) {
	name, today := archive.Of(e.env).Word(msg.New("repertoire.name", "side", side)), e.env.Time.Today()
	if d.Body == "" { // the record is written whatever happens next, so it must be a study
		_ = study.SetTexts(d, []study.Text{placeholder()}, name, today) // that one fits
	}
	texts, err := textsOf(d)
	if err != nil {
		return nil, err
	}
	for _, each := range edits {
		if each.record != key {
			continue
		}
		i := slices.IndexFunc(texts, func(text study.Text) bool { return text.ID == each.chapter })
		if i < 0 {
			i, texts = len(texts), append(texts, study.Text{ID: each.chapter})
		}
		before := texts[i].PGN
		if texts[i].PGN, err = each.rewrite(before); err != nil {
			return nil, err
		}
		if texts[i].PGN != before {
			changes = append(changes, change{key, each.chapter, before, texts[i].PGN})
		}
	}
	texts = slices.DeleteFunc(texts, func(text study.Text) bool { return text.PGN == "" })
	if len(texts) == 0 {
		texts = append(texts, placeholder())
	}
	return changes, study.SetTexts(d, texts, name, today)
}
