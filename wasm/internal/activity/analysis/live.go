package analysis

import (
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/engine"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/reviewing"
	"github.com/tabiya/tabiya/wasm/internal/task"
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

	evenChance = 50
)

// Live is the running evaluation of the position on the board.
type Live struct {
	engine.Answer
	// From is the position that the lines start in. It is nil while the engine is off.
	From *chess.Node
	// Threat shows what the other side would do if it could move again.
	Threat  bool
	Resting bool
	// Chance is White's, in percent. It outlasts its position, so that the bar glides to the next one.
	Chance int

	env   *activity.Env
	shown liveKey
}

type liveKey struct {
	live   *Live
	node   *chess.Node
	threat bool
	engine string
}

// Toggle turns live evaluation on or off.
func (l *Live) Toggle() {
	on := !l.env.Settings.Evaluate
	l.env.Engine.Retry()
	l.env.Settings.Adjust(func() { l.env.Settings.Evaluate = on })
}

// Ended reports whether there is nothing to search, since the position is mate or stalemate.
func (l *Live) Ended() bool {
	return l.From != nil && !l.Threat && l.Resting && len(l.Lines) == 0 && l.From.Outcome().Over()
}

// canShowThreat reports whether the side to move could pass.
func (l *Live) canShowThreat() bool {
	position := l.env.Session().Cursor.Position()
	return l.From != nil && !position.InCheck()
}

func (l *Live) toggleThreat() { l.Threat = !l.Threat && l.canShowThreat() }

func (l *Live) arrows() []chess.Shape {
	if l.Best == chess.NoMove {
		return nil
	}
	arrow := chess.Shape{From: l.Best.From(), To: l.Best.To(), Brush: chess.Blue}
	if l.Threat {
		arrow.Brush = chess.Red
	}
	return []chess.Shape{arrow}
}

// settle searches the position on the board, and forgets what was found for any other.
func (l *Live) settle(tasks *task.Set) {
	env, node := l.env, l.env.Session().Cursor
	if !env.Settings.Evaluate || env.Options.Bare || reviewing.Running(env.Session()) || env.Engine.Failure() != nil {
		*l = Live{env: env, Chance: evenChance}
		return
	}
	key := liveKey{l, node, l.Threat && l.shown.node == node, env.Options.Engine}
	if key != l.shown {
		l.turnTo(key)
	}
	if !l.Resting && !env.Time.Hidden() {
		tasks.Keep(key, l.search)
	}
}

func (l *Live) turnTo(key liveKey) {
	*l = Live{From: key.node, Threat: key.threat, Chance: l.Chance, env: l.env, shown: key}
	position := key.node.Position()
	if key.threat {
		position.Make(chess.NullMove)
		l.From = chess.NewGame(position).Root()
	}
	l.Resting = len(position.Moves()) == 0
	if position.IsCheckmate() {
		l.Chance = 100 * int(position.Turn())
	} else if l.Resting && !key.threat {
		l.Chance = evenChance
	}
}

func (l *Live) search() (cancel func()) {
	var latest engine.Answer
	stopRefresh, refreshing := func() {}, false
	query := engine.Query{Node: l.From, Limit: liveLimit, Lines: liveLines, Yields: true}
	query.Progress = func(found engine.Answer) {
		latest = found
		if !refreshing {
			refreshing = true
			stopRefresh = l.env.Time.After(liveRefresh, func() {
				refreshing = false
				l.show(latest)
			})
		}
	}
	var stop func()
	stop = l.env.Time.After(liveDelay, func() {
		stop = l.env.Engine.Search(query, func(found engine.Answer) {
			l.Resting = true
			l.show(found)
		})
	})
	return func() {
		stop()
		stopRefresh()
	}
}

func (l *Live) show(found engine.Answer) {
	// A search that starts again has less to say until it catches up.
	if found.Depth >= l.Depth {
		l.Answer = found
	}
	if len(l.Lines) > 0 && !l.Threat {
		l.Chance = int(review.WinChance(l.Main().Eval, chess.White))
	}
}
