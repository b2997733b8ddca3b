package practiceview

import (
	"strings"

	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/activity/drill/practice"
	"github.com/tabiya/tabiya/wasm/internal/activity/ending"
	"github.com/tabiya/tabiya/wasm/internal/cards"
	"github.com/tabiya/tabiya/wasm/internal/endings"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/puzzles"
	"github.com/tabiya/tabiya/wasm/internal/puzzleset"
	"github.com/tabiya/tabiya/wasm/internal/solving"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// tile is a button with a name and a line about it, and no action yet. Its icon may be empty.
func tile(icon, name, detail string) *ui.Node {
	words := ui.El("span", "words", ui.Text("span", "", name), ui.Text("span", "quiet", detail))
	return view.PlainButton("row", ui.Icon(icon).When(icon != ""), words)
}

func waysDialog(c *view.Context, _ practice.Ways) (string, *ui.Node) {
	return c.Say("practice.ways"), ways(c, "")
}

// ways lists all the ways to train, each with how it stands.
func ways(c *view.Context, current solving.Way) *ui.Node {
	env, history := c.Env, solving.Of(c.Env)
	today, due := env.Time.Today(), cards.Of(env).Due()
	button := func(way solving.Way, icon, id string, detail msg.Message, action func()) *ui.Node {
		return tile(icon, c.Say(id), c.Word(detail)).OnClick(id, action).AttrIf(way == current, "aria-current", "true")
	}
	lead := func(mode activity.Mode, wish *store.Document) func() { return func() { env.Lead(mode, wish) } }
	show := func(dialog activity.Dialog) func() { return func() { env.Dialogs.Show(dialog) } }
	daily := msg.New("practice.daily-detail", "done", history.Round(solving.Daily, today) != nil, "streak", history.Streak(today))
	endingsDone := msg.New("endings.count", "done", len(history.Round(solving.Ending, "")), "count", len(endings.All))
	return ui.Div("tiles",
		button("cards", "cards", "practice.cards", msg.New("practice.cards-detail", "due", due), lead(cards.Mode, &store.Document{})).Also("whole").ClassIf(due > 0, "due"),
		button(solving.Rated, "puzzle", "practice.rated", ratingOf(env), lead(activity.Puzzles, practice.RatedWish())),
		button(solving.Daily, "calendar", "practice.daily", daily, func() { env.Lead(activity.Puzzles, practice.DailyWish(env.Time.Today())) }),
		button(solving.ByTheme, "target", "practice.themes", msg.New("practice.themes-detail"), show(practice.Themes{})),
		button(solving.Rush, "timer", "practice.rush", msg.New("practice.rush-best", "best", history.BestRush()), lead(practice.RushKind.Mode, &store.Document{})),
		button(solving.Ending, "crown", "endings.title", endingsDone, show(practice.Endings{})),
		button(solving.OwnSet, "open", "practice.sets", msg.New("practice.sets-detail", "count", len(puzzleset.Of(env).Sets)), func() { practice.ShowSets(env) }),
	).Role("group").Named(c.Say("practice.ways"))
}

func themesDialog(c *view.Context, _ practice.Themes) (string, *ui.Node) {
	list := ui.Div("tiles")
	for i, theme := range puzzles.Themes {
		score := solving.Of(c.Env).ThemeScore(theme)
		list.Add(tile("", c.Word(practice.ThemeName(theme)), c.Say("practice.theme-score", "solved", score.Solved, "tried", score.Tried)).
			OnClick("practise-theme", func() { c.Env.Lead(activity.Puzzles, practice.ThemeWish(theme)) }).Item(i))
	}
	return c.Say("practice.themes"), list
}

func endingsDialog(c *view.Context, _ practice.Endings) (string, *ui.Node) {
	list := ui.Div("tiles")
	for i, e := range endings.All {
		if i == 0 || e.Group != endings.All[i-1].Group {
			list.Add(ui.Text("h3", "whole quiet", c.Say("endings.group", "group", string(e.Group))))
		}
		done := solving.Of(c.Env).Done(e.ID)
		list.Add(tile("", c.Word(e.Name()), c.Say("endings.task", "goal", string(e.Goal), "done", done)).Add(ui.Icon("check").Also("right").When(done)).
			OnClick("play-ending", func() { ending.Start(c.Env, e.ID) }).Item(i))
	}
	return c.Say("endings.title"), list
}

func setsDialog(c *view.Context, s *practice.Sets) (string, *ui.Node) {
	sets, list := puzzleset.Of(c.Env).Sets, ui.El("ul", "games")
	for i, set := range sets {
		place := c.Say("practice.set-place", "passed", practice.Passed(c.Env, set.ID), "count", set.Count)
		list.Add(ui.El("li", "",
			tile("", set.Name, place).OnClick("open-set", func() { s.Open(set.ID) }).Item(i),
			view.IconOnly("trash", c.Say("practice.remove", "name", set.Name)).OnClick("remove-set", func() { s.Remove(set) }).Item(i),
		))
	}
	chooser := view.FileInput("practice.choose-file", func(e ui.Event) {
		// A file input's value is the file's name, after a made-up folder.
		s.Add(practice.File{Name: e.Value[strings.LastIndexByte(e.Value, '\\')+1:], Start: e.FileStart, Whole: e.File})
	})
	return c.Say("practice.sets"), ui.Div("form",
		list.When(len(sets) > 0),
		ui.Text("p", "", c.Say("practice.sets-about")),
		ui.El("label", "secondary", chooser, ui.Icon("open"), ui.Text("span", "", c.Say(view.Pick(s.Reading, "practice.reading", "practice.choose-file")))),
	)
}
