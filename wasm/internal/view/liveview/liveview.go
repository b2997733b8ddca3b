// Package liveview draws what a live game adds to play: its dialogs, the score, and who is there.
package liveview

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/live"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// Presence says whether the player of side is there. It is nil for the person, and while this board cannot tell.
func Presence(c *view.Context, side chess.Color) *ui.Node {
	t, now := live.Of(c.Env.Session()), c.Env.Time.Now()
	if t == nil || t.Playing() && side == t.Side() || !t.Connected(now) {
		return nil
	}
	here := t.Present(side, now)
	return ui.Text("span", "presence", c.Say("live.presence", "here", here)).ClassIf(here, "here")
}

// Detail goes under the status: what waits for an answer, and the running score. It may be empty.
func Detail(c *view.Context) string {
	t := live.Of(c.Env.Session())
	if t == nil {
		return ""
	}
	return c.Word(msg.Join(t.Pending(), t.Score()))
}
