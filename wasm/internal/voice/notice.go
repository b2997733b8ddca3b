package voice

import (
	"slices"

	"github.com/tabiya/tabiya/wasm/internal/cause"
	"github.com/tabiya/tabiya/wasm/internal/msg"
)

// A Topic is what a notice is about. A notice replaces only the last one on its
// own topic, so one that still applies is never lost to another.
type Topic string

// The topics that several packages speak on.
const (
	// Latest is what came of the last thing that was done.
	Latest Topic = ""
	// Markup is about the attributes, and Content about what they say to show.
	Markup  Topic = "markup"
	Content Topic = "content"
	Storage Topic = "storage"
	// Reading and Encoding are about how the open game was read, and Position about one that is being set up.
	Reading  Topic = "reading"
	Encoding Topic = "encoding"
	Position Topic = "position"
)

// A Notice is a message beside the board.
type Notice struct {
	Topic Topic
	Text  msg.Message
	// Error is set for a problem, which the host page hears of too. It stays until
	// it is dismissed or withdrawn; any other notice also goes with the next move.
	Error bool
	// Lasting keeps a notice that is no error through moves too.
	Lasting bool
	// Remedy labels a button that calls Mend, if there is one.
	Remedy msg.Message
	Mend   func()
	// Dismissed, unless nil, is called when the person closes the notice.
	Dismissed func()
}

// Notices lists those that stand, newest first.
func (v *Voice) Notices() []Notice { return v.notices }

// Post shows a notice, and announces it.
func (v *Voice) Post(n Notice) {
	v.Withdraw(n.Topic)
	v.notices = append([]Notice{n}, v.notices...)
	v.Say(n.Text)
	if n.Error {
		v.Host.Failed(n.Text)
	}
}

// Inform shows what came of the last thing that was done.
func (v *Voice) Inform(text msg.Message) { v.Post(Notice{Text: text}) }

// Fail says why the last thing could not be done, unless err is nil.
func (v *Voice) Fail(err error) {
	if err != nil {
		v.Post(Notice{Text: msg.Sentence(cause.Of(err)), Error: true})
	}
}

// Withdraw removes the notice on a topic, if there is one.
func (v *Voice) Withdraw(topic Topic) { v.take(topic) }

// Dismiss is Withdraw, at the person's wish.
func (v *Voice) Dismiss(topic Topic) {
	if dismissed := v.take(topic).Dismissed; dismissed != nil {
		dismissed()
	}
}

// Mend does what the notice on a topic offers.
func (v *Voice) Mend(topic Topic) {
	if mend := v.take(topic).Mend; mend != nil {
		mend()
	}
}

func (v *Voice) take(topic Topic) (taken Notice) {
	var rest []Notice
	for _, n := range v.notices {
		if n.Topic == topic {
			taken = n
		} else {
			rest = append(rest, n)
		}
	}
	v.notices = rest
	return taken
}

// Failing reports whether a problem is shown.
func (v *Voice) Failing() bool {
	return slices.ContainsFunc(v.notices, func(n Notice) bool { return n.Error })
}
