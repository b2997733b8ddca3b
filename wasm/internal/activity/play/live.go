package play

import (
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/live"
	"github.com/tabiya/tabiya/wasm/internal/live/protocol"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/newgame"
)

// table is the live game's, or nil.
func (p *Play) table() *live.Table { return live.Of(p.session) }

// A liveRow is a live game's buttons, as they are put together.
type liveRow struct {
	env      *activity.Env
	table    *live.Table
	commands []activity.Command
}

func (r *liveRow) add(id, icon string, do func()) *activity.Command {
	r.commands = append(r.commands, activity.Command{ID: id, Icon: icon, Do: do})
	return &r.commands[len(r.commands)-1]
}

func (r *liveRow) can(kind protocol.Kind) bool { return r.table.Can(kind, r.env.Time.Now()) }

// ask adds the button for an act.
func (r *liveRow) ask(id, icon string, kind protocol.Kind) *activity.Command {
	command := r.add(id, icon, func() { r.table.Ask(r.env, kind) })
	command.Disabled = !r.can(kind)
	return command
}

// liveCommands has the answers to the friend's offers among them, since a phone shows little else.
func (p *Play) liveCommands(t *live.Table) []activity.Command {
	env := p.env
	r := &liveRow{env, t, []activity.Command{newgame.Command(env)}}
	invitation := r.add("live.show-link", "share", func() { t.HandOut(env) })
	awaited := t.Role() == protocol.Host && !t.Seated() && !t.Game.Over() && !t.Lost()
	invitation.Main, invitation.Aside, invitation.Menu = awaited, !awaited, !awaited
	switch {
	case t.Game.Over():
		r.addAfterGame()
	case !t.Playing():
	case !p.elsewhere().Empty():
		return append(r.commands, p.takeOverCommand())
	case awaited:
		r.ask("live.abort", "cross", protocol.Aborts)
	default:
		p.addDuringGame(r)
	}
	return r.commands
}

func (r *liveRow) addAfterGame() {
	t := r.table
	offered := t.Asked() == protocol.OffersRematch
	if !t.Game.Aborted {
		review := reviewCommand(r.env)
		review.Main = !offered
		r.commands = append(r.commands, review)
	}
	if offered {
		accept := r.ask("live.accept-rematch", "retry", protocol.OffersRematch)
		accept.Main, accept.Sequel = true, true
	} else if t.Playing() {
		r.ask("play.rematch", "retry", protocol.OffersRematch).Sequel = true
	}
}

// addDuringGame adds three buttons, of which the first two change with what the friend does.
func (p *Play) addDuringGame(r *liveRow) {
	t := r.table
	asked := t.Asked()
	switch {
	case t.Lost():
		r.add("live.by-links", "share", func() { t.GoOnByLinks(p.env) }).Main = true
	case r.can(protocol.ClaimsAbsence):
		r.ask("live.claim-win", "check", protocol.ClaimsAbsence).Main = true
	case asked == protocol.AsksTakeBack:
		r.ask("live.allow", "undo", protocol.GrantsTakeBack).Main = true
	case asked == protocol.OffersDraw:
		r.ask("live.decline", "cross", protocol.DeclinesDraw)
	default:
		r.ask("play.take-back", "undo", protocol.AsksTakeBack)
	}
	_, claimable := p.claim()
	switch {
	case asked == protocol.AsksTakeBack:
		r.ask("live.refuse", "cross", protocol.DeclinesTakeBack)
	case asked == protocol.OffersDraw:
		r.ask("play.accept-draw", "draw", protocol.OffersDraw).Main = true
	case claimable:
		r.add("play.claim-draw", "draw", p.claimDraw)
	default:
		r.ask("play.offer-draw", "draw", protocol.OffersDraw)
	}
	if r.can(protocol.Aborts) {
		r.ask("live.abort", "cross", protocol.Aborts)
	} else {
		r.add("play.resign", "flag", p.askToResign)
	}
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
