// Package mistakes is a source for drills: the mistakes that the open game's review found.
package mistakes

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/activity/drill"
	"github.com/tabiya/tabiya/wasm/internal/movetext"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/refute"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/reviewing"
)

// Kind is the drill that retries them, as a passing part of analysis.
var Kind = activity.Kind{Mode: activity.Retry, Within: activity.Analysis, Address: "analysis", Open: open}

type source struct {
	env   *activity.Env
	job   *reviewing.Job
	moves []*review.Move
}

func open(env *activity.Env, from activity.Start) activity.Activity {
	job := reviewing.Of(env.Session())
	if job == nil {
		return nil
	}
	job.Stop(nil)
	side := reviewing.OwnSide(env)
	if saved := from.Saved.Get("solver"); saved != "" && saved != side.String() {
		side = side.Other()
	}
	moves := job.Mistakes(side)
	if len(moves) == 0 {
		return nil
	}
	return drill.New(env, &source{env, job, moves}, from.Saved)
}

func (s *source) Len() int { return len(s.moves) }

func (s *source) Question(index int) drill.Question {
	mistake := s.moves[index]
	s.env.Session().Cursor = mistake.Node // where analysis will go on
	advice, _ := mistake.Advice()
	return drill.Question{
		Start: mistake.Node.Parent().Position(), Solution: advice[:1],
		Prompt:  msg.New("review.retry-prompt", "move", movetext.Numbered(mistake.Node), "side", mistake.Side),
		Caption: msg.New("review.retry-caption", "number", index+1, "count", len(s.moves)),
		Judge: &refute.Judge{
			Env: s.env, Answers: []chess.Move{mistake.Best}, Fault: mistake.Node.Move(),
			Accepts: func(after chess.Eval) bool { return s.job.Accepts(mistake.Node.Ply(), review.Line{Eval: after}) },
		},
	}
}
