package repertoire

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/movetext"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// dislikedLoss is about a pawn in a level position. The usual gambits cost less.
const dislikedLoss = 9

// A Warning is something to look at in a repertoire.
type Warning struct {
	// Node is the move that it is about, from Place.
	Node  *chess.Node
	Place *Place
	Text  msg.Message
}

// An Audit looks through one state of a repertoire, the earliest positions first.
type Audit struct {
	Book     *Book
	Warnings []Warning
	// Checked counts the positions that the engine has been through.
	Checked int

	env *activity.Env
}

// NewAudit finds at once the positions that have more than one answer.
func NewAudit(env *activity.Env, book *Book) *Audit {
	a := &Audit{Book: book, env: env}
	for _, place := range book.Answered {
		if len(place.Moves) == 1 {
			continue
		}
		var moves msg.List
		for _, move := range place.Moves {
			moves = append(moves, msg.Moves(string(movetext.Numbered(move))))
		}
		text := msg.New("repertoire.two-answers", "moves", moves, "transposed", place.transposed())
		a.Warnings = append(a.Warnings, Warning{place.Moves[1], place, text})
	}
	return a
}

// Settle keeps the engine going through the player's moves.
func (a *Audit) Settle(tasks *task.Set) {
	for ; a.Checked < len(a.Book.Answered) && !a.env.Time.Hidden(); a.Checked++ {
		place := a.Book.Answered[a.Checked]
		position := place.Node.Position()
		var found []Warning
		for _, move := range place.Moves {
			verdict, known := judgeOf(a.env).weigh(tasks, position, move.Move())
			if !known {
				return
			}
			if verdict.Loss >= dislikedLoss {
				best := msg.SAN(movetext.Line(position, []chess.Move{verdict.Best})[0])
				found = append(found, Warning{move, place, msg.New("repertoire.disliked", "move", movetext.Numbered(move), "best", best)})
			}
		}
		a.Warnings = append(a.Warnings, found...)
	}
}
