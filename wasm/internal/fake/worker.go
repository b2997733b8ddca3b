package fake

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/engine"
	"github.com/tabiya/tabiya/wasm/internal/msg"
)

// Engine is how the tab's workers behave. It may be changed at any time.
type Engine struct {
	// Delay is how long a search takes.
	Delay time.Duration
	// Script is moves to choose, in order, each once it is legal. Otherwise a
	// worker plays for material, two plies deep.
	Script []string
	// Output, unless nil, is all that a search says.
	Output []string
	// Options, unless nil, is what a worker declares in place of the usual ones.
	Options []string
	// Manner, unless empty, follows "info string manner" in each answer.
	Manner string
	// Broken workers die as they load, and Silent ones say nothing at all.
	Broken, Silent bool
	// Cores is how many the device has; zero for one.
	Cores int
	// Serve, unless nil, answers each line in the fake's place.
	Serve func(line string) []string

	// Heard is every line that was posted to any worker.
	Heard []string
}

// Worker is a running engine.
type Worker struct {
	Address string

	browser  *Browser
	heard    func(string)
	died     func(msg.Message)
	ended    bool
	position chess.Position
	lines    int
	people   bool // the search is "go people"
	// cancelSearch is nil unless a search is under way.
	cancelSearch func()
}

// Spawn starts a worker.
func (b *Browser) Spawn(address string, heard func(line string), died func(why msg.Message)) engine.Worker {
	w := &Worker{Address: address, browser: b, heard: heard, died: died, lines: 1}
	b.workers = append(b.workers, w)
	if b.Engine.Broken {
		w.Crash()
	}
	return w
}

// Cores implements engine.Platform.
func (b *Browser) Cores() int { return max(b.Engine.Cores, 1) }

// Workers lists those that have not been terminated.
func (b *Browser) Workers() []*Worker {
	return slices.DeleteFunc(slices.Clone(b.workers), func(w *Worker) bool { return w.ended })
}

// Searching reports whether any worker is.
func (b *Browser) Searching() bool {
	return slices.ContainsFunc(b.Workers(), func(w *Worker) bool { return w.cancelSearch != nil })
}

// Crash makes the worker report an error.
func (w *Worker) Crash() { w.later(0, func() { w.died(msg.Text("it crashed")) }) }

// Terminate implements engine.Worker.
func (w *Worker) Terminate() { w.ended = true }

// Post implements engine.Worker. It panics at what UCI does not allow.
func (w *Worker) Post(line string) {
	e := &w.browser.Engine
	e.Heard = append(e.Heard, line)
	command, rest, _ := strings.Cut(line, " ")
	switch {
	case w.ended, w.cancelSearch != nil && command != "stop" && command != "isready":
		panic("a busy or terminated worker was sent " + line)
	case e.Silent:
	case e.Serve != nil:
		w.say(e.Serve(line)...)
	case command == "uci" && e.Options != nil:
		w.say(append(slices.Clone(e.Options), "uciok")...)
	case command == "uci":
		w.say("option name MultiPV type spin default 1 min 1 max 256", "option name UCI_Chess960 type check default false",
			"option name UCI_LimitStrength type check default false", "option name UCI_Elo type spin default 1350 min 800 max 2850",
			"option name Manners type check default false", "uciok")
	case command == "isready":
		w.say("readyok")
	case strings.HasPrefix(line, "setoption name MultiPV"):
		w.lines, _ = strconv.Atoi(strings.Fields(rest)[3])
	case command == "position":
		w.setPosition(rest)
	case command == "go":
		w.people = rest == "people"
		w.cancelSearch = w.later(e.Delay, w.answer)
	case command == "stop" && w.cancelSearch != nil:
		w.cancelSearch()
		w.answer()
	}
}

func (w *Worker) setPosition(text string) {
	fen, moves, _ := strings.Cut(strings.TrimPrefix(text, "fen "), " moves ")
	w.position = chess.MustParseFEN(fen)
	for move := range strings.FieldsSeq(moves) {
		parsed, err := w.position.ParseUCI(move)
		if err != nil || parsed == chess.NullMove {
			panic("a worker was sent the bad position " + text)
		}
		w.position.Make(parsed)
	}
}

func (w *Worker) answer() {
	e, pos := &w.browser.Engine, &w.position
	w.cancelSearch = nil
	if e.Output != nil {
		w.say(e.Output...)
		return
	}
	choices := rank(pos)
	if len(choices) == 0 {
		w.say("bestmove (none)")
		return
	}
	for i, choice := range choices[:min(w.lines, len(choices))] {
		w.say(fmt.Sprintf("info depth 2 multipv %d score cp %d pv %s", i+1, choice.score, choice.line))
	}
	for i := 0; w.people && i < len(choices); i++ { // each move is half as likely as the one before
		move, _, _ := strings.Cut(choices[i].line, " ")
		w.say(fmt.Sprintf("info string people %s %.9f", move, math.Pow(0.5, float64(i+1))))
	}
	best, _, _ := strings.Cut(choices[0].line, " ")
	if len(e.Script) > 0 {
		if move, err := pos.ParseMove(e.Script[0]); err == nil {
			best, e.Script = pos.UCI(move), e.Script[1:]
		}
	}
	if e.Manner != "" {
		w.say("info string manner " + e.Manner)
	}
	w.say("bestmove " + best)
}

func (w *Worker) say(lines ...string) {
	for _, line := range lines {
		w.later(0, func() { w.heard(line) })
	}
}

func (w *Worker) later(d time.Duration, f func()) (cancel func()) {
	return w.browser.schedule(d, func() {
		if !w.ended {
			f()
		}
	}, true)
}
