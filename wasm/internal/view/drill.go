//go:build js && wasm

package view

import (
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/wasm/internal/app"
)

func (r *Root) drillTools() []*node {
	a := r.app
	d := a.Drill
	finished := d.State == app.Solved || d.State == app.Revealed
	retry := r.button("tool", "retry", "Try again", a.TryAgain).enabled(d.State == app.Wrong).classIf(d.State == app.Wrong, "main")
	if finished {
		retry = r.button("tool", "retry", "Start over", a.NewGame)
	}
	reveal := r.button("tool", "hint", "Show answer", a.Reveal).enabled(d.State == app.Asking || d.State == app.Wrong)
	if d.Mistakes == nil {
		return []*node{retry, reveal, r.button("tool", "flip", "Flip board", a.Flip)}
	}
	return []*node{
		retry, reveal,
		r.button("tool", "next", pick(d.Index+1 < len(d.Mistakes), "Next", "Finish"), a.NextMistake).classIf(finished, "main"),
		r.button("tool", "close", "Stop", a.Analyse),
	}
}

func (r *Root) drillLine() *node {
	d := r.app.Drill
	return div("body drill",
		icon("check").also("right").when(d.State == app.Solved),
		icon("cross").also("wrong").when(d.State == app.Wrong),
		text("p", "", strings.Join(d.Line(), " ")),
	)
}

func outOf(n, all int) string { return strconv.Itoa(n) + " of " + strconv.Itoa(all) }
