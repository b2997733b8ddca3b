package frame

import (
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
	"github.com/tabiya/tabiya/wasm/internal/view/exportview"
)

// menu is the dialog with all that the navigation and the tools do not offer.
type menu struct{}

func menuButton(c *view.Context) *ui.Node {
	return c.IconButton("menu", "menu.title", func() { c.Env.Dialogs.Show(menu{}) }).Also("menu-button").Attr("aria-haspopup", "dialog")
}

func (f *Frame) menu(c *view.Context) *ui.Node {
	list := ui.Div("menu")
	for _, commands := range [...][]activity.Command{f.beginnings(), f.aboutThisBoard(c), aboutTabiya(c.Env)} {
		group := ui.Div("group")
		for _, command := range commands {
			group.Add(c.CommandButton("row", command))
		}
		list.Add(group.When(len(commands) > 0))
	}
	return list
}

// beginnings is the ways to put something else on the board.
func (f *Frame) beginnings() (commands []activity.Command) {
	env := &f.shell.Env
	if env.Kind().Fixed {
		return nil
	}
	commands = append(commands, f.shell.Equipment.Menu...)
	if friend, offered := env.Friends.Command(); offered {
		commands = append(commands, friend)
	}
	for _, each := range f.program.Activities {
		if place := each.Kind.Place; place.ID != "" && !f.linked(each.Kind) {
			place.Do = func() { env.Switch(each.Kind.Mode) }
			commands = append(commands, place)
		}
	}
	return append(commands, f.shell.Equipment.Places...)
}

func (f *Frame) aboutThisBoard(c *view.Context) (commands []activity.Command) {
	_, games := c.Env.Opener.Place()
	if (games > 1 || f.shell.Opener.File != nil) && (c.Scene.Browsable || c.Scene.Arranger != nil) {
		commands = append(commands, activity.Command{ID: "open.list", Icon: "history", Do: f.shell.Opener.ShowList})
	}
	for _, command := range c.Commands {
		if command.Menu {
			commands = append(commands, command)
		}
	}
	commands = append(commands, f.shareCommand())
	if c.Env.Options.Standalone && !c.Apart() {
		commands = append(commands, exportview.Embed(c.Env))
	}
	return commands
}

func aboutTabiya(env *activity.Env) []activity.Command {
	sound := env.Settings.Sound
	return []activity.Command{
		{ID: "settings.title", Icon: "settings", Do: func() { env.Dialogs.Show(preferences{}) }},
		{
			ID: view.Pick(sound, "menu.mute", "menu.unmute"), Icon: view.Pick(sound, "mute", "sound"),
			Do: func() { env.Settings.Adjust(func() { env.Settings.Sound = !sound }) },
		},
		helpCommand(env),
		{ID: "about.title", Icon: "about", Do: func() { env.Dialogs.Show(about{}) }},
	}
}
