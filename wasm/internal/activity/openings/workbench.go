package openings

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/cards"
	"github.com/tabiya/tabiya/wasm/internal/explorer"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/opening"
	"github.com/tabiya/tabiya/wasm/internal/repertoire"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// A Workbench is the tab in which one colour's repertoire is built.
type Workbench struct {
	Side chess.Color
	// Coverage stays as it was until the next is known. Measured is set once there is one.
	Coverage repertoire.Coverage
	Measured bool
	Audit    *repertoire.Audit
	// Starter is nil unless one is being built.
	Starter *repertoire.Starter
	// Extra is how many warnings are listed beyond the first few.
	Extra int

	env      *activity.Env
	line     *Line
	measured measure
}

// A measure is all that coverage depends on.
type measure struct {
	book               *repertoire.Book
	band               int
	counted, estimated bool
}

// Book is the repertoire as it is now.
func (w *Workbench) Book() *repertoire.Book { return repertoire.Of(w.env).For(w.Side) }

// Due counts what is left of today's cards, from both repertoires.
func (w *Workbench) Due() int { return len(cards.Of(w.env).Queue(repertoire.SupplierName, 0)) }

func (w *Workbench) commands() []activity.Command {
	book, editor, node := w.Book(), repertoire.EditorOf(w.env), w.line.Node
	addable, listed := repertoire.Of(w.env).Ready && !book.Has(node), book.Listed(node) != nil
	return []activity.Command{
		{ID: "repertoire.add", Icon: "plus", Key: "a", Do: w.add, Disabled: !addable, Main: addable},
		{ID: "repertoire.remove", Icon: "trash", Do: func() { editor.Remove(w.Side, node) }, Disabled: !listed, Once: true},
		{ID: "analysis.comment", Icon: "comment", Do: w.comment, Disabled: !listed},
		{ID: "edit.undo", Icon: "undo", Key: "Undo", Do: func() { editor.Undo(w.Side) }, Disabled: !editor.CanUndo(w.Side)},
		{ID: "repertoire.drill", Icon: "target", Do: w.drill, Disabled: len(book.Answered) == 0},
	}
}

func (w *Workbench) add() {
	repertoire.EditorOf(w.env).Add(w.Side, w.line.Node, w.env.Openings.Name(w.line.Node))
}

func (w *Workbench) drill() { w.env.Lead(repertoire.Drill, repertoire.Wish(w.Side, nil)) }

// ChooseStarter asks for an opening to build a starter on.
func (w *Workbench) ChooseStarter() {
	explorer.ShowSearch(w.env, "repertoire.starter-title", func(line opening.Line) {
		w.env.Engine.Retry()
		w.Starter = repertoire.NewStarter(w.env, w.Side, line)
		*w.line = lineTo(w.Starter.End())
		w.env.Voice.Say(msg.New("repertoire.starting", "name", line.Name))
	})
}

func (w *Workbench) settle(tasks *task.Set) {
	book, people := w.Book(), explorer.PeopleOf(w.env)
	if w.Audit == nil || w.Audit.Book != book {
		w.Audit = repertoire.NewAudit(w.env, book)
	}
	switch {
	case !repertoire.Of(w.env).Ready:
	case w.Starter != nil && w.env.Engine.Failure() != nil:
		w.Starter = nil // the engine's own notice says why
	case w.Starter != nil && w.Starter.Settle(tasks):
		w.Starter = nil
	}
	now := measure{book, people.Band(), people.Counts.Value != nil, w.env.Engine.Failure() == nil}
	if now != w.measured {
		coverage, known := book.Coverage(tasks, people)
		if !known {
			return // the engine has that to do first
		}
		w.Coverage, w.Measured, w.measured = coverage, true, now
	}
	w.Audit.Settle(tasks)
}
