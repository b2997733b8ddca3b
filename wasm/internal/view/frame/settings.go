package frame

import (
	"slices"

	"github.com/tabiya/tabiya/wasm/internal/settings"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// preferences is the dialog of settings.
type preferences struct{}

func settingsForm(c *view.Context) *ui.Node {
	s := &c.Env.Settings
	oneOf := func(id, valueID string, values []string, setting *string) *ui.Node {
		labels := make([]string, len(values))
		for i, value := range values {
			labels[i] = c.Say(valueID, "value", value)
		}
		return c.Choice(id, labels, slices.Index(values, *setting), func(i int) { s.Adjust(func() { *setting = values[i] }) })
	}
	toggle := func(id string, setting *bool) *ui.Node {
		return c.Checkbox(id, *setting, true, func(on bool) { s.Adjust(func() { *setting = on }) })
	}
	return ui.Div("form",
		ui.Div("", c.Alert(s.Problem()), c.Button("link", "", "storage.reset", s.Reset)).When(!s.Problem().Empty()),
		oneOf("settings.theme", "settings.theme-value", settings.Themes, &s.Theme),
		oneOf("settings.board", "settings.board-value", settings.Boards, &s.Board).Also("swatches"),
		pieceChoice(c),
		ui.Div("",
			toggle("settings.sound", &s.Sound),
			toggle("settings.coordinates", &s.Coordinates),
			toggle("settings.move-hints", &s.MoveHints),
			toggle("settings.auto-queen", &s.AutoQueen),
			toggle("settings.claim-by-hand", &s.ClaimByHand),
			toggle("settings.move-at-once", &s.MoveAtOnce),
			toggle("settings.play-to-mate", &s.PlayToMate),
			toggle("settings.coach", &s.Coach).When(c.Env.Engine != nil),
		),
	)
}

// pieceChoice offers our sets, and the host page's own if it has one.
func pieceChoice(c *view.Context) *ui.Node {
	s, sets := &c.Env.Settings, settings.PieceSets
	var labels []string
	var samples []*ui.Node
	for _, name := range sets {
		labels = append(labels, c.Say("settings.pieces-value", "value", name))
		samples = append(samples, ui.Sprite("piece white", "sample-"+name))
	}
	hosts := c.Env.Options.Pieces
	if hosts != "" && !slices.Contains(sets, hosts) {
		labels = append(labels, c.Say("settings.pieces-value", "value", "hosts"))
		sets = append(slices.Clip(sets), hosts)
	}
	choose := func(i int) { s.Adjust(func() { s.Pieces = view.Pick(sets[i] == hosts, "", sets[i]) }) }
	return c.Choice("settings.pieces", labels, slices.Index(sets, c.Env.Pieces()), choose, samples...).Also("samples")
}
