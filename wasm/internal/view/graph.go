//go:build js && wasm

package view

import (
	"strconv"
	"strings"
	"syscall/js"

	"github.com/tabiya/tabiya/wasm/internal/review"
)

// graph is White's winning chance through the game. It is a slider over the
// plies, which the arrow keys already step.
func (r *Root) graph(key reviewKey) *node {
	moves, shown := key.review.Moves(), r.app.Node()
	for !shown.IsMainLine() {
		shown = shown.Parent()
	}
	graph := div("graph",
		div("layer").holding(key, func() *node { return plot(moves) }),
		div("needle").style("left", thousandths(100*float64(shown.Ply())/float64(len(moves)))+"%"),
	).role("slider").named("Graph of the game").attr("tabindex", "0").
		attr("aria-valuemin", "0").number("aria-valuemax", len(moves)).number("aria-valuenow", shown.Ply())
	return r.on(graph, "graph", func(control, event js.Value) {
		box := control.Call("getBoundingClientRect")
		along := (event.Get("clientX").Float() - box.Get("left").Float()) / box.Get("width").Float()
		r.app.GoToPly(int(along*float64(len(moves)) + 0.5))
	})
}

func plot(moves []review.Move) *node {
	var area strings.Builder
	var marks [review.Blunder + 1]string
	for i, move := range moves {
		if !move.Known {
			continue
		}
		point := strconv.Itoa(i+1) + " " + strconv.Itoa(100-int(move.Chance))
		area.WriteString("L" + point)
		if move.Judgement != review.None {
			marks[move.Judgement] += "M" + point + "h0"
		}
	}
	width := strconv.Itoa(len(moves))
	drawing := svg("svg", "",
		svg("path", "area").attr("d", "M0 100V50"+area.String()+"V100Z"),
		svg("path", "axis").attr("d", "M0 50H"+width),
	).attr("viewBox", "0 0 "+width+" 100").attr("preserveAspectRatio", "none").attr("aria-hidden", "true")
	for judgement := review.Inaccuracy; judgement <= review.Blunder; judgement++ {
		drawing.add(svg("path", "marks "+judgement.String()).attr("d", marks[judgement]))
	}
	return drawing
}
