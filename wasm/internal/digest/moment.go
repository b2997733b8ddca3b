package digest

import (
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/archive"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/reviewing"
	"github.com/tabiya/tabiya/wasm/internal/session"
)

// A Moment is an error, with the game that it was made in.
type Moment struct {
	*Digest
	*Error
}

// Key is that of the game's record.
func (m Moment) Key() library.Key { return library.Key{Kind: library.Game, ID: m.Game} }

// Origin names the game.
func (m Moment) Origin() msg.Message {
	named := !session.Unknown(m.Opponent) && m.Opponent != session.Anonymous
	return msg.New("progress.game", "named", named, "opponent", m.Opponent, "date", session.Date(m.Date))
}

// Show opens the game at that move, with the review's verdict on it.
func (m Moment) Show(env *activity.Env) {
	archive.Of(env).Open(m.Key(), func() {
		env.Switch(activity.Analysis)
		s := env.Session()
		if job := reviewing.Of(s); job != nil && m.Ply <= s.Game().End().Ply() {
			job.Tour.Show(env, s.At(m.Ply))
		}
	})
}
