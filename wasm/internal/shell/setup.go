package shell

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/session"
)

// keepSetup comes when a position that has been set up is about to leave the
// board, for next in that mode. It has no move, but is someone's work.
func (st *stage) keepSetup(next *session.Session, mode activity.Mode) {
	scene := st.Scene()
	if scene.Arranger == nil || st.saves.Archive == nil {
		return
	}
	position, err := scene.Position()
	if err != nil || position == st.session.Cursor.Position() || position == chess.Start() {
		return
	}
	if next.ID == "" && next.Game().Root().Position() == position && !st.program.kind(mode).Plays {
		next.Kept = true
		return
	}
	alone := session.New(chess.NewGame(position))
	alone.Origin = st.env.Options.Origin
	st.saves.Archive.File(alone)
}
