package play

import (
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/live"
	"github.com/tabiya/tabiya/wasm/internal/live/protocol"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/newgame"
	"github.com/tabiya/tabiya/wasm/internal/reviewing"
)

// table is the live game's, or nil.
func (p *Play) table() *live.Table { return live.Of(p.session) }

// liveCommands has the answers to the friend's offers among them, since a phone shows little else.
func (p *Play) liveCommands(t *live.Table) []activity.Command {
	env, now := p.env, p.env.Time.Now()
	ask := func(id, icon string, kind protocol.Kind) activity.Command {
		return activity.Command{ID: id, Icon: icon, Do: func() { t.Ask(env, kind) }, Disabled: !t.Can(kind, now)}
	}
	main := func(command activity.Command) activity.Command {
		command.Main = !command.Disabled
		return command
	}
	invitation := activity.Command{ID: "live.show-link", Icon: "share", Do: func() { t.HandOut(env) }, Aside: true, Menu: true}
	review := activity.Command{ID: "review.start", Icon: "review", Do: func() { reviewing.Start(env) }, Disabled: t.Game.Aborted}
	giveUp := ask("live.abort", "cross", protocol.Aborts)
	if giveUp.Disabled {
		giveUp = activity.Command{ID: "play.resign", Icon: "flag", Do: p.askToResign}
	}
	takeBack, draw := ask("play.take-back", "undo", protocol.AsksTakeBack), ask("play.offer-draw", "draw", protocol.OffersDraw)
	if _, possible := p.claim(); possible {
		draw = p.drawCommand()
	}

	var own []activity.Command
	switch {
	case !t.Playing() && t.Game.Over():
		own = append(own, review)
	case !t.Playing():
	case t.Asked() == protocol.OffersRematch:
		own = append(own, main(ask("live.accept-rematch", "retry", protocol.OffersRematch)), review)
	case t.Game.Over():
		own = append(own, ask("play.rematch", "retry", protocol.OffersRematch), main(review))
	case !p.elsewhere().Empty():
		own = append(own, p.takeOverCommand())
	case t.Lost():
		own = append(own, main(activity.Command{ID: "live.by-links", Icon: "share", Do: func() { t.GoOnByLinks(env) }}), draw, giveUp)
	case t.Role() == protocol.Host && !t.Seated():
		invitation.Aside, invitation.Menu = false, false
		return []activity.Command{newgame.Command(env), main(invitation), giveUp}
	case t.Can(protocol.ClaimsAbsence, now):
		own = append(own, main(ask("live.claim-win", "check", protocol.ClaimsAbsence)), draw, giveUp)
	case t.Asked() == protocol.AsksTakeBack:
		own = append(own, main(ask("live.allow", "undo", protocol.GrantsTakeBack)), ask("live.refuse", "cross", protocol.DeclinesTakeBack), giveUp)
	case t.Asked() == protocol.OffersDraw:
		own = append(own, ask("live.decline", "cross", protocol.DeclinesDraw), main(ask("play.accept-draw", "draw", protocol.OffersDraw)), giveUp)
	default:
		own = append(own, takeBack, draw, giveUp)
	}
	return append([]activity.Command{newgame.Command(env), invitation}, own...)
}

// followTable drops the premoves that a take-back or the game's end has made pointless.
func (p *Play) followTable(t *live.Table) {
	if p.session.End().Ply() < p.plies || t.Game.Over() {
		p.hand.Reset()
	}
	p.plies = p.session.End().Ply()
}

// over reports whether the game has ended. A live one that was aborted has no result to show for it.
func (p *Play) over() bool {
	t := p.table()
	return p.match.Over() || t != nil && t.Game.Aborted
}

// liveHitch says why nobody can move in a live game that has no result, if nobody can.
func (p *Play) liveHitch() error {
	switch t := p.table(); {
	case t == nil:
	case t.Game.Aborted:
		return match.ErrOver
	case t.Playing() && !t.Ready():
		return live.ErrNotBegun
	}
	return nil
}

// liveStatus is empty wherever that of any other game will do.
func (p *Play) liveStatus() msg.Message {
	t := p.table()
	if t == nil || !t.Game.Over() && (!p.session.AtEnd() || !p.elsewhere().Empty()) {
		return msg.Message{}
	}
	return t.Status(p.env)
}
