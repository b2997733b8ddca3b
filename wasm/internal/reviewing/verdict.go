package reviewing

import (
	"slices"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/review/wording"
	"github.com/tabiya/tabiya/wasm/internal/session"
)

// MarkFor is how moves with that judgement and label are singled out.
func MarkFor(judgement review.Judgement, label review.Label) session.Mark {
	icon := [review.Miss + 1]string{review.Book: "book", review.Best: "star", review.Miss: "cross"}[label]
	if judgement != review.None {
		return session.Mark{Class: judgement.String(), Glyph: judgement.NAG().Symbol(), Icon: icon}
	}
	return session.Mark{Class: label.String(), Glyph: label.NAG().Symbol(), Icon: icon}
}

// Mark implements session.Critic.
func (j *Job) Mark(node *chess.Node) session.Mark {
	verdict := j.On(node)
	if verdict == nil {
		return session.Mark{}
	}
	return MarkFor(verdict.Judgement, verdict.Label)
}

// Remark implements session.Critic.
func (j *Job) Remark(node *chess.Node) (session.Remark, bool) {
	mark := j.Mark(node)
	if mark.Class == "" {
		return session.Remark{}, false
	}
	verdict := j.On(node)
	name := msg.Sentence(msg.New("board.mark", "mark", mark.Class))
	remark := session.Remark{Mark: mark, Text: msg.Join(name, wording.Reason(verdict.Reason))}
	advice, _ := verdict.Advice()
	if len(advice) > 0 {
		remark.Shapes = append(slices.Clone(verdict.Reason.Shapes), arrow(advice[0]))
	}
	return remark, true
}

// Revision implements session.Critic. While the review runs it moves in steps,
// since drawing every answer would take a core from the engine.
func (j *Job) Revision() int {
	const steps = 40
	return j.changes*(steps+1) + int(steps*j.Progress())
}

// Annotated implements session.Critic.
func (j *Job) Annotated() *chess.Game { return wording.Annotated(j.Review, msg.English) }

// Count is how many of side's moves have a mark: that judgement, or else that label.
func (j *Job) Count(side chess.Color, judgement review.Judgement, label review.Label) int {
	return len(j.marked(side, judgement, label))
}

// NextMarked is side's next move with that mark, going round at the end, or nil.
func (j *Job) NextMarked(side chess.Color, judgement review.Judgement, label review.Label) *chess.Node {
	nodes := j.marked(side, judgement, label)
	if len(nodes) == 0 {
		return nil
	}
	return nodes[max(slices.IndexFunc(nodes, func(n *chess.Node) bool { return n.Ply() > j.session.Cursor.Ply() }), 0)]
}

func (j *Job) marked(side chess.Color, judgement review.Judgement, label review.Label) (nodes []*chess.Node) {
	moves := j.Moves()
	for i := range moves {
		m := &moves[i]
		if m.Side == side && (judgement != review.None && m.Judgement == judgement || label != review.NoLabel && m.Label == label) {
			nodes = append(nodes, m.Node)
		}
	}
	return nodes
}
