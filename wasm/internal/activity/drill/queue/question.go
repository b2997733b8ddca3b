package queue

import (
	"slices"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/activity/drill"
	"github.com/tabiya/tabiya/wasm/internal/cards"
	"github.com/tabiya/tabiya/wasm/internal/engine"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/refute"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// limit matches a review's deepest look at a position.
const limit = "nodes 150000"

func question(env *activity.Env, card *cards.Card) drill.Question {
	return drill.Question{
		Start: card.Node.Position(), Solution: card.Answers[:1], Prompt: card.Prompt, Caption: card.Origin, Clue: card.Clue, Note: card.Note,
		Intro: drill.IntroTo(card.Node), Judge: judge{env, card}, Refuter: refuter(env, card),
		Report: func(drill.Outcome) {}, // so that the attempt keeps its first outcome
	}
}

// refuter leaves the engine out where a move is wrong only for not being the one that was learnt.
func refuter(env *activity.Env, card *cards.Card) drill.Refuter {
	if card.Accepts == nil {
		return nil
	}
	byEngine := refute.ByEngine(env)
	return func(tasks *task.Set, wrong *chess.Node, done func(drill.Refutation)) {
		byEngine(tasks, wrong, func(r drill.Refutation) {
			if wrong.Move() == card.Fault {
				r.Why = msg.Join(card.Why, r.Why)
			}
			done(r)
		})
	}
}

// judge accepts a card's own answers, and whatever else the card accepts.
type judge struct {
	env  *activity.Env
	card *cards.Card
}

func (j judge) Glance(try *chess.Node) drill.State {
	switch {
	case slices.Contains(j.card.Answers, try.Move()):
		return drill.Solved
	case j.card.Accepts == nil, try.Move() == j.card.Fault:
	case !try.Outcome().Over():
		j.env.Engine.Retry()
		return drill.Judging
	case j.card.Accepts(chess.Eval{}): // a draw
		return drill.Solved
	}
	return drill.Wrong
}

type weighing struct{ try *chess.Node }

func (j judge) Weigh(tasks *task.Set, try *chess.Node, done func(right bool)) {
	query := engine.Query{Node: try, Limit: limit, Fresh: true}
	tasks.Keep(weighing{try}, func() func() {
		return j.env.Engine.Search(query, func(found engine.Answer) { done(j.card.Accepts(found.Main().Eval)) })
	})
}
