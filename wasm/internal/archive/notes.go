package archive

import (
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/voice"
)

// sourceTag is the word of a record's `board` that leads from a game of a file to the work on it.
func sourceTag(source string) string { return "file-" + source }

// LoadNotes gives, for each source, the record in which that game was last worked on.
// It does not exist if there is none.
func (a *Archive) LoadNotes(sources []string, done func([]library.Record)) {
	wanted := make([]library.Latest, len(sources))
	for i, source := range sources {
		wanted[i] = library.Latest{Field: "saved", Tag: sourceTag(source)}
	}
	a.Library.LoadLatest(wanted, done)
}

// Recall implements activity.Archive.
func (a *Archive) Recall() {
	env, plain := a.env, a.env.Session()
	a.LoadNotes([]string{plain.Source}, func(found []library.Record) {
		noted, _ := a.read(found[0])
		if noted == nil || env.Session() != plain || plain.Kept || env.Kind().Mode != activity.Analysis || env.Dialogs.Current() != nil {
			return
		}
		a.Replace(noted)
		if noted.Written.Work != session.Fingerprint(plain.Record(0)).Work {
			without := func() { env.Open(plain, activity.Analysis) }
			env.Voice.Post(voice.Notice{Text: msg.New("library.recalled"), Remedy: msg.New("library.without-notes"), Mend: without})
		}
	})
}
