package protocol

import (
	"time"

	"github.com/tabiya/tabiya/chess"
)

// A Role is a party's place at the table, whichever colour it has in this round.
type Role uint8

// The roles.
const (
	Host Role = iota
	Guest
	Watcher
)

// A Party is one board's knowledge of a series of games.
type Party struct {
	Invitation
	// Round counts the rematches, and Previous is how the last one's game ended.
	Round          int
	Game, Previous *Game
	// Version differs after any change that is worth saving.
	Version int
	// Distrusts is set for good once the other player has claimed what cannot be so.
	Distrusts bool

	// self names this board's signing key, and guest the one that the host has seated.
	self, guest string
	players     [2]player // by role
	// latest holds each sender's last status, which may be of more use later.
	latest []status
	turn   turn
	line   line
}

type player struct {
	name string
	// halfPoints were scored before this round.
	halfPoints int
	log        log
	// before is the log of the last round, which the other may not have in full.
	before string
	// heard is how many of the other's acts they are known to have.
	heard int
	// beat numbers their last status, which came at heardAt.
	beat, heardAt time.Duration
}

// New returns the party whose signing key is called self. Unless that is the
// host's, it asks for the guest's seat, and watches if another gets it.
func New(inv Invitation, self, name string, now time.Duration) *Party {
	p := &Party{Invitation: inv, self: self, Game: newGame(inv)}
	p.players[p.Role()].name = CleanName(name)
	p.replay(now)
	return p
}

// Role is this party's. A guest may yet turn out to be a watcher, until Seated.
func (p *Party) Role() Role {
	switch p.self {
	case p.Host:
		return Host
	case "":
		return Watcher
	}
	return Guest
}

// Acts counts all that is known to have been done in this round.
func (p *Party) Acts() int { return len(p.players[Host].log.acts) + len(p.players[Guest].log.acts) }

// Acknowledged reports whether nobody is still to hear of this party's acts.
func (p *Party) Acknowledged() bool {
	return p.Role() == Watcher || !p.Seated() || p.playerOf(p.Side().Other()).heard >= len(p.own().log.acts)
}

// Seated reports whether the host has said who the guest is.
func (p *Party) Seated() bool { return p.guest != "" }

// Side is this party's colour. A watcher sits behind the host.
func (p *Party) Side() chess.Color { return p.sideOf(p.Role() % Watcher) }

func (p *Party) sideOf(role Role) chess.Color {
	return chess.Color((int(p.HostSide) + int(role) + p.Round) % 2)
}

func (p *Party) playerOf(side chess.Color) *player {
	if side == p.sideOf(Host) {
		return &p.players[Host]
	}
	return &p.players[Guest]
}

func (p *Party) own() *player { return p.playerOf(p.Side()) }

// Name is what the player of side asked to be called, if anything.
func (p *Party) Name(side chess.Color) string { return p.playerOf(side).name }

// HalfPoints is twice the score of whoever has side, this game included.
func (p *Party) HalfPoints(side chess.Color) int {
	before := p.playerOf(side).halfPoints
	switch p.Game.Outcome.Result {
	case chess.Win(side):
		return before + 2
	case chess.Draw:
		return before + 1
	default:
		return before
	}
}

// Ready reports whether this party may move when its turn comes. A guest may go
// ahead of being seated, unless that could start the clock of a host who is not there.
func (p *Party) Ready() bool {
	return p.Role() == Host || p.Role() == Guest && (p.Seated() || !p.Clock.Timed())
}

// Can reports whether this party may make an act other than a move.
func (p *Party) Can(kind Kind, now time.Duration) bool {
	return p.may(act{kind: kind, ply: p.Game.End.Ply()}, now)
}

func (p *Party) may(a act, now time.Duration) bool {
	switch {
	case p.Role() == Watcher,
		a.kind == Moves && !p.Ready(),
		a.kind == OffersRematch && (!p.Game.Over() || !p.Seated()),
		a.kind == ClaimsAbsence && (p.line.missed < Patience || now-p.line.provenAt > longestGap):
		return false
	}
	return p.Game.allows(p.Side(), a)
}

// Do makes an act, and reports whether it could. The move is for Moves alone.
func (p *Party) Do(kind Kind, move chess.Move, now time.Duration) bool {
	p.Tick(now)
	a := act{kind: kind, ply: p.Game.End.Ply(), move: move}
	if kind == Moves {
		a.cost = p.Spent(now)
	}
	return p.make(a, now)
}

func (p *Party) make(a act, now time.Duration) bool {
	if !p.may(a, now) {
		return false
	}
	side := p.Side()
	// The act counts as it will be read back.
	a.seen, a.cost, a.at = p.Game.taken[side.Other()], a.cost.Truncate(time.Millisecond), now.Truncate(time.Second)
	p.add(side, []act{a}, now)
	p.line.news = true
	return true
}

// add extends side's log, and brings the game up to date.
func (p *Party) add(side chess.Color, acts []act, now time.Duration) {
	if len(acts) == 0 {
		return
	}
	p.playerOf(side).log.add(acts...)
	for _, a := range acts {
		if a.seen < p.Game.taken[side.Other()] {
			p.Game = newGame(p.Invitation) // it crossed with an act that is already in, and may belong before that
		}
	}
	p.replay(now)
	if p.Game.Rematch == [2]bool{true, true} {
		p.nextRound(now)
	}
}

func (p *Party) replay(now time.Duration) {
	p.Game.catchUp([2]*log{&p.playerOf(chess.White).log, &p.playerOf(chess.Black).log})
	if p.turn.id != p.turnID() {
		p.turn = turn{id: p.turnID(), began: now}
	}
	p.Version++
}

func (p *Party) nextRound(now time.Duration) {
	for side := chess.White; side <= chess.Black; side++ {
		p.playerOf(side).halfPoints = p.HalfPoints(side)
	}
	p.beginRound(p.Round+1, now)
}

func (p *Party) beginRound(round int, now time.Duration) {
	for role := range p.players {
		each := &p.players[role]
		each.before, each.log, each.heard = each.log.text, log{}, 0
	}
	p.Round, p.Previous, p.Game = round, p.Game, newGame(p.Invitation)
	p.replay(now)
}
