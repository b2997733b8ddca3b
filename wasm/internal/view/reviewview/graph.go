package reviewview

import (
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// graph is White's winning chance through the game. It is a slider over the
// plies, which the arrow keys already step.
func graph(c *view.Context, key revision) *ui.Node {
	moves, shown := key.review.Moves(), c.Env.Session().Cursor
	for !shown.IsMainLine() {
		shown = shown.Parent()
	}
	return ui.Div("graph",
		ui.Div("layer").Holding(key, func() *ui.Node { return plot(moves) }),
		ui.Div("needle").Style("left", view.Thousandths(100*float64(shown.Ply())/float64(len(moves)))+"%"),
	).Role("slider").Named(c.Say("review.graph")).Attr("tabindex", "0").
		Attr("aria-valuemin", "0").Number("aria-valuemax", len(moves)).Number("aria-valuenow", shown.Ply()).
		On("review.graph", func(e ui.Event) { c.Env.GoTo(c.Env.Session().At(int(e.Along()*float64(len(moves)) + 0.5))) })
}

func plot(moves []review.Move) *ui.Node {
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
	drawing := ui.SVG("svg", "",
		ui.SVG("path", "area").Attr("d", "M0 100V50"+area.String()+"V100Z"),
		ui.SVG("path", "axis").Attr("d", "M0 50H"+width),
	).Attr("viewBox", "0 0 "+width+" 100").Attr("preserveAspectRatio", "none").Attr("aria-hidden", "true")
	for judgement := review.Inaccuracy; judgement <= review.Blunder; judgement++ {
		drawing.Add(ui.SVG("path", "marks "+judgement.String()).Attr("d", marks[judgement]))
	}
	return drawing
}
