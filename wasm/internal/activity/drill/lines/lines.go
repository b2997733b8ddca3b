// Package lines is the drill that plays through a repertoire. The opponent's
// moves are drawn as often as people play them, and each of the player's is a card.
package lines

import (
	"slices"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/activity/drill"
	"github.com/tabiya/tabiya/wasm/internal/cards"
	"github.com/tabiya/tabiya/wasm/internal/explorer"
	"github.com/tabiya/tabiya/wasm/internal/fsrs"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/repertoire"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// Kind is the drill, as the shell knows it. The open game waits behind it.
var Kind = activity.Kind{Mode: repertoire.Drill, Within: activity.Play, Address: "openings", Helps: true, Open: open}

// onwardDelay lets a right move be seen before the next question starts.
const onwardDelay = 150 * time.Millisecond

// Lines is a drill and its own source. Each question is one move of the line.
type Lines struct {
	*drill.Drill
	Side chess.Color
	// Asked is the position of the question, with the line that led to it. It is nil between lines.
	Asked *chess.Node

	env *activity.Env
	// answer is the player's move there, and reply the opponent's to that. Once drawn, a nil reply ends the line.
	answer, reply *chess.Node
	drawn         bool
}

func open(env *activity.Env, from activity.Start) activity.Activity {
	l := &Lines{env: env}
	l.Side, _ = repertoire.Wished(from.Saved)
	if game := explorer.RestorePath(from.Saved); game != nil {
		l.Asked = game.End()
	}
	l.Drill = drill.New(env, l, from.Saved)
	env.NoteHelp()
	env.Face(l.Side)
	return l
}

func (l *Lines) book() *repertoire.Book { return repertoire.Of(l.env).For(l.Side) }

// place is the repertoire's for the question, or nil if it has no answer there.
func (l *Lines) place() *repertoire.Place {
	if l.Asked == nil {
		return nil
	}
	if position := l.Asked.Position(); position.Turn() != l.Side || !l.book().GoesOn(&position) {
		return nil
	}
	return l.book().At(l.Asked)
}

// Len implements drill.Source.
func (*Lines) Len() int { return drill.Endless }

// Question implements drill.Source.
func (l *Lines) Question(int) drill.Question {
	l.answer, l.reply, l.drawn = nil, nil, false
	place := l.place()
	switch {
	case place == nil && repertoire.Of(l.env).Ready && len(l.book().Answered) == 0:
		return drill.Pending(chess.Start(), msg.New("repertoire.nothing-to-drill"))
	case place == nil || !cards.Of(l.env).AnswersRead():
		return drill.Pending(chess.Start(), msg.New("board.loading"))
	}
	return drill.Question{
		Start: l.Asked.Position(), Intro: drill.IntroTo(l.Asked), Solution: place.Answers()[:1], Judge: judge{l, place},
		Prompt: msg.New("repertoire.prompt", "side", l.Side), Note: repertoire.Notes(place.Moves[0]),
		Report: func(outcome drill.Outcome) { l.grade(place.Card(), outcome) },
	}
}

// grade counts every lapse, but a right answer only if the card was due: practice must not use up the day's queue.
func (l *Lines) grade(card cards.Key, outcome drill.Outcome) {
	deck := cards.Of(l.env)
	switch {
	case outcome == drill.Failed, outcome == drill.GaveUp:
		deck.Answer(card, fsrs.Again)
	case !slices.Contains(deck.Queue(repertoire.SupplierName, 0), card):
	case outcome == drill.Hinted:
		deck.Answer(card, fsrs.Hard)
	default:
		deck.Answer(card, fsrs.Good)
	}
}

// judge accepts the repertoire's other answers, each with its own comment.
type judge struct {
	lines *Lines
	place *repertoire.Place
}

func (j judge) Glance(try *chess.Node) drill.State {
	answer := j.place.Find(try.Move())
	if answer == nil {
		return drill.Wrong
	}
	if j.lines.Drill != nil { // not while a reload's moves are being played again
		j.lines.Attempt.Note = repertoire.Notes(answer)
	}
	return drill.Solved
}

func (judge) Weigh(*task.Set, *chess.Node, func(bool)) {}

// Ended reports whether the line's last move has been answered.
func (l *Lines) Ended() bool { return l.drawn && l.reply == nil }

type onwardKey struct{ reply *chess.Node }

func (l *Lines) Settle(tasks *task.Set) {
	l.env.Openings.Want(tasks)
	if l.Attempt.State == drill.Waiting && l.place() == nil && repertoire.Of(l.env).Ready {
		l.begin(tasks)
	}
	l.Drill.Settle(tasks)
	if !l.Attempt.Finished() {
		return
	}
	if !l.drawn {
		l.answer, _ = l.Asked.Play(l.Scene().Node.Move()) // the drill has played it
		l.reply, l.drawn = l.draw(tasks, l.answer)
		if l.Ended() {
			l.env.Voice.Say(l.Status())
		}
	}
	// A comment, or an answer that had to be shown, waits to be taken in.
	if l.reply != nil && l.Attempt.State == drill.Solved && l.Attempt.Note.Empty() {
		l.env.After(tasks, onwardKey{l.reply}, onwardDelay, l.onward)
	}
}

// begin finds a new line's first question. Most repertoires have only the usual start.
func (l *Lines) begin(tasks *task.Set) {
	starts := l.book().Starts
	first := l.env.Time.Random()
	for i := range starts {
		node, known := chess.NewGame(starts[(first%len(starts)+i)%len(starts)].Node.Position()).Root(), true
		if position := node.Position(); position.Turn() != l.Side {
			node, known = l.draw(tasks, node)
		}
		l.Asked = node
		if !known || node != nil {
			return
		}
	}
}

// draw chooses the opponent's move at node, among those that have an answer. It is nil if none has.
func (l *Lines) draw(tasks *task.Set, node *chess.Node) (reply *chess.Node, known bool) {
	if len(l.book().Replies(node, explorer.Listing{})) == 0 {
		return nil, true
	}
	played, known := explorer.PeopleOf(l.env).Moves(tasks, node)
	if !known {
		return nil, false
	}
	replies := slices.DeleteFunc(l.book().Replies(node, played), func(row explorer.Row) bool { return repeats(node, row.Move) })
	total := 0.0
	for _, row := range replies {
		total += row.Share
	}
	ticket := total * float64(l.env.Time.Random()) / (1 << 31)
	for i, row := range replies {
		ticket -= row.Share
		if ticket < 0 || i == len(replies)-1 {
			reply, _ = node.Play(row.Move) // a reply is legal
			break
		}
	}
	return reply, true
}

// repeats reports whether a move leads back to a position of the line, which would then never end.
func repeats(node *chess.Node, move chess.Move) bool {
	position := node.Position()
	after := position.After(move)
	for ; node != nil; node = node.Parent() {
		if earlier := node.Position(); earlier.Hash() == after.Hash() {
			return true
		}
	}
	return false
}

// onward asks the line's next move or, if there is none, starts another line.
func (l *Lines) onward() {
	l.Asked = l.reply
	l.Ask(l.Index() + 1)
}

func (l *Lines) Status() msg.Message {
	if l.Ended() {
		return msg.New("repertoire.line-ended")
	}
	return l.Drill.Status()
}

func (l *Lines) Commands() []activity.Command {
	stop := activity.Command{ID: "drill.stop", Icon: "close", Do: func() { l.env.Lead(activity.Explorer, repertoire.Wish(l.Side, l.Asked)) }}
	next := activity.Command{ID: "drill.next", Icon: "next", Key: "n", Do: l.onward, Once: true, Disabled: !l.drawn, Main: l.drawn}
	commands := slices.DeleteFunc(l.Drill.Commands(), func(c activity.Command) bool { return c.ID == next.ID })
	if l.Ended() {
		next.ID = "repertoire.next-line"
		playOn := activity.Command{ID: "analysis.play-on", Icon: "play", Do: func() { explorer.PlayOn(l.env, l.answer, l.Side) }, Disabled: l.answer.Outcome().Over()}
		commands = []activity.Command{playOn}
	}
	return append(commands, next, stop)
}

func (l *Lines) Save(d *store.Document) {
	l.Drill.Save(d)
	d.Merge(repertoire.Wish(l.Side, l.Asked))
}
