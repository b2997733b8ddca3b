// Package queue is the drill of the day's cards, whoever supplies them.
package queue

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/activity/drill"
	"github.com/tabiya/tabiya/wasm/internal/cards"
	"github.com/tabiya/tabiya/wasm/internal/fsrs"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/task"
	"github.com/tabiya/tabiya/wasm/internal/voice"
)

// Kind is a sitting, as the shell knows it. The open game waits behind it.
var Kind = activity.Kind{Mode: cards.Mode, Within: activity.Play, Address: "puzzles", Open: open}

// moreCards is how many a person gets who asks for more than the day's.
const moreCards = 5

const droppedTopic voice.Topic = "card-dropped"

// A Sitting goes through the cards that are due. It is its own drill's source.
type Sitting struct {
	*drill.Drill
	// Turn is nil when no card is left.
	Turn *Turn

	env  *activity.Env
	plan plan
	// index is that of the drill's question for Turn, and shown stays on the board between cards.
	index int
	shown chess.Position
}

func open(env *activity.Env, from activity.Start) activity.Activity {
	s := &Sitting{
		env: env, plan: readPlan(cards.Of(env), detourOf(env).resume(from.Saved)), Turn: readTurn(from.Saved),
		index: max(from.Saved.Int("question"), 0), shown: chess.Start(),
	}
	s.Drill = drill.New(env, s, from.Saved)
	return s
}

// Len implements drill.Source.
func (*Sitting) Len() int { return drill.Endless }

// Question implements drill.Source.
func (s *Sitting) Question(index int) drill.Question {
	if index != s.index {
		s.giveUp()
		s.index, s.Turn = index, nil
	}
	if s.Turn == nil || s.Turn.Card == nil {
		return drill.Pending(s.shown, s.waitingFor())
	}
	return question(s.env, s.Turn.Card)
}

// waitingFor says why there is no card on the board.
func (s *Sitting) waitingFor() msg.Message {
	deck := s.plan.deck
	switch {
	case s.Turn != nil || !deck.Ready() || s.Left() > 0:
		return msg.New("cards.loading")
	case len(s.plan.chosen) > 0:
		return msg.New("cards.practised")
	case len(deck.Queue(s.plan.supplier, s.plan.extra)) > 0:
		return msg.New("cards.only-skipped")
	case deck.Next(s.plan.supplier) == 0:
		return msg.New("cards.none")
	}
	return msg.New("cards.finished", "days", deck.Next(s.plan.supplier))
}

// Title names the sitting.
func (s *Sitting) Title() msg.Message {
	return msg.New("cards.title", "chosen", len(s.plan.chosen) > 0)
}

// Actions are the card's own, which would give its answer away before that is known.
func (s *Sitting) Actions() (actions []activity.Command) {
	if !s.Attempt.Finished() {
		return nil
	}
	for _, action := range s.Turn.Card.Actions {
		do := action.Do
		action.Do = func() { detourOf(s.env).take(do, &s.plan) }
		actions = append(actions, action)
	}
	return actions
}

// Left counts the cards that come after the one on the board.
func (s *Sitting) Left() int { return len(s.plan.left()) }

// Over reports whether there is nothing more to ask.
func (s *Sitting) Over() bool { return s.Turn == nil && s.plan.deck.Ready() }

// Returns is in how many days the card on the board is due. It is 0 until that has been graded, and for a chosen card.
func (s *Sitting) Returns() int {
	if s.Turn == nil || !s.Turn.Graded || len(s.plan.chosen) > 0 {
		return 0
	}
	return max(int(s.plan.deck.State(s.Turn.Key).Due-s.plan.deck.Today()), 0)
}

func (s *Sitting) Settle(tasks *task.Set) {
	s.plan.deck = cards.Of(s.env) // another, if the storage key has changed
	s.deal()
	s.Drill.Settle(tasks)
	a := s.Attempt
	s.shown = s.Scene().Node.Position()
	switch {
	case a.State == drill.Wrong && !s.Turn.Graded:
		s.Turn.noteWrong(a)
	case a.Finished():
		s.grade()
	}
}

// deal sees to it that a card is on its way, if any is left. It passes over those that have gone.
func (s *Sitting) deal() {
	for s.plan.deck.Ready() && (s.Turn == nil || !s.Turn.fetching) {
		if s.Turn == nil {
			left := s.plan.left()
			if len(left) == 0 {
				return
			}
			s.Turn = &Turn{Key: left[0], Again: s.plan.take(left[0])}
		}
		s.fetch(s.Turn)
	}
}

func (s *Sitting) fetch(turn *Turn) {
	turn.fetching = true
	s.plan.deck.Fetch(turn.Key, func(card cards.Card, err error) {
		if err == nil {
			turn.Card = &card
		} else if s.Turn == turn {
			s.Ask(s.index + 1) // and so forget what a reload had saved of it
		}
	})
}

func (s *Sitting) grade() {
	turn := s.Turn
	if turn.Graded || turn.Card == nil {
		return
	}
	grade := turn.grade(s.Attempt)
	turn.Graded = true
	s.env.Voice.Withdraw(droppedTopic)
	s.plan.deck.Answer(turn.Key, grade)
	if grade == fsrs.Again && !turn.Again {
		s.plan.missed = append(s.plan.missed, turn.Key)
	}
}

// giveUp grades a card that is left after a wrong move, or while its answer is being shown.
func (s *Sitting) giveUp() {
	if s.Turn != nil && s.Turn.Card != nil && (len(s.Turn.wrong) > 0 || s.Attempt.State == drill.Revealing) {
		s.grade()
	}
}

func (s *Sitting) Commands() []activity.Command {
	leave := s.exit()
	if s.Over() {
		return append(s.onward(), leave)
	}
	drop := activity.Command{ID: "cards.drop", Icon: "trash", Do: s.drop, Once: true, Aside: true, Disabled: s.Attempt.State == drill.Waiting}
	return append(s.Drill.Commands(), activity.Command{ID: "drill.stop", Icon: "close", Do: leave.Do}, drop)
}

// exit leads back to where the sitting was started.
func (s *Sitting) exit() activity.Command {
	to := func(mode activity.Mode, id, icon string) activity.Command {
		return activity.Command{ID: id, Icon: icon, Do: func() { s.env.Switch(mode) }, Aside: true}
	}
	switch back := s.plan.back; back {
	case activity.Progress:
		return to(back, "cards.to-progress", "trend")
	case activity.Explorer:
		return to(back, "place.name.openings", "book")
	case activity.Analysis:
		return to(back, "place.name.analysis", "analyse")
	default:
		return to(activity.Puzzles, "cards.leave", "puzzle")
	}
}

// onward is what there is to do when the sitting is over.
func (s *Sitting) onward() []activity.Command {
	switch deck := s.plan.deck; {
	case len(s.plan.chosen) > 0:
	case len(deck.Queue(s.plan.supplier, s.plan.extra)) > 0:
		return []activity.Command{{ID: "cards.ask-skipped", Icon: "retry", Do: func() { s.plan.behind = nil }, Aside: true}}
	case deck.Next(s.plan.supplier) == 0:
		return []activity.Command{{ID: "cards.to-games", Icon: "review", Do: func() { s.env.Switch(activity.Games) }, Aside: true}}
	default:
		// The day's limits may have been passed in an earlier sitting.
		if extra := deck.Beyond() + moreCards; len(s.plan.unasked(extra)) > 0 {
			return []activity.Command{{ID: "cards.more", Icon: "plus", Do: func() { s.plan.extra = extra }, Once: true, Aside: true}}
		}
	}
	return nil
}

// drop takes the card out of the deck, and offers it back.
func (s *Sitting) drop() {
	key := s.Turn.Key
	s.plan.deck.Drop(key)
	s.plan.take(key)
	s.Turn = nil
	s.Ask(s.index + 1)
	restore := func() {
		s.plan.deck.Restore(key)
		s.plan.putBack(key)
		s.env.Voice.Say(msg.New("cards.restored"))
	}
	s.env.Voice.Post(voice.Notice{Topic: droppedTopic, Text: msg.New("cards.dropped"), Lasting: true, Remedy: msg.New("cards.undo-drop"), Mend: restore})
}

func (s *Sitting) Leave() {
	s.giveUp()
	s.env.Voice.Withdraw(droppedTopic)
}

func (s *Sitting) Save(saved *store.Document) {
	s.Drill.Save(saved)
	s.plan.save(saved)
	if s.Turn != nil {
		s.Turn.save(saved)
	}
}
