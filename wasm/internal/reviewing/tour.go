package reviewing

import (
	"slices"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// A Tour is one player's way through a review: its summary, then its key moments.
type Tour struct {
	job *Job
	// side is whose tour it is, if that was chosen.
	side   chess.Color
	chosen bool
	// summaryAt is the position shown beside the summary. Any step from there closes it.
	summaryAt *chess.Node
	// reached counts the key moments up to the last one shown.
	reached int
	// Stops counts what has been shown on request, as against by stepping through the game.
	Stops int
}

// Side is the player who is being shown round: the one chosen, or else the only
// person who played here.
func (t *Tour) Side() (side chess.Color, known bool) {
	if t.chosen {
		return t.side, true
	}
	return t.job.session.Person()
}

// Choose begins the tour again, for that side.
func (t *Tour) Choose(env *activity.Env, side chess.Color) {
	t.side, t.chosen, t.job.session.Unsaved = side, true, true
	env.Face(side)
	t.Summarise()
}

// Summarise shows the summary, and leaves the board as it is.
func (t *Tour) Summarise() {
	t.summaryAt, t.reached = t.job.session.Cursor, 0
	t.Stops++
	t.job.Demo.Close()
}

// AtSummary reports whether the summary is shown, in place of the verdict on a move.
func (t *Tour) AtSummary() bool {
	cursor := t.job.session.Cursor
	return t.job.Done() && (cursor == t.summaryAt || cursor.Parent() == nil)
}

// Moments returns the key moments, which are none until the side is known.
func (t *Tour) Moments() []*review.Move {
	side, known := t.Side()
	if !known || !t.job.Done() {
		return nil
	}
	return t.job.KeyMoments(side)
}

// Place is the number of the key moment on the board, from 1, or 0 if it is none.
func (t *Tour) Place() int {
	if t.AtSummary() {
		return 0
	}
	return 1 + slices.IndexFunc(t.Moments(), func(m *review.Move) bool { return m.Node == t.job.session.Cursor })
}

// Next shows the next key moment, and the summary after the last.
func (t *Tour) Next(env *activity.Env) { t.goTo(env, t.reached+1) }

// Previous shows the key moment before, and the summary before the first.
func (t *Tour) Previous(env *activity.Env) {
	if t.Place() == 0 { // the person has wandered off from the last one
		t.goTo(env, t.reached)
		return
	}
	t.goTo(env, t.reached-1)
}

func (t *Tour) goTo(env *activity.Env, place int) {
	moments := t.Moments()
	if place < 1 || place > len(moments) {
		t.Summarise()
		env.Voice.Say(msg.New("review.summary"))
		return
	}
	t.Show(env, moments[place-1].Node)
}

// Show puts a move on the board with its verdict, even if it is there already.
func (t *Tour) Show(env *activity.Env, node *chess.Node) {
	t.summaryAt = nil
	t.Stops++
	t.job.Demo.Close()
	if node == t.job.session.Cursor {
		env.Voice.Say(t.job.session.Remark().Text)
	}
	env.GoTo(node)
}

// follow keeps up with a person who moves about in the game by other means.
func (t *Tour) follow() {
	if t.summaryAt != t.job.session.Cursor {
		t.summaryAt = nil
	}
	place := t.Place()
	if place > 0 || t.AtSummary() {
		t.reached = place
	}
}

const sideField = "review-side"

func (t *Tour) write(record *store.Document) {
	if t.chosen {
		record.Set(sideField, t.side.String())
	}
}

func (t *Tour) read(record *store.Document) {
	if side, named := record.Side(sideField); named {
		t.side, t.chosen = side, true
	}
	t.summaryAt = t.job.session.End()
}

// OwnSide is the side whose mistakes are the person's: the tour's if that is
// known, and otherwise the one at the bottom.
func OwnSide(env *activity.Env) chess.Color {
	side, known := Of(env.Session()).Tour.Side()
	if known {
		return side
	}
	return env.Orientation()
}
