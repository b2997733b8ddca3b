package seat

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/engine"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// pliesBetweenOffers keeps the computer from pestering.
const pliesBetweenOffers = 20

// draws is what the computer remembers about draws.
type draws struct {
	// judged is the last position in which the engine said whether it would accept one.
	judged    *chess.Node
	accepts   bool
	nextOffer int // the first ply at which it may offer one
}

func (d *draws) heard(node *chess.Node, manner engine.Manner) {
	if manner.Given {
		d.judged, d.accepts = node, manner.AcceptsDraw
	}
}

// cover reports whether the engine's word is on node, or on the move of its own that led there.
func (d *draws) cover(node *chess.Node) bool {
	return d.judged != nil && (d.judged == node || d.judged == node.Parent())
}

// offerDraw follows the move that has just been made.
func (c *computer) offerDraw(manner engine.Manner) {
	if ply := c.Env.Session().End().Ply(); manner.OffersDraw && ply >= c.draws.nextOffer && !c.Match.Over() && c.Match.Offer() == nil {
		c.draws.nextOffer = ply + pliesBetweenOffers
		c.send(match.OffersDraw, chess.NoMove)
	}
}

// offered is the other side's offer, or nil.
func (c *computer) offered() *match.Offer {
	if offer := c.Match.Offer(); offer != nil && offer.By != c.Side {
		return offer
	}
	return nil
}

// answerOffer answers if the engine has already given its mind.
func (c *computer) answerOffer() {
	if offer := c.offered(); offer != nil && c.draws.cover(offer.Node) {
		c.answer(c.draws.accepts, false)
	}
}

// settleOffer has the position searched if it has not.
func (c *computer) settleOffer(tasks *task.Set) {
	if offer := c.offered(); offer != nil {
		tasks.Keep(offer, func() func() { return c.weigh(offer) })
	}
}

// Left to judge by a search, the computer takes a draw when its winning chance is below gladOfDraw, or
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
		c.answer(chance < gladOfDraw || chance < contentWithDraw && playedOut, chance >= contentWithDraw)
	})
}

func (c *computer) answer(accepts, better bool) {
	if accepts {
		c.send(match.AcceptsDraw, chess.NoMove)
		return
	}
	c.send(match.DeclinesDraw, chess.NoMove)
	c.Env.Voice.Inform(msg.New("play.draw-declined", "name", c.Match.Speaker(), "better", better))
}
