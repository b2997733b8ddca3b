package seat

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/engine"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/review"
)

// The computer takes a draw when its winning chance is below gladOfDraw, or
// below contentWithDraw once the game has been played out.
const (
	gladOfDraw      = 40
	contentWithDraw = 54
	playedOutMoves  = 30
	playedOutPieces = 10
)

// weigh answers the offer of a draw.
func (c *computer) weigh(offer *match.Offer) (cancel func()) {
	return c.Env.Engine.Search(engine.Query{Node: offer.Node, Limit: "nodes 60000"}, func(found engine.Answer) {
		position, chance := offer.Node.Position(), review.WinChance(found.Main().Eval, c.Side)
		playedOut := position.FullMove() > playedOutMoves || position.Occupied().Count() <= playedOutPieces
		if chance < gladOfDraw || chance < contentWithDraw && playedOut {
			c.send(match.AcceptsDraw, chess.NoMove)
			return
		}
		c.send(match.DeclinesDraw, chess.NoMove)
		c.Env.Voice.Inform(msg.New("play.draw-declined", "better", chance >= contentWithDraw))
	})
}
