package frame

import (
	"slices"

	"github.com/tabiya/tabiya/wasm/internal/language"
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
		languageChoice(c),
		notationChoice(c),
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

// languageChoice names each language in itself, for someone who cannot read the one that is shown.
func languageChoice(c *view.Context) *ui.Node {
	const id = "settings.language"
	s := &c.Env.Settings
	list := ui.El("select", "field").On(id, func(e ui.Event) { s.Adjust(func() { s.Language = e.Value }) })
	option := func(tag, name string) *ui.Node {
		return ui.Text("option", "", name).Attr("value", tag).AttrIf(tag == s.Language, "selected", "")
	}
	list.Add(option("", c.Say("settings.language-auto", "language", language.Match(c.Env.Options.Languages).Name)))
	for _, l := range language.All {
		list.Add(option(l.Tag, l.Name).Attr("lang", l.Tag))
	}
	return ui.El("label", "labelled", ui.Text("span", "", c.Say(id)), list)
}

// notationChoice shows each way of writing moves by an example. English has no letters of its own to offer.
func notationChoice(c *view.Context) *ui.Node {
	s, shown := &c.Env.Settings, language.Match(c.Language)
	notations := language.Notations
	if shown == language.English {
		notations = []string{language.LocalLetters, language.Figurines}
	}
	labels := make([]string, len(notations))
	for i, notation := range notations {
		labels[i] = c.Say("settings.notation-value", "value", notation, "example", c.With(shown.Letters(notation)).Spell("Nf3"))
	}
	choose := func(i int) { s.Adjust(func() { s.Notation = notations[i] }) }
	return c.Choice("settings.notation", labels, max(slices.Index(notations, s.Notation), 0), choose)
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
