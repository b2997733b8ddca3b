package frame

import (
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// menu is the dialog that leads everywhere else.
type menu struct{}

func menuButton(c *view.Context) *ui.Node {
	return c.IconButton("menu", "menu.title", func() { c.Env.Dialogs.Show(menu{}) }).Attr("aria-haspopup", "dialog")
}

// places is where a person can go from here.
func (f *Frame) places() (places []activity.Command) {
	env := &f.shell.Env
	if !env.Kind().Fixed {
		for _, each := range f.program.Activities {
			if place := each.Kind.Place; place.ID != "" {
				place.Do = func() { env.Switch(each.Kind.Mode) }
				places = append(places, place)
			}
		}
		if env.Friends != nil {
			if friend, offered := env.Friends.Command(); offered {
				places = append(places, friend)
			}
		}
		places = append(places, f.shell.Equipment.Places...)
	}
	return append(places, f.shareCommand(), activity.Command{ID: "settings.title", Icon: "settings", Do: func() { env.Dialogs.Show(preferences{}) }})
}

// masthead keeps the menu's places one click away, where the page has room.
func (f *Frame) masthead(c *view.Context) *ui.Node {
	if !c.Env.Options.Standalone {
		return nil
	}
	bar := ui.Div("masthead", ui.Text("span", "brand", "Tabiya"))
	for _, place := range f.places() {
		bar.Add(c.CommandIcon(place).When(!f.linked(place)))
	}
	return bar
}

func (f *Frame) menu(c *view.Context) *ui.Node {
	env := c.Env
	var rows []activity.Command
	if !env.Kind().Fixed {
		rows = append(rows, f.shell.Equipment.Menu...)
	}
	_, games := env.Opener.Place()
	if (games > 1 || f.shell.Opener.File != nil) && (c.Scene.Browsable || c.Scene.Arranger != nil) {
		rows = append(rows, activity.Command{ID: "open.list", Icon: "history", Do: f.shell.Opener.ShowList})
	}
	for _, command := range c.Commands {
		if command.Menu {
			rows = append(rows, command)
		}
	}
	sound := env.Settings.Sound
	rows = append(append(rows, f.places()...),
		activity.Command{
			ID: view.Pick(sound, "menu.mute", "menu.unmute"), Icon: view.Pick(sound, "mute", "sound"),
			Do: func() { env.Settings.Adjust(func() { env.Settings.Sound = !sound }) },
		},
		activity.Command{ID: "keys.title", Icon: "keyboard", Do: func() { env.Dialogs.Show(keyList{}) }},
	)
	list := ui.Div("menu")
	for _, row := range rows {
		list.Add(c.CommandButton("row", row))
	}
	return list
}
