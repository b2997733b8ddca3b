package repertoire

import (
	"slices"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/explorer"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

const (
	// CoveredMoves is how many of the player's first moves coverage is measured over.
	CoveredMoves = 6
	// Lines are not followed below these shares of the games, within those moves and after them.
	leastCovered, leastGap = 0.0002, 0.005
	// deepestGap ends a line that goes round in a circle.
	deepestGap = 40
)

// Coverage is how a repertoire meets what people play.
type Coverage struct {
	// Share is how many of the player's first CoveredMoves it supplies, on average, from 0 to 1.
	Share float64
	// Gap is the likeliest position in which it has no move for the player, or nil.
	// Reach is the share of the games that get there.
	Gap   *chess.Node
	Reach float64
}

// A walk plays the repertoire's moves against all of people's, each as often as they play it.
type walk struct {
	book   *Book
	people *explorer.People
	tasks  *task.Set

	Coverage
	gaps map[uint64]float64
}

// Coverage keeps under way what it needs to know of people, until it is known.
func (b *Book) Coverage(tasks *task.Set, people *explorer.People) (c Coverage, known bool) {
	w := &walk{book: b, people: people, tasks: tasks, gaps: map[uint64]float64{}}
	known = w.visit(chess.NewGame(chess.Start()).Root(), 1)
	w.Share = min(w.Share, 1)
	return w.Coverage, known
}

func (w *walk) visit(node *chess.Node, reach float64) (known bool) {
	position, measured := node.Position(), node.Ply() < 2*CoveredMoves
	switch {
	case position.Turn() != w.book.Side:
		return w.visitReplies(node, reach)
	case !w.book.GoesOn(&position):
		w.gaps[position.Hash()] += reach
		if total := w.gaps[position.Hash()]; total > w.Reach && len(position.Moves()) > 0 {
			w.Gap, w.Reach = node, total
		}
		return true
	case measured:
		w.Share += reach / CoveredMoves
	}
	if reach < leastCovered || !measured && reach < leastGap || node.Ply() > deepestGap {
		return true
	}
	next, _ := node.Play(w.book.At(node).Moves[0].Move()) // it is legal in the book's own node
	return w.visit(next, reach)
}

func (w *walk) visitReplies(node *chess.Node, reach float64) (known bool) {
	listing, known := w.people.Moves(w.tasks, node)
	for i := 0; known && i < len(listing.Rows); i++ {
		next, _ := node.Play(listing.Rows[i].Move) // the explorer lists legal moves
		known = w.visit(next, reach*listing.Rows[i].Share)
	}
	return known
}

// rareShare is given to a move in the repertoire that people were never seen to play, so that it still comes up.
const rareShare = 0.01

// Replies lists the opponent's moves at node to which the repertoire has an answer, with the share of people who make each.
func (b *Book) Replies(node *chess.Node, played explorer.Listing) (replies []explorer.Row) {
	position := node.Position()
	for _, move := range position.Moves() {
		if after := position.After(move); !b.GoesOn(&after) {
			continue
		}
		reply := explorer.Row{Move: move, Share: rareShare}
		if i := slices.IndexFunc(played.Rows, func(row explorer.Row) bool { return row.Move == move }); i >= 0 {
			reply = played.Rows[i]
		}
		replies = append(replies, reply)
	}
	return replies
}
