package reviewing

import (
	"cmp"
	"slices"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/review/wording"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/variation"
)

// MarkFor is how moves with that judgement are singled out.
func MarkFor(judgement review.Judgement) session.Mark {
	if judgement == review.None {
		return session.Mark{}
	}
	return session.Mark{Class: judgement.String(), Glyph: judgement.NAG().Symbol()}
}

// Mark implements session.Critic.
func (j *Job) Mark(node *chess.Node) session.Mark {
	if verdict := j.On(node); verdict != nil {
		return MarkFor(verdict.Judgement)
	}
	return session.Mark{}
}

// Remark implements session.Critic.
func (j *Job) Remark(node *chess.Node) (session.Remark, bool) {
	verdict := j.On(node)
	if verdict == nil || verdict.Judgement == review.None {
		return session.Remark{}, false
	}
	remark := session.Remark{
		Mark: MarkFor(verdict.Judgement),
		Text: msg.Join(msg.New("review.judgement", "judgement", verdict.Judgement), wording.Reason(verdict.Reason)),
	}
	if len(verdict.Reason.Shapes) > 0 {
		best := chess.Shape{From: verdict.Best.From(), To: verdict.Best.To(), Brush: chess.Green}
		remark.Shapes = append(slices.Clone(verdict.Reason.Shapes), best)
	}
	return remark, true
}

// Annotated implements session.Critic.
func (j *Job) Annotated() *chess.Game { return wording.Annotated(j.Review, msg.English) }

// OwnSide is the side whose mistakes are the person's: theirs against the
// computer, and otherwise the one at the bottom.
func OwnSide(env *activity.Env) chess.Color {
	if person, alone := env.Session().Person(); alone {
		return person
	}
	return env.Orientation()
}

// NextJudged is side's next move with that judgement, going round at the end, or nil.
func (j *Job) NextJudged(side chess.Color, judgement review.Judgement) *chess.Node {
	moves := j.Moves()
	for i := range moves {
		move := moves[(j.session.Cursor.Ply()+i)%len(moves)]
		if move.Judgement == judgement && move.Side == side {
			return move.Node
		}
	}
	return nil
}

// ShowLine puts a line into the tree, and shows its first move. It stops short
// of the game's end, where it would change the main line.
func ShowLine(env *activity.Env, from *chess.Node, moves []chess.Move) {
	const longest = 8
	var first *chess.Node
	for _, move := range moves[:min(len(moves), longest)] {
		if from == env.Session().End() {
			break
		}
		next, err := variation.Graft(env, from, move)
		if err != nil {
			break
		}
		from, first = next, cmp.Or(first, next)
	}
	env.GoTo(first)
}
