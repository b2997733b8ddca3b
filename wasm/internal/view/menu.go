//go:build js && wasm

package view

import "github.com/tabiya/tabiya/wasm/internal/app"

// destination is somewhere to go from the menu.
type destination struct {
	symbol, label string
	action        func()
}

func (r *Root) destinations() []destination {
	a := r.app
	all := []destination{
		{"analyse", "Analysis board", a.Analyse},
		{"edit", "Board editor", a.Edit},
		{"open", "Open a game or position", r.showing(app.OpenDialog)},
		{"history", "Past games", r.showing(app.PastGamesDialog)},
		{"share", "Share and export", r.showing(app.ShareDialog)},
		{"settings", "Settings", r.showing(app.SettingsDialog)},
	}
	if a.Fixed() {
		return all[len(all)-2:]
	}
	return all
}

// masthead keeps the menu's places one click away, where the page has room.
func (r *Root) masthead() *node {
	if !r.app.Options.Standalone {
		return nil
	}
	bar := div("masthead", text("span", "brand", "Tabiya"))
	for _, to := range r.destinations() {
		bar.add(r.iconButton(to.symbol, to.label, to.action))
	}
	return bar
}

func (r *Root) menu() *node {
	a := r.app
	menu := div("menu",
		r.button("row", "plus", "New game", r.offerNewGame).when(!a.Fixed()),
		r.button("row", "history", "Games in this file", r.showing(app.FileDialog)).when(a.Import.File != nil && a.Drill == nil),
	)
	for _, to := range r.destinations() {
		menu.add(r.button("row", to.symbol, to.label, to.action))
	}
	sound := a.Settings.Sound
	return menu.add(
		r.button("row", pick(sound, "mute", "sound"), pick(sound, "Mute", "Unmute"), func() {
			a.Adjust(func(s *app.Settings) { s.Sound = !sound })
		}),
		r.button("row", "keyboard", "Keyboard shortcuts", r.showing(app.KeysDialog)),
	)
}
