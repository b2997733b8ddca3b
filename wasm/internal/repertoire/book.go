// Package repertoire is the moves that a player means to make with each colour. It keeps
// them as studies, measures them against what people play, and supplies cards for them.
package repertoire

import (
	"cmp"
	"iter"
	"slices"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/movetext"
	"github.com/tabiya/tabiya/wasm/internal/study"
)

// A Book is one colour's repertoire, by position, so that transpositions meet. It never changes.
type Book struct {
	Side chess.Color
	// Answered lists the positions in which the player has a move, the earliest first.
	Answered []*Place
	// Starts lists the positions that its chapters start from.
	Starts []*Place

	chapters []*chapter
	places   map[uint64]*Place
}

// A chapter is one game of one of the repertoire's studies.
type chapter struct {
	record library.Key
	study.Text
	game *chess.Game
}

// A Place is a position of the repertoire.
type Place struct {
	// Node is the first way that it is reached.
	Node *chess.Node
	// Moves has a node for each move from here: one with a comment, if any has.
	Moves []*chess.Node

	chapters []*chapter
}

func newBook(side chess.Color, chapters []*chapter) *Book {
	b := &Book{Side: side, chapters: chapters, places: map[uint64]*Place{}}
	for _, c := range chapters {
		root := c.game.Root()
		if start := root.Position(); start.Chess960() {
			continue
		}
		b.add(c, root)
		if start := b.At(root); len(start.Moves) > 0 && !slices.Contains(b.Starts, start) {
			b.Starts = append(b.Starts, start)
		}
	}
	slices.SortStableFunc(b.Answered, func(p, q *Place) int { return cmp.Compare(p.Node.Ply(), q.Node.Ply()) })
	return b
}

func (b *Book) add(c *chapter, node *chess.Node) {
	position := node.Position()
	place, own := b.places[position.Hash()], position.Turn() == b.Side
	if place == nil {
		place = &Place{Node: node}
		b.places[position.Hash()] = place
	}
	if !slices.Contains(place.chapters, c) {
		place.chapters = append(place.chapters, c)
	}
	for _, child := range node.Children() {
		if child.Move() == chess.NullMove || own && slices.ContainsFunc(child.NAGs, condemns) {
			continue
		}
		if own && len(place.Moves) == 0 {
			b.Answered = append(b.Answered, place)
		}
		place.take(child)
		b.add(c, child)
	}
}

// condemns reports whether a mark says that a move is there as a warning, and not to be played.
func condemns(nag chess.NAG) bool { return nag == chess.Mistake || nag == chess.Blunder }

func (p *Place) take(move *chess.Node) {
	i := slices.IndexFunc(p.Moves, func(known *chess.Node) bool { return known.Move() == move.Move() })
	switch {
	case i < 0:
		p.Moves = append(p.Moves, move)
	case p.Moves[i].Comment == "" && move.Comment != "":
		p.Moves[i] = move
	}
}

// At is the place with the position of a node from any game, or nil.
func (b *Book) At(node *chess.Node) *Place {
	position := node.Position()
	if position.Chess960() {
		return nil
	}
	return b.places[position.Hash()]
}

// Find is the repertoire's node for a move from here, or nil. The place may be nil.
func (p *Place) Find(move chess.Move) *chess.Node {
	if p == nil {
		return nil
	}
	for _, node := range p.Moves {
		if node.Move() == move {
			return node
		}
	}
	return nil
}

// Listed is the repertoire's node for the move that led to node, or nil.
func (b *Book) Listed(node *chess.Node) *chess.Node {
	if node.Parent() == nil {
		return nil
	}
	return b.At(node.Parent()).Find(node.Move())
}

// Has reports whether every move that led to node is in the repertoire.
func (b *Book) Has(node *chess.Node) bool {
	for ; node.Parent() != nil; node = node.Parent() {
		if b.Listed(node) == nil {
			return false
		}
	}
	return true
}

// GoesOn reports whether the repertoire has a move in a position.
func (b *Book) GoesOn(position *chess.Position) bool {
	place := b.places[position.Hash()]
	return place != nil && len(place.Moves) > 0
}

// transposed reports whether its moves come from different move orders.
func (p *Place) transposed() bool {
	_, first := movetext.Path(p.Moves[0].Parent())
	return slices.ContainsFunc(p.Moves, func(move *chess.Node) bool {
		_, moves := movetext.Path(move.Parent())
		return !slices.Equal(moves, first)
	})
}

// PGN is all of it as one file.
func (b *Book) PGN() string {
	var file []byte
	for _, c := range b.chapters {
		file = append(file, c.PGN+"\n"...)
	}
	return string(file)
}

// Study is the key of the record that new lines go into, if there is one yet.
func (b *Book) Study() (key library.Key, exists bool) {
	if len(b.chapters) == 0 {
		return key, false
	}
	return b.chapters[0].record, true
}

// twins visits each node of a game that has the same move as like, from the same position.
func twins(game *chess.Game, like *chess.Node) iter.Seq[*chess.Node] {
	before := like.Parent().Position()
	return func(yield func(*chess.Node) bool) {
		for waiting := []*chess.Node{game.Root()}; len(waiting) > 0; waiting = waiting[1:] {
			position := waiting[0].Position()
			for _, child := range waiting[0].Children() {
				if position.Hash() == before.Hash() && child.Move() == like.Move() && !yield(child) {
					return
				}
				waiting = append(waiting, child)
			}
		}
	}
}
