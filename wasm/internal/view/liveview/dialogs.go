package liveview

import (
	"strconv"

	"github.com/tabiya/tabiya/wasm/internal/live"
	"github.com/tabiya/tabiya/wasm/internal/live/protocol"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/newgame"
	"github.com/tabiya/tabiya/wasm/internal/qr"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
	"github.com/tabiya/tabiya/wasm/internal/view/newgameview"
)

// The dialogs that lead to a live game.
var (
	Setup   = view.DialogFor(setup)
	Handout = view.DialogFor(handout)
	Welcome = view.DialogFor(welcome)
)

func setup(c *view.Context, s *live.Setup) (string, *ui.Node) {
	badClock := newgameview.ClockProblem(s.Form)
	return c.Say("live.title"), ui.Div("form",
		newgameview.Colour(c, s.Form),
		newgameview.Clock(c, s.Form),
		c.Choice("live.variant", c.Labels("new-game.standard", "live.chess960"), s.Start, func(i int) { s.Start = newgame.FromStandard + i }),
		nameField(c, &s.Name),
		relays(c, false),
		ui.Div("buttons stacked", c.Alert(badClock), c.Button("primary", "", "live.invite", func() { live.ServiceOf(c.Env).Send(s) }).Enabled(badClock.Empty()).First()),
	)
}

func welcome(c *view.Context, w *live.Welcome) (string, *ui.Node) {
	terms := c.Say("live.terms", "side", w.HostSide.Other(), "chess960", w.Start != protocol.Standard, "timed", w.Clock.Timed(), "clock", w.Clock)
	return c.Say("live.welcome"), ui.Div("form",
		ui.Text("p", "", terms),
		nameField(c, &w.Name),
		relays(c, true),
		ui.Div("buttons", c.Button("primary", "", "live.join", func() { live.ServiceOf(c.Env).Join(w) }).First()),
	)
}

func nameField(c *view.Context, name *string) *ui.Node {
	field := c.Field("input", "live.name", *name, func(text string) { *name = text }).Number("maxlength", protocol.MaxName)
	return ui.El("label", "labelled", ui.Text("span", "", c.Say("live.name")), field)
}

// relays names the hosts before any is contacted.
func relays(c *view.Context, joining bool) *ui.Node {
	hosts := live.ServiceOf(c.Env).Hosts()
	return ui.Text("p", "quiet relays", c.Say("live.relays", "hosts", hosts, "count", len(hosts), "joining", joining))
}

func handout(c *view.Context, h *live.Handout) (string, *ui.Node) {
	t := h.Table
	copyLink := func() {
		c.Page.Copy(h.Address, func(copied bool) {
			h.Copied = msg.New(view.Pick(copied, "share.copied", "share.not-copied"), "what", "link")
		})
	}
	// The notice that says so is behind this dialog.
	trouble := ui.Div("actions",
		c.Alert(msg.New("live.no-answer", "hosts", live.ServiceOf(c.Env).Hosts())),
		c.Button("link", "", "live.by-links", func() { t.GoOnByLinks(c.Env) }).When(t.Playing()),
	)
	note := h.Copied
	if note.Empty() {
		note = msg.New("live.about-link", "seated", t.Seated())
	}
	return c.Say(view.Pick(t.Seated(), "live.handout-watchers", "live.handout")), ui.Div("form handout",
		trouble.When(t.Lost()),
		ui.Div("").Holding(h.Address, func() *ui.Node { return code(c, h.Address) }),
		ui.Text("p", "quiet", c.Word(note)).Role("status"),
		c.Code("live.link", h.Address, 3),
		ui.Div("buttons",
			c.Button("secondary by-touch", "share", "link.send", func() { c.Page.Send(h.Address, copyLink) }),
			c.Button("primary", "copy", "share.copy-link", copyLink).First(),
		),
	)
}

// code draws an address for a camera, unless it is too long for that.
func code(c *view.Context, address string) *ui.Node {
	const margin = 4 // modules of white, which readers need
	square := qr.Encode(address)
	if square == nil {
		return ui.Div("")
	}
	corner, size := strconv.Itoa(-margin)+" ", strconv.Itoa(square.Size+2*margin)+" "
	return ui.SVG("svg", "qr", ui.SVG("path", "").Attr("d", square.Path())).Attr("viewBox", corner+corner+size+size).Role("img").Named(c.Say("live.qr"))
}
