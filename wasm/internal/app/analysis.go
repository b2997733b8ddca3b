package app

import (
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/engine"
	"github.com/tabiya/tabiya/wasm/internal/review"
)

const (
	liveLines = 3
	// The search rests at this depth or time, whichever comes first.
	liveLimit = "depth 22 movetime 20000"
	// liveDelay lets a move be painted before the search takes a core, and
	// spares the engine the positions that are only stepped through.
	liveDelay = 80 * time.Millisecond
	// liveRefresh keeps the flood of shallow lines from being drawn one by one.
	liveRefresh = 120 * time.Millisecond
)

// LiveEngine is the running evaluation of the position on the board.
type LiveEngine struct {
	engine.Answer
	// From is the position that the lines start in.
	From *chess.Node
	// Threat shows what the other side would do if it could move again.
	Threat  bool
	Resting bool

	shown liveKey
	// chance outlasts its position, so that the bar glides to the next one.
	chance int
}

type liveKey struct {
	node   *chess.Node
	threat bool
	engine string
}

// ToggleEngine turns live evaluation on or off.
func (a *App) ToggleEngine() {
	on := !a.Settings.Evaluate
	a.unstall()
	a.Adjust(func(s *Settings) { s.Evaluate = on })
}

// WhiteChance is the height of the evaluation bar in percent, if it is shown.
func (a *App) WhiteChance() (chance int, shown bool) { return a.Engine.chance, a.Engine.From != nil }

// CanShowThreat reports whether the side to move could pass.
func (a *App) CanShowThreat() bool {
	position := a.Node().Position()
	return a.Engine.From != nil && !position.InCheck()
}

// ToggleThreat switches between the best moves and the threat.
func (a *App) ToggleThreat() { a.Engine.Threat = !a.Engine.Threat && a.CanShowThreat() }

// settleAnalysis searches the position on the board, and forgets what was
// found for any other.
func (a *App) settleAnalysis() {
	e, node := &a.Engine, a.Node()
	if a.Mode != Analysis || !a.Settings.Evaluate || a.Options.Bare || a.session.reviewing || a.stalled {
		*e = LiveEngine{chance: 50}
		a.tasks.analysis.stop()
		return
	}
	key := liveKey{node, e.Threat && e.shown.node == node, a.Options.engine}
	if key != e.shown {
		*e = LiveEngine{From: node, Threat: key.threat, shown: key, chance: e.chance}
		position := node.Position()
		if key.threat {
			position.Make(chess.NullMove)
			e.From = chess.NewGame(position).Root()
		}
		if e.Resting = len(position.Moves()) == 0; position.IsCheckmate() {
			e.chance = 100 * int(position.Turn())
		} else if e.Resting && !key.threat {
			e.chance = 50
		}
	}
	if e.Resting || a.hidden {
		a.tasks.analysis.stop()
		return
	}
	a.tasks.analysis.keep(key, a.evaluate)
}

func (a *App) evaluate() (cancel func()) {
	e := &a.Engine
	var latest engine.Answer
	var refresh task
	show := func() {
		refresh.stop()
		// A search that starts again has less to say until it catches up.
		if latest.Depth >= e.Depth {
			e.Answer = latest
		}
		if len(e.Lines) > 0 && !e.Threat {
			e.chance = int(review.WinChance(e.Main().Eval, chess.White))
		}
	}
	query := engine.Query{Node: e.From, Limit: liveLimit, Lines: liveLines, Yields: true}
	query.Progress = func(found engine.Answer) {
		latest = found
		refresh.keep(true, func() func() { return a.after(liveRefresh, show) })
	}
	var stop func()
	stop = a.after(liveDelay, func() {
		stop = a.search(query, func(found engine.Answer) {
			latest, e.Resting = found, true
			show()
		})
	})
	return func() {
		stop()
		refresh.stop()
	}
}

// PlayLine puts the first plies of one of the engine's lines into the tree.
// from is where the line started when it was drawn.
func (a *App) PlayLine(from *chess.Node, moves []chess.Move) {
	if a.Mode != Analysis || from != a.session.cursor {
		return
	}
	a.Input.Reset()
	for _, move := range moves {
		if _, err := a.branch(move); err != nil {
			a.fail(err.Error())
			return
		}
	}
}
