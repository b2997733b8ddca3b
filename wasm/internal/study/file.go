package study

import (
	"slices"

	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/archive"
	"github.com/tabiya/tabiya/wasm/internal/catalog"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/opener"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// KeepFile makes a study of the open file. The notes on its games move there, out of their own records.
func KeepFile(env *activity.Env) {
	files, asked := opener.Of(env), env.Session()
	file := files.File
	if file == nil || file.Reading() {
		env.Refuse(msg.NewError("study.still-reading"))
		return
	}
	env.Save()
	d, sources, err := draftOf(file)
	if err != nil {
		env.Refuse(err)
		return
	}
	saved := archive.Of(env)
	saved.LoadNotes(sources, func(notes []library.Record) {
		if files.File != file || env.Session() != asked {
			return // by a second click, say
		}
		moved, index, route := d.takeNotes(notes), slices.Index(sources, asked.Source), asked.Route()
		if index < 0 {
			index, route = 0, ""
		}
		files.Forget()
		if st := d.keep(env, index, route); !st.file.AtRisk() {
			saved.Library.Delete(moved, func([]library.Record, error) {}) // at worst they are there twice
		}
	})
}

// draftOf reads each game as far as it is legal, and gives each chapter's [session.Session.Source].
func draftOf(file *catalog.Catalog) (d *draft, sources []string, err error) {
	d = &draft{}
	for _, item := range file.Items {
		game, report, unreadable := item.Read(pgn.Options{Salvage: true})
		if unreadable != nil {
			d.unreadable, err = d.unreadable+1, unreadable
			continue
		}
		if report.Omissions != nil {
			d.damaged++
		}
		text := pgn.Format(game)
		if err := d.add(&store.Document{Body: text}); err != nil {
			return nil, nil, err
		}
		sources = append(sources, opener.Source(item, text))
	}
	if sources == nil {
		return nil, nil, err
	}
	return d, sources, nil
}

// takeNotes puts each record that exists in its chapter's place, and lists those
// that it has taken whole. The record of a game that was played here holds more than a chapter does.
func (d *draft) takeNotes(notes []library.Record) (taken []library.Key) {
	for i, r := range notes {
		if r.Document == nil {
			continue
		}
		record, err := chapterPart(r.Document)
		if err != nil {
			continue
		}
		d.chapters[i].record = record
		if library.ParseSummary(r.Document.Get("summary")).Played == "" {
			taken = append(taken, r.Key)
		}
	}
	return taken
}
