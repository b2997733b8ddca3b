package study

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/session"
)

// Collect implements session.Collection.
func (b *bookmark) Collect() session.Collected {
	st := b.study
	all := st.env.Session().Collect(st.Index(), max(len(st.Chapters), 1), func(index int) *chess.Game {
		game, _ := pgn.Parse(st.Chapters[index].record.Body) // a damaged chapter is left out
		return game
	})
	all.Name = st.Name
	return all
}
