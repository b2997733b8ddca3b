package games

import (
	"github.com/tabiya/tabiya/wasm/internal/cause"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/voice"
)

const deletedTopic voice.Topic = "games-deleted"

// Delete removes the selected rows, and offers to bring them back.
func (g *Games) Delete() {
	if g.Shelf.Count() == 0 {
		return
	}
	keys := g.Shelf.Chosen()
	g.Shelf.Deselect()
	g.archive.Library.Delete(keys, func(removed []library.Record, err error) {
		if err != nil {
			g.env.Voice.Fail(msg.NewError("games.not-deleted", "cause", cause.Of(err)))
		} else if len(removed) > 0 {
			g.archive.Deleted = append(g.archive.Deleted, removed)
			g.offerUndo()
		}
	})
}

func countOf(records []library.Record) msg.Message {
	studies := 0
	for _, r := range records {
		if r.Kind == library.Study {
			studies++
		}
	}
	return count(len(records)-studies, studies)
}

func (g *Games) offerUndo() {
	if len(g.archive.Deleted) == 0 {
		g.env.Voice.Withdraw(deletedTopic)
		return
	}
	g.env.Voice.Post(voice.Notice{
		Topic: deletedTopic, Text: msg.New("games.deleted", "rows", countOf(g.archive.Deleted[len(g.archive.Deleted)-1])),
		Remedy: msg.New("games.undo"), Mend: g.Undo,
	})
}

// Undo brings back what was deleted last.
func (g *Games) Undo() {
	if len(g.archive.Deleted) == 0 {
		return
	}
	removed := g.archive.Deleted[len(g.archive.Deleted)-1]
	g.archive.Deleted = g.archive.Deleted[:len(g.archive.Deleted)-1]
	g.archive.Library.Merge(removed, func(_ library.Tally, err error) {
		if err != nil {
			g.archive.Deleted = append(g.archive.Deleted, removed)
			g.env.Voice.Fail(msg.NewError("games.not-undone", "cause", cause.Of(err)))
		} else {
			g.env.Voice.Say(msg.New("games.undone", "rows", countOf(removed)))
		}
		g.offerUndo()
	})
}
