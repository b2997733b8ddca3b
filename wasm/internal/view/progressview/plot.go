package progressview

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/wasm/internal/insight"
	"github.com/tabiya/tabiya/wasm/internal/ui"
)

const (
	// size is the drawing's own, each way. The style sheet stretches it.
	size = 1000
	// mostPoints is as many as a chart's width can show.
	mostPoints = 150
)

// An axis runs between round numbers, with a line at each step.
type axis struct{ low, high, step int }

func axisFor(points insight.Series) axis {
	const mostSteps = 5
	low, high := points[0].Value, points[0].Value
	for _, p := range points {
		low, high = min(low, p.Value), max(high, p.Value)
	}
	for scale := 10; ; scale *= 10 {
		for _, step := range [...]int{2 * scale, 5 * scale, 10 * scale} {
			a := axis{low / step * step, (high + step - 1) / step * step, step}
			if a.low == a.high {
				a.low -= step
			}
			if a.high-a.low <= mostSteps*step {
				return a
			}
		}
	}
}

func (a axis) y(value int) string { return strconv.Itoa((a.high - value) * size / (a.high - a.low)) }

// places spaces the points evenly, so that a month away leaves no gap.
func (a axis) places(s insight.Series) []string {
	places := make([]string, len(s))
	for i, p := range s {
		places[i] = strconv.Itoa(i*size/(len(s)-1)) + "," + a.y(p.Value)
	}
	return places
}

// plot draws a line of two points or more, over any dots.
func plot(line, dots insight.Series, tick func(int) string) *ui.Node {
	line, dots = line.Thinned(mostPoints), dots.Thinned(mostPoints)
	a, labels := axisFor(slices.Concat(line, dots)), ui.Div("ticks")
	var grid, marks strings.Builder
	for value := a.high; value >= a.low; value -= a.step {
		labels.Add(ui.Text("span", "", tick(value)))
		grid.WriteString("M0," + a.y(value) + "H" + strconv.Itoa(size))
	}
	for _, place := range a.places(dots) {
		marks.WriteString("M" + place + "h0")
	}
	places, whole := a.places(line), strconv.Itoa(size)
	stroke := "M" + strings.Join(places, " ")
	path := func(class, d string) *ui.Node { return ui.SVG("path", class).Attr("d", d) }
	return ui.Div("plot", labels, ui.SVG("svg", "",
		path("grid", grid.String()),
		path("area", stroke+"V"+whole+"H0").When(len(dots) == 0),
		path("dots", marks.String()).When(len(dots) > 0),
		path("", stroke),
		path("latest", "M"+places[len(places)-1]+"h0"),
	).Attr("viewBox", "0 0 "+whole+" "+whole).Attr("preserveAspectRatio", "none"))
}
