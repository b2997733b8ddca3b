package play

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/voice"
)

// claimUnasked ends a game that could be claimed as a draw, unless the person
// has chosen to do that by hand.
func (p *Play) claimUnasked() {
	if !p.env.Settings.ClaimByHand || p.match.Watching() {
		p.request(match.ClaimsDraw, p.match.Turn())
	}
}

// claim finds a draw that the person may claim now, or by announcing a move.
func (p *Play) claim() (announced chess.Move, possible bool) {
	end := p.session.End()
	switch {
	case !p.env.Settings.ClaimByHand:
		return chess.NoMove, false
	case end.Claim().Over():
		return chess.NoMove, true
	case !p.ourTurn():
		return chess.NoMove, false
	}
	position := end.Position()
	for _, move := range position.Moves() {
		if end.ClaimAfter(move).Over() {
			return move, true
		}
	}
	return chess.NoMove, false
}

func (p *Play) drawCommand() activity.Command {
	if _, possible := p.claim(); possible {
		return activity.Command{ID: "play.claim-draw", Icon: "draw", Do: p.claimDraw}
	}
	if p.offered() {
		return activity.Command{ID: "play.accept-draw", Icon: "draw", Do: p.acceptDraw}
	}
	return activity.Command{ID: "play.offer-draw", Icon: "draw", Do: p.offerDraw}
}

// offered reports whether the person has an offer to answer. To move is to decline it.
func (p *Play) offered() bool {
	side, alone := p.match.Person()
	offer := p.match.Offer()
	return alone && offer != nil && offer.By != side && offer.Node == p.session.End()
}

// relayOffer tells the person of the other side's offer.
func (p *Play) relayOffer() {
	if p.offered() {
		p.env.Voice.Post(voice.Notice{
			Text: msg.New("play.draw-offered", "name", p.match.Speaker()), Remedy: msg.New("play.accept-draw"), Mend: p.acceptDraw,
			Dismissed: func() { p.request(match.DeclinesDraw, p.speaker()) },
		})
	}
}

func (p *Play) acceptDraw() {
	p.env.Voice.Withdraw(voice.Latest)
	p.request(match.AcceptsDraw, p.speaker())
}

func (p *Play) claimDraw() {
	side := p.speaker()
	if announced, _ := p.claim(); announced != chess.NoMove {
		_, err := p.Move(announced)
		p.env.Voice.Fail(err)
	}
	p.request(match.ClaimsDraw, side)
}

func (p *Play) offerDraw() {
	side := p.speaker()
	if _, alone := p.match.Person(); alone {
		p.env.Engine.Retry()
		p.request(match.OffersDraw, side)
		return
	}
	// Two people at one board answer with one button.
	agree := func() {
		p.request(match.OffersDraw, side)
		p.request(match.AcceptsDraw, side.Other())
	}
	p.env.Dialogs.Show(&activity.Question{
		Title: msg.New("play.draw-title"), Detail: msg.New("play.draw-detail"),
		Yes: activity.Command{ID: "play.draw-yes", Do: agree}, No: "play.keep-playing",
	})
}
