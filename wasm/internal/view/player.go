package view

import (
	"cmp"
	"strconv"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/board"
	"github.com/tabiya/tabiya/wasm/internal/clock"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/speech"
	"github.com/tabiya/tabiya/wasm/internal/ui"
)

// Player shows one side's name, material and clock.
func (c *Context) Player(side chess.Color) *ui.Node { return c.PlayerWith(side, nil, nil) }

// PlayerWith is Player with a portrait before the name and a badge after it. Either may be nil.
func (c *Context) PlayerWith(side chess.Color, portrait, badge *ui.Node) *ui.Node {
	player := c.Scene.Players[side]
	name := cmp.Or(c.Word(player.Name), c.Word(speech.Side(side)))
	thinking := ui.El("span", "thinking", ui.El("i", ""), ui.El("i", ""), ui.El("i", "")).Role("img").Named(c.Say("player.thinking"))
	return ui.Div("player",
		c.SideDot(side), portrait,
		ui.Div("who", ui.Div("name", ui.Text("span", "", name).Attr("title", name), badge, thinking.When(player.Thinking)), c.material(side)),
		c.clock(side, player.Clock),
	).Attr("part", "player").ClassIf(player.ToMove, "to-move")
}

// SideDot stands for a colour.
func (c *Context) SideDot(side chess.Color) *ui.Node {
	return ui.El("span", "side "+side.String()).Role("img").Named(c.Word(speech.Side(side)))
}

func (c *Context) material(side chess.Color) *ui.Node {
	position := c.Scene.Node.Position()
	won, lead := board.Surplus(&position, side)
	if len(won) == 0 {
		return nil
	}
	row := ui.Div("material").Role("img")
	var names msg.Series
	for _, role := range won {
		row.Add(Piece(chess.NewPiece(side.Other(), role)))
		names = append(names, speech.Role(role))
	}
	return row.Add(ui.Text("span", "", "+"+strconv.Itoa(lead)).When(lead > 0)).Named(c.Say("player.captured", "pieces", names))
}

func (c *Context) clock(side chess.Color, face clock.Face) *ui.Node {
	if !face.Timed {
		return nil
	}
	return ui.Text("div", "clock", clock.Format(face.Left)).Role("timer").Named(c.Say("player.clock", "side", side)).Attr("part", "clock").
		ClassIf(face.Running, "running").ClassIf(face.Low, "low").ClassIf(face.Recorded, "recorded")
}
