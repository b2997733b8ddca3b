package opener

import (
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/cause"
	"github.com/tabiya/tabiya/wasm/internal/movetext"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/voice"
)

// Warnings returns a sentence for each thing that was assumed, or left out, in reading a game.
func Warnings(report pgn.Report) (sentences []msg.Message) {
	if report.Alphabets != nil {
		sentences = append(sentences, msg.New("open.alphabet", "languages", cause.Languages(report.Alphabets)))
	}
	for _, lost := range report.Omissions {
		var after msg.SAN
		if lost.After.Parent() != nil {
			after = movetext.Numbered(lost.After)
		}
		sentences = append(sentences, msg.New("open.omission", "fault", msg.Sentence(cause.Of(lost.Err)), "moves", lost.Moves,
			"variation", lost.Variation, "start", after == "", "after", after))
	}
	return sentences
}

// tell shows the warnings beside the board. Damage is a problem, which the host page hears of.
func (o *Opener) tell(report pgn.Report) {
	const most = 3
	sentences := Warnings(report)
	if len(sentences) > most {
		sentences = append(sentences[:most-1], msg.New("open.more-damage", "places", len(sentences)-most+1))
	}
	if sentences != nil {
		o.env.Voice.Post(voice.Notice{Topic: voice.Reading, Text: msg.Join(sentences...), Error: report.Omissions != nil})
	}
}

// tellLeftOut says how many of several files gave no game, and why the first did not.
func (o *Opener) tellLeftOut(why []error) {
	if len(why) == 0 {
		return
	}
	text := msg.New("open.left-out", "files", len(why), "cause", cause.Of(why[0]))
	if o.env.Dialogs.Current() != nil {
		o.env.Dialogs.Problem = text
	} else {
		o.env.Voice.Post(voice.Notice{Text: text, Error: true})
	}
}
