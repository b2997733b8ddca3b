//go:build js && wasm

package view

import (
	"strconv"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/app"
	"github.com/tabiya/tabiya/wasm/internal/board"
	"github.com/tabiya/tabiya/wasm/internal/clock"
	"github.com/tabiya/tabiya/wasm/internal/speech"
)

// playerBar shows one side's name, material and clock; in the editor, its
// spare pieces.
func (r *Root) playerBar(side chess.Color, edge string) *node {
	a := r.app
	if a.Editor != nil {
		return div("player "+edge, r.palette(side))
	}
	name := a.Name(side)
	if name == "" {
		name = speech.Side(side)
	}
	thinking := a.Thinking() && a.Turn() == side
	return div("player "+edge,
		el("span", "side "+side.String()).role("img").named(speech.Side(side)),
		div("who",
			div("name", text("span", "", name).attr("title", name),
				el("span", "thinking", el("i", ""), el("i", ""), el("i", "")).role("img").named("thinking").when(thinking)),
			r.material(side),
		),
		r.clock(side),
	).attr("part", "player").classIf(a.Playing() && a.Turn() == side, "to-move")
}

func (r *Root) material(side chess.Color) *node {
	position := r.app.Node().Position()
	won, lead := board.Surplus(&position, side)
	if len(won) == 0 {
		return nil
	}
	row, words := div("material").role("img"), "Captured:"
	for _, role := range won {
		row.add(piece("piece", chess.NewPiece(side.Other(), role)))
		words += " " + role.String()
	}
	return row.add(text("span", "", "+"+strconv.Itoa(lead)).when(lead > 0)).named(words)
}

func (r *Root) clock(side chess.Color) *node {
	t, timed := r.app.Time(side)
	if !timed {
		return nil
	}
	return text("div", "clock", clock.Format(t.Left)).role("timer").named(speech.Side(side)+"'s clock").attr("part", "clock").
		classIf(t.Running, "running").classIf(t.Low, "low").classIf(r.app.Mode != app.Play, "recorded")
}
