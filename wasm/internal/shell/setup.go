package shell

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/voice"
)

// keepSetup comes when a position that has been set up is about to leave the
// board, for next in that mode. It has no move, but is someone's work.
func (st *stage) keepSetup(next *session.Session, mode activity.Mode) {
	scene := st.Scene()
	if scene.Arranger == nil || st.kind.Fixed || st.saves.Archive == nil {
		return
	}
	position, err := scene.Position()
	if err != nil {
		st.keepUnfinished(scene.Arranger.Setup())
	}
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

// keepUnfinished holds on to a setup that is not legal, and so cannot join the library.
func (st *stage) keepUnfinished(setup chess.Setup) {
	if setup.Board != (chess.Setup{}).Board {
		st.unfinished = &setup
	}
}

const unfinishedTopic voice.Topic = "unfinished"

// offerUnfinished comes when an activity has started. One that arranges can take that setup up again.
func (st *stage) offerUnfinished() {
	st.env.Voice.Withdraw(unfinishedTopic)
	if !st.kind.Arranges || st.kind.Fixed || st.unfinished == nil {
		return
	}
	setup, forget := *st.unfinished, func() { st.unfinished = nil }
	mend := func() {
		forget()
		st.keepSetup(st.session, st.program.player().Mode) // the one that it replaces
		st.Scene().Arranger.Load(setup)
	}
	st.env.Voice.Post(voice.Notice{Topic: unfinishedTopic, Text: msg.New("editor.unfinished"), Remedy: msg.New("editor.bring-back"), Mend: mend, Dismissed: forget})
}

func (st *stage) saveUnfinished(d *store.Document) {
	if st.unfinished != nil {
		d.Set("unfinished", st.unfinished.FEN())
		d.SetBool("unfinished-chess960", st.unfinished.Chess960)
	}
}

func (st *stage) restoreUnfinished(d *store.Document) {
	if setup, err := chess.ParseSetup(d.Get("unfinished")); err == nil {
		setup.Chess960 = d.Bool("unfinished-chess960")
		st.unfinished = &setup
	}
}
