//go:build js && wasm

package element

import (
	"syscall/js"

	"github.com/tabiya/tabiya/wasm/internal/browser"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/shell"
	"github.com/tabiya/tabiya/wasm/internal/voice"
)

// watchReleases tells the player what web/src/offline.js has to say: that the
// game has been stored for offline play, or that a later release has.
func watchReleases(s *shell.Shell) (release func()) {
	window := js.Global().Get("window")
	return browser.Listen(window, "tabiya-release", func(event js.Value) {
		notice := voice.Notice{Topic: "release", Text: msg.New("release.stored")}
		if event.Get("detail").String() == "updated" {
			notice.Text, notice.Remedy, notice.Lasting = msg.New("release.updated"), msg.New("release.reload"), true
			notice.Mend = func() { window.Get("location").Call("reload") }
		}
		s.Do(func() { s.Env.Voice.Post(notice) })
	})
}
