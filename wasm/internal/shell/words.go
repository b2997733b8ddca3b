package shell

import (
	"cmp"

	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/language"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/task"
	"github.com/tabiya/tabiya/wasm/internal/voice"
)

// words keeps the board's catalogue in line with the settings and the lang attribute.
type words struct {
	env     *activity.Env
	shelf   *language.Shelf
	locales language.Locales

	// shown and notation are those of env.Words.
	shown    *language.Language
	notation string
	// missed, unless nil, is a language that could not be fetched.
	missed *language.Language
	// ready, unless nil, waits for the first catalogue.
	ready func()
}

const languageTopic voice.Topic = "language"

func (w *words) wanted() *language.Language {
	return language.Match(cmp.Or(w.env.Settings.Language, w.env.Options.Languages))
}

// awaited reports whether a catalogue is on its way. Until it comes, the board keeps the one that it has.
func (w *words) awaited() bool { return w.wanted() != w.shown && w.wanted() != w.missed }

func (w *words) settle(tasks *task.Set) {
	wanted := w.wanted()
	if w.shelf.Catalog(wanted, w.locales) != nil {
		w.missed = nil
		w.env.Voice.Withdraw(languageTopic)
		w.show(wanted)
	} else {
		w.show(cmp.Or(w.shown, language.English))
	}
	if w.awaited() {
		tasks.Once(wanted, func() { w.fetch(wanted) })
	} else if ready := w.ready; ready != nil {
		w.ready = nil
		ready()
	}
}

func (w *words) show(l *language.Language) {
	if notation := w.env.Settings.Notation; l != w.shown || notation != w.notation {
		w.shown, w.notation = l, notation
		w.env.Words = w.shelf.Catalog(l, w.locales).With(l.Letters(notation))
	}
}

func (w *words) fetch(l *language.Language) {
	w.env.Loader.Fetch(l.File(), func(file []byte, err error) {
		if err == nil && w.shelf.Add(l, file, w.locales) || l != w.wanted() {
			return
		}
		w.missed = l
		w.env.Voice.Post(voice.Notice{
			Topic: languageTopic, Text: msg.New("settings.language-missed", "language", l.Name), Error: true,
			Remedy: msg.New("standin.retry"), Mend: func() { w.missed = nil },
		})
	})
}
