package games

import (
	"strings"

	"github.com/tabiya/tabiya/wasm/internal/cause"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/voice"
)

// A Download offers text as a file.
type Download func(name, text string)

// Export downloads the selected rows, or else all that the filter lets through, as they are stored now.
func (g *Games) Export(download Download) {
	selected := g.Shelf.Count() > 0
	g.list(func() {
		if selected && g.Shelf.Count() == 0 {
			return // another tab has deleted them
		}
		g.archive.Library.LoadMany(g.Shelf.Chosen(), func(records []library.Record, err error) {
			if text := library.PGN(records); text != "" {
				download("tabiya-games.pgn", text)
			} else if err == nil {
				g.env.Voice.Fail(msg.NewError("games.nothing-to-export"))
			}
			g.warnOfGaps(err)
		})
	})
}

// Backup downloads everything that is stored.
func (g *Games) Backup(download Download) {
	g.archive.Library.Backup(func(backup string, err error) {
		download("tabiya-backup-"+strings.ReplaceAll(g.env.Time.Today(), ".", "-")+".txt", backup)
		g.warnOfGaps(err)
	})
}

func (g *Games) warnOfGaps(err error) {
	if err != nil {
		g.env.Voice.Fail(msg.NewError("games.file-incomplete", "cause", cause.Of(err)))
	}
}

// Restore merges a backup, unless reading its file has failed.
func (g *Games) Restore(data []byte, err error) {
	if err != nil {
		g.reportRestored(library.Restored{}, err)
		return
	}
	g.Restoring = true
	g.archive.Library.Restore(string(data), g.reportRestored)
}

func (g *Games) reportRestored(r library.Restored, err error) {
	g.Restoring = false
	if r.Settings {
		g.env.Settings.Reload()
	}
	if err != nil {
		g.env.Voice.Fail(msg.NewError("games.not-restored", "cause", cause.Of(err), "count", r.Added+r.Updated+r.Forked))
		return
	}
	sentences := []msg.Message{msg.New("games.restored", "added", r.Added, "updated", r.Updated, "known", r.Known)}
	if r.Forked > 0 {
		sentences = append(sentences, msg.New("games.restored-forks", "count", r.Forked))
	}
	if r.Damaged > 0 {
		sentences = append(sentences, msg.New("games.restored-damaged", "count", r.Damaged))
	}
	if r.CutOff {
		sentences = append(sentences, msg.New("games.restored-cut-off"))
	}
	g.env.Voice.Post(voice.Notice{Text: msg.Join(sentences...), Error: r.Damaged > 0 || r.CutOff})
}

// Protect asks the browser never to delete the library.
func (g *Games) Protect() {
	g.archive.Library.Persist(true, func(granted bool) {
		g.Persistent, g.Declined = granted, !granted
		g.env.Voice.Say(g.Safety())
	})
}

// Safety says where the games are, and what may delete them.
func (g *Games) Safety() msg.Message {
	switch {
	case g.env.Options.StorageKey == "":
		return msg.New("games.safety-none")
	case g.Persistent:
		return msg.New("games.safety-persistent")
	case g.Declined:
		return msg.Join(msg.New("games.safety-declined"), msg.New("games.safety-evictable"))
	}
	return msg.New("games.safety-evictable")
}
