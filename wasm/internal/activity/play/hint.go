package play

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/engine"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// hint is help with one position: first the piece, then the move.
type hint struct {
	node  *chess.Node
	move  chess.Move // NoMove until the engine has answered
	whole bool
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

func (p *Play) settleHint(tasks *task.Set) {
	if p.hint.node != p.session.End() || !p.canHint() || p.env.Engine.Failure() != nil {
		p.hint = hint{}
		return
	}
	tasks.Keep(hintKey{p.hint.node}, func() func() {
		return p.env.Engine.Search(engine.Query{Node: p.hint.node, Limit: "nodes 150000"}, func(found engine.Answer) {
			p.hint.move = found.Best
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
		return msg.New("play.hint-move", "move", position.SAN(h.move))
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
