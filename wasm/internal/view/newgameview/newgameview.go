// Package newgameview draws the new-game panel.
package newgameview

import (
	"slices"
	"strconv"

	"github.com/tabiya/tabiya/wasm/internal/cause"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/newgame"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// Dialog draws it.
var Dialog = view.DialogFor(draw)

func draw(c *view.Context, f *newgame.Form) (string, *ui.Node) {
	var badStart msg.Message
	badClock := ClockProblem(f)
	friend, friendly := c.Env.Friends.Command()
	_, unready := f.Outset()
	if unready != nil && f.FEN != "" {
		badStart = msg.Sentence(cause.Of(unready))
	}
	begin := func() {
		terms, err := f.Terms()
		if from, unready := f.Outset(); err == nil && unready == nil {
			newgame.Choose(c.Env, terms, from)
		}
	}
	choice := func(id string, labels []string, chosen *int) *ui.Node {
		return c.Choice(id, labels, *chosen, func(i int) { *chosen = i })
	}
	who := ui.Div("form",
		choice("new-game.opponent", c.Labels("new-game.computer", "new-game.two-players", "new-game.watch"), &f.Opponent),
		suggestion(c, f).When(f.Opponent == newgame.AgainstComputer),
		cards(c, f).When(f.Opponent == newgame.AgainstComputer),
		levelSlider(c, f).When(f.Opponent != newgame.TwoPlayers),
		c.Checkbox("new-game.turn-board", f.TurnBoard, true, func(on bool) { f.TurnBoard = on }).When(f.Opponent == newgame.TwoPlayers),
	)
	how := ui.Div("form",
		Colour(c, f).When(f.Opponent == newgame.AgainstComputer),
		start(c, f).When(f.From == nil),
		Clock(c, f),
	)
	return c.Say("new-game.title"), ui.Div("form",
		ui.Div("columns", who, how),
		// Problems go with the button, which would hide them on a short screen.
		ui.Div("buttons stacked", c.Alert(badStart), c.Alert(badClock), ui.Div("buttons",
			c.CommandButton("secondary", friend).When(friendly && f.From == nil),
			c.Button("primary", "", "new-game.start", begin).Enabled(badClock.Empty() && unready == nil).First(),
		)),
	)
}

// Colour is the choice of the person's side.
func Colour(c *view.Context, f *newgame.Form) *ui.Node {
	return c.Choice("new-game.colour", append(c.Sides(), c.Say("new-game.random")), f.Color, func(i int) { f.Color = i })
}

// ClockProblem says what is wrong with a time control that was typed in, if anything.
func ClockProblem(f *newgame.Form) msg.Message {
	if _, err := f.Terms(); err != nil {
		return msg.New("new-game.bad-clock", "cause", cause.Of(err))
	}
	return msg.Message{}
}

// Clock is the choice of a time control.
func Clock(c *view.Context, f *newgame.Form) *ui.Node {
	labels := slices.Concat(c.Labels("new-game.no-clock"), newgame.Clocks[1:], c.Labels("new-game.custom"))
	return ui.Div("form",
		c.Choice("new-game.clock", labels, f.Clock, func(i int) { f.Clock = i }).Also("clocks"),
		ui.Div("buttons", numberField(c, "new-game.minutes", &f.Minutes), numberField(c, "new-game.increment", &f.Increment)).When(f.Clock == newgame.CustomClock),
	)
}

func numberField(c *view.Context, id string, value *string) *ui.Node {
	field := c.Field("input", id, *value, func(text string) { *value = text })
	return ui.El("label", "labelled", ui.Text("span", "", c.Say(id)), field.Attr("inputmode", "decimal"))
}

// levelSlider counts in hundreds, since vecty's first render clamps a range to 100.
func levelSlider(c *view.Context, f *newgame.Form) *ui.Node {
	value := msg.New("new-game.level-value", "level", f.Level, "band", band(f.Level))
	slider := ui.El("input", "").Attr("type", "range").Named(c.Say("new-game.level")).Attr("aria-valuetext", c.Word(value)).
		Number("min", int(match.MinLevel/100)).Number("max", int(match.FullStrength/100)).Value(strconv.Itoa(int(f.Level/100))).
		On("new-game.level", func(e ui.Event) {
			if hundreds, err := strconv.Atoi(e.Value); err == nil {
				f.SetLevel(match.Level(100 * hundreds))
			}
		})
	return ui.El("label", "labelled", ui.Text("span", "", c.Say("new-game.level-label", "value", value)), slider)
}

func band(level match.Level) string {
	names := [...]string{"novice", "beginner", "casual", "club", "expert", "master", "full"}
	tops := [...]match.Level{500, 900, 1400, 1900, 2200, match.MaxLevel}
	index, _ := slices.BinarySearch(tops[:], level)
	return names[index]
}
