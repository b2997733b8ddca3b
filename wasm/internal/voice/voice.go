// Package voice is how a board tells of what happens: in announcements for
// screen readers, in sounds, in notices beside the board, and in events for the host page.
package voice

import (
	"slices"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/speech"
)

// A Listener is the host page's ear.
type Listener interface {
	// Moved is given the node that a move has led to.
	Moved(*chess.Node)
	Ended(chess.Outcome)
	Failed(msg.Message)
	// Allows is asked before a person's move, and may refuse it.
	Allows(chess.Position, chess.Move) bool
	// Loaded says that the game at index, of the host page's own games, is on the board.
	Loaded(index, games int)
	// Graded says that the puzzle at index has been "solved", "failed" or "revealed".
	Graded(index int, state string)
}

// Sound is one of the cues that the page can play.
type Sound uint8

// The sounds.
const (
	SoundMove Sound = iota
	SoundCapture
	SoundCheck
	SoundLowTime
	SoundEnd
	// SoundCall is for a friend who has come, or who asks for something.
	SoundCall
)

// A Voice speaks for one board.
type Voice struct {
	// Sound plays a cue, unless the board is muted.
	Sound func(Sound)
	Host  Listener

	notices []Notice
	speech  []msg.Message
	spoken  int
	// heard is set once the speech has been drawn; until then more is added to it.
	heard bool
}

// New returns a voice that has said nothing.
func New(listener Listener, sound func(Sound)) *Voice {
	return &Voice{Sound: sound, Host: listener}
}

// Say announces sentences to screen readers.
func (v *Voice) Say(sentences ...msg.Message) {
	const most = 8 // a hidden tab draws nothing, and should not save up a whole game
	if v.heard || len(v.speech) >= most {
		v.speech = nil
	}
	v.speech, v.heard = append(v.speech, sentences...), false
	v.spoken++
}

// Speech is the latest announcement. The count tells a repeated one from an old one.
func (v *Voice) Speech() (text msg.Message, count int) { return msg.Join(v.speech...), v.spoken }

// Heard says that the announcement has been drawn.
func (v *Voice) Heard() { v.heard = true }

// Hush drops what has been said.
func (v *Voice) Hush() { v.speech, v.spoken = nil, 0 }

// Moved tells everyone of the move that led to node.
func (v *Voice) Moved(node *chess.Node) {
	before, after := node.Parent().Position(), node.Position()
	switch {
	case after.InCheck():
		v.Sound(SoundCheck)
	case before.IsCapture(node.Move()):
		v.Sound(SoundCapture)
	default:
		v.Sound(SoundMove)
	}
	v.notices = slices.DeleteFunc(v.notices, func(n Notice) bool { return !n.Error && !n.Lasting })
	v.Say(speech.Move(node))
	v.Host.Moved(node)
}

// Ended tells everyone how the game ended.
func (v *Voice) Ended(outcome chess.Outcome) {
	v.Sound(SoundEnd)
	v.Say(speech.Outcome(outcome))
	v.Host.Ended(outcome)
}
