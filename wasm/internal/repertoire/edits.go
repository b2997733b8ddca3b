package repertoire

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/movetext"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/voice"
)

// onGame is an edit of a chapter's tree. If the chapter is not there it starts from blank or, if that is nil, does nothing.
func onGame(record library.Key, chapter int, blank *chess.Game, change func(*chess.Game)) edit {
	return edit{record, chapter, func(before string) (after string, err error) {
		game := blank
		if before != "" {
			game, err = pgn.Parse(before)
		}
		if game == nil || err != nil {
			return before, err
		}
		change(game)
		if game.Root().Next() == nil && game.Root().Comment == "" {
			return "", nil
		}
		return pgn.Format(game), nil
	}}
}

// idFor numbers a new chapter by a text, so that a double click or two tabs make one chapter of it and not two.
// It passes over the numbers that are taken, and takes its own.
func idFor(text string, taken map[int]bool) int {
	hash, _ := strconv.ParseUint(store.Checksum(text), 16, 32)
	id := 2 + int(hash%(math.MaxInt32/2))
	for taken[id] {
		id++
	}
	taken[id] = true
	return id
}

func (b *Book) ids() map[int]bool {
	taken := map[int]bool{}
	for _, c := range b.chapters {
		taken[c.ID] = true
	}
	return taken
}

// home is the record for new chapters.
func (b *Book) home() library.Key {
	if key, exists := b.Study(); exists {
		return key
	}
	return keyOf(b.Side)
}

func newChapter(start chess.Position, side chess.Color, name string) *chess.Game {
	game := chess.NewGame(start)
	if name != "" {
		game.Tags.Set(session.ChapterTag, name)
	}
	game.Tags.Set("Orientation", side.String())
	return game
}

// closest is the chapter from that start which follows the moves furthest, or nil.
func (b *Book) closest(start chess.Position, moves []chess.Move) (best *chapter) {
	furthest := -1
	for _, c := range b.chapters {
		node := c.game.Root()
		if node.Position() != start {
			continue
		}
		for _, move := range moves {
			i := slices.IndexFunc(node.Children(), func(child *chess.Node) bool { return child.Move() == move })
			if i < 0 {
				break
			}
			node = node.Children()[i]
		}
		if node.Ply() > furthest {
			best, furthest = c, node.Ply()
		}
	}
	return best
}

// Add puts the moves that lead to node into a colour's repertoire. A new chapter, if it needs one, gets that name.
func (e *Editor) Add(side chess.Color, node *chess.Node, name string) {
	book := e.books.For(side)
	start, moves := movetext.Path(node)
	record, id := book.home(), idFor(start.FEN(), book.ids())
	if c := book.closest(start, moves); c != nil {
		record, id = c.record, c.ID
	}
	graft := onGame(record, id, newChapter(start, side, name), func(game *chess.Game) {
		at := game.Root()
		for _, move := range moves {
			before := at.Position()
			next, err := at.Play(move)
			if err != nil {
				return
			}
			at = next
			if before.Turn() == side {
				at.NAGs = slices.DeleteFunc(at.NAGs, condemns)
			}
		}
	})
	e.do(side, []edit{graft}, func() { e.env.Voice.Say(msg.New("repertoire.added", "move", movetext.Numbered(node))) })
}

// everywhere is the edits that change each of the repertoire's nodes for the move that led to node.
func (b *Book) everywhere(node *chess.Node, change func(*chess.Node)) (edits []edit) {
	if b.Listed(node) == nil {
		return nil
	}
	for _, c := range b.At(node.Parent()).chapters {
		edits = append(edits, onGame(c.record, c.ID, nil, func(game *chess.Game) {
			for twin := range twins(game, node) {
				change(twin)
			}
		}))
	}
	return edits
}

// Remove takes out the move that led to node, by every move order, with all that follows it.
func (e *Editor) Remove(side chess.Color, node *chess.Node) {
	e.do(side, e.books.For(side).everywhere(node, (*chess.Node).Remove), func() {
		step := len(e.steps[side])
		e.env.Voice.Post(voice.Notice{Text: msg.New("repertoire.removed", "move", movetext.Numbered(node)), Remedy: msg.New("edit.undo"), Mend: func() {
			if len(e.steps[side]) == step {
				e.Undo(side)
			}
		}})
	})
}

// Comment replaces the comment old, on the move that led to node. What another move order or
// another tab has said of it stays: the new one is added to that if there is nothing to replace.
func (e *Editor) Comment(side chess.Color, node *chess.Node, old, text string) {
	e.do(side, e.books.For(side).everywhere(node, func(twin *chess.Node) {
		switch {
		case twin.Comment == old:
			twin.Comment = text
		case twin.Comment != "" && !strings.Contains(twin.Comment, text):
			twin.Comment += "\n" + text
		}
	}), func() {})
}
