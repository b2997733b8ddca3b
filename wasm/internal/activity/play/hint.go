package play

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/engine"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/review/reason"
	"github.com/tabiya/tabiya/wasm/internal/review/wording"
	"github.com/tabiya/tabiya/wasm/internal/reviewing"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// hint is help with one position: first the piece, then the move.
type hint struct {
	node             *chess.Node
	move             chess.Move // NoMove until the engine has answered
	idea             reason.Idea
	whole, explained bool
}

type hintKey struct{ node *chess.Node }

func (p *Play) canHint() bool { return p.match.Rules.Hints && p.ourTurn() }

// askHint shows the piece to move and, asked again, where to.
func (p *Play) askHint() {
	if !p.canHint() {
		return
	}
	end := p.session.End()
	p.match.Unrate()
	p.env.Engine.Retry()
	p.env.GoTo(end)
	p.hint.node, p.hint.whole = end, p.hint.node == end
	if p.hint.move != chess.NoMove {
		p.env.Voice.Say(p.hint.text())
	}
}

// HintReason is what the hint's move is for, once that has been asked. It is
// offered as soon as there is a hint.
func (p *Play) HintReason() (why msg.Message, offered bool) {
	if p.hint.explained {
		why = wording.Idea(p.hint.idea)
	}
	return why, p.hint.move != chess.NoMove
}

// ExplainHint asks for it.
func (p *Play) ExplainHint() {
	if p.hint.move != chess.NoMove {
		p.hint.explained = true
		p.env.Voice.Say(wording.Idea(p.hint.idea))
	}
}

func (p *Play) settleHint(tasks *task.Set) {
	if p.hint.node != p.session.End() || !p.canHint() || p.env.Engine.Failure() != nil {
		p.hint = hint{}
		return
	}
	tasks.Keep(hintKey{p.hint.node}, func() func() {
		return p.env.Engine.Search(engine.Query{Node: p.hint.node, Limit: "nodes 150000"}, func(found engine.Answer) {
			p.hint.move, p.hint.idea = found.Best, review.IdeaOf(p.hint.node.Position(), reviewing.Line(found))
			p.env.Voice.Say(p.hint.text())
		})
	})
}

func (h hint) text() msg.Message {
	position := h.node.Position()
	switch {
	case h.move == chess.NoMove:
		return msg.New("play.hint-coming")
	case h.whole:
		return msg.New("play.hint-move", "move", msg.SAN(position.SAN(h.move)))
	}
	return msg.New("play.hint-piece", "role", position.At(h.move.From()).Role(), "square", h.move.From())
}

// shapes is what the hint draws on the position shown.
func (h hint) shapes(shown *chess.Node) []chess.Shape {
	if h.move == chess.NoMove || h.node != shown {
		return nil
	}
	shape := chess.Shape{From: h.move.From(), To: h.move.From(), Brush: chess.Green}
	if h.whole {
		shape.To = h.move.To()
	}
	return []chess.Shape{shape}
}
