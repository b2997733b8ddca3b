//go:build js && wasm

package view

import (
	"strconv"
	"syscall/js"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/app"
	"github.com/tabiya/tabiya/wasm/internal/engine"
	"github.com/tabiya/tabiya/wasm/internal/movetext"
	"github.com/tabiya/tabiya/wasm/internal/speech"
)

// linePlies is more of a line than the panel has room for.
const linePlies = 8

func (r *Root) analysisTools() []*node {
	a := r.app
	shown := a.Node()
	return []*node{
		r.button("tool", "play", "Play on", r.offerGameFromHere),
		r.button("tool", "comment", "Comment", r.showing(app.CommentDialog)),
		r.button("tool", "promote", "Promote", a.PromoteVariation).enabled(!shown.IsMainLine()),
		r.button("tool", "trash", "Delete", a.DeleteFromHere).enabled(shown.Parent() != nil),
		r.button("tool", "review", "Review", a.StartReview).enabled(!a.Reviewing()),
	}
}

func (r *Root) evaluationBar() *node {
	chance, shown := r.app.WhiteChance()
	if !shown {
		return nil
	}
	return div("evaluation", div("")).style("--white", percent(chance)).classIf(r.app.Orientation == chess.Black, "flipped").
		role("meter").named("White's winning chance").number("aria-valuenow", chance)
}

func (r *Root) liveEngine() *node {
	a := r.app
	if a.Mode != app.Analysis {
		return nil
	}
	e := &a.Engine
	score, depth := "", ""
	if len(e.Lines) > 0 {
		score, depth = speech.Eval(e.Main().Eval), pick(e.Threat, "threat, ", "")+"depth "+strconv.Itoa(e.Depth)
	}
	box := div("engine", div("engine-head",
		r.on(checkable("checkbox", a.Settings.Evaluate).role("switch").named("Engine").attr("title", "Engine"), "engine", func(_, _ js.Value) { a.ToggleEngine() }),
		text("strong", "score", score),
		text("span", "depth", pick(a.Settings.Evaluate, depth, "Engine off")).classIf(e.From != nil && !e.Resting, "working"),
		r.iconButton("threat", "Show threat", a.ToggleThreat).state("aria-pressed", e.Threat).enabled(e.Threat || a.CanShowThreat()),
		r.iconButton("pencil", "Draw arrows", a.ToggleDrawing).state("aria-pressed", a.Drawing),
	))
	if e.From == nil {
		return box
	}
	// An answer's lines are never changed in place, so their address tells them apart.
	var key *engine.Line
	if len(e.Lines) > 0 {
		key = &e.Lines[0]
	}
	return box.add(div("lines").holding(key, func() *node { return r.lines(e.From, e.Lines) }))
}

func (r *Root) lines(from *chess.Node, lines []engine.Line) *node {
	list := div("")
	for rank, line := range lines {
		row := div("line", text("span", "score", speech.Eval(line.Eval)))
		for ply, word := range movetext.Line(from.Position(), line.Moves[:min(len(line.Moves), linePlies)]) {
			button := text("button", "move", word).attr("type", "button").attrIf(ply > 0, "tabindex", "-1").enabled(!r.app.Engine.Threat)
			row.add(r.onItem(button, "line "+strconv.Itoa(rank), ply, func(ply int) { r.app.PlayLine(from, line.Moves[:ply+1]) }))
		}
		list.add(row)
	}
	return list
}
