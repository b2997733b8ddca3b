package queue

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/activity/drill"
	"github.com/tabiya/tabiya/wasm/internal/cards"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/refute"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

func question(env *activity.Env, card *cards.Card) drill.Question {
	return drill.Question{
		Start: card.Node.Position(), Solution: card.Answers[:1], Prompt: card.Prompt, Caption: card.Origin, Clue: card.Clue, Note: card.Note,
		Intro: drill.IntroTo(card.Node), Refuter: refuter(env, card),
		Judge:  &refute.Judge{Env: env, Answers: card.Answers, Fault: card.Fault, Accepts: card.Accepts},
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
