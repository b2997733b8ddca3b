// Package cards schedules positions that are worth seeing again. Suppliers say which
// cards there are; the [Deck] keeps their answers, and makes one queue a day of them all.
package cards

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/msg"
)

// A Supplier has cards. The deck finds it among the board's services.
type Supplier interface {
	activity.Service
	// Name is one word, which is stored with its cards' answers.
	Name() string
	// Cards gives the ID of each card that exists now, in the order in which to introduce
	// them. One that goes and comes back keeps its history. It is called for every drawing.
	Cards() (ids []string, ready bool)
	// Fetch gives a card, now or as a later action.
	Fetch(id string, done func(Card, error))
}

// A Key names a card. Its ID is one line, with no tab.
type Key struct{ Supplier, ID string }

// A Card asks for one move.
type Card struct {
	// Node is the position, with the moves that led to it.
	Node *chess.Node
	// Answers are all right. The first is the one to show.
	Answers []chess.Move
	// Accepts, unless nil, judges any other move by the engine's score after it.
	Accepts func(after chess.Eval) bool
	// Fault, unless it is NoMove, is the wrong move that the card is about. Why is said if it is tried.
	Fault chess.Move
	Why   msg.Message

	// Prompt asks the question, and Origin says where it is from. Clue, unless empty, is the first hint.
	Prompt, Origin, Clue msg.Message
	// Note and Actions are shown once it is answered.
	Note    msg.Message
	Actions []activity.Command
}
