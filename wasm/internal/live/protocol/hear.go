package protocol

import (
	"slices"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// maxSenders bounds how many statuses are kept while it is not yet known who the guest is.
const maxSenders = 16

// Hear takes in a status that the key called from has signed, which may be this
// party's own. A retained one was kept by a broker, and says nothing of who is there now.
func (p *Party) Hear(from, text string, retained bool, now time.Duration) {
	d, err := store.Decode(text)
	if err != nil || from == "" || p.Distrusts && from != p.self {
		return
	}
	s := readStatus(from, d)
	p.seat(s)
	if role := p.roleOf(from); role != Watcher && s.beat > p.players[role].beat {
		p.players[role].beat = s.beat
		if !retained {
			p.notePresence(role, s, now)
		}
	}
	p.keep(s)
	// One status may make sense of another that came before it, by naming the guest or ending a round.
	for version := -1; version != p.Version; {
		version = p.Version
		for _, each := range p.latest {
			if role := p.roleOf(each.from); role != Watcher && !p.Distrusts {
				p.read(role, each, now)
			}
		}
	}
}

func (p *Party) roleOf(key string) Role {
	switch key {
	case p.Host:
		return Host
	case p.guest, p.self:
		return Guest
	}
	return Watcher
}

// seat settles who the guest is: the first that the host hears of.
func (p *Party) seat(s status) {
	switch {
	case p.Seated():
		return
	case s.from == p.Host:
		p.guest = s.guest
	case p.Role() == Host && !p.Game.Over():
		p.guest, p.line.news = s.from, true
	}
	// Whoever finds that another has asked first does not ask.
	forestalled := s.from != p.Host && s.from != p.self && p.line.spoke == 0
	if p.Role() == Guest && (forestalled || p.Seated() && p.guest != p.self) {
		p.self, p.players[Guest], p.Game = "", player{}, newGame(p.Invitation)
		p.replay(p.turn.began)
	}
	if p.Seated() {
		p.Version++
	}
}

func (p *Party) keep(s status) {
	i := slices.IndexFunc(p.latest, func(other status) bool { return other.from == s.from })
	switch {
	case i >= 0 && s.beat > p.latest[i].beat:
		p.latest[i] = s
	case i < 0 && (p.roleOf(s.from) != Watcher || len(p.latest) < maxSenders):
		p.latest = append(p.latest, s)
	}
}

// read takes from a player's status whatever is new. A party's own status is news to it if another tab wrote it.
func (p *Party) read(role Role, s status, now time.Duration) {
	if p.players[role].name != s.name && role != p.Role() {
		p.players[role].name = s.name
		p.Version++
	}
	if s.round == p.Round+1 {
		p.admit(role, s.before, now)
	}
	// A watcher may have missed whole games, and takes the host's word for them.
	if s.round > p.Round && (role == p.Role() || role == Host && p.Role() == Watcher) {
		p.beginRound(s.round, now)
		p.players[Host].halfPoints, p.players[Guest].halfPoints = s.halfPoints[Host], s.halfPoints[Guest]
		p.players[role].before = s.before
	}
	// Two tabs may each have added to one log. The one that spoke has the version that the other player knows.
	if role == p.Role() && s.round == p.Round && s.beat > p.line.spoke && !p.players[role].log.agrees(s.log) {
		p.players[role].log, p.Game = log{}, newGame(p.Invitation)
	}
	if s.round == p.Round {
		p.admit(role, s.log, now)
	}
	if s.round == p.Round && s.heard > p.players[role].heard {
		p.players[role].heard = s.heard
		if p.Game.Over() {
			p.Version++ // until then it is not worth a save of its own
		}
	}
	if role == p.Role() {
		p.line.spoke = max(p.line.spoke, s.beat)
	} else {
		p.heedWait(s, now)
	}
}

// admit extends a player's log to text, if that goes on from what is known of it.
func (p *Party) admit(role Role, text string, now time.Duration) {
	acts := p.players[role].log.sequel(text)
	opponent := role != p.Role() && p.Role() != Watcher
	if opponent && slices.ContainsFunc(acts, func(a act) bool { return !p.plausible(a, now) }) {
		p.Distrusts = true
		p.Version++
		return
	}
	ply, waited := p.Game.End.Ply(), p.turn.waited
	p.add(p.sideOf(role), acts, now)
	p.line.news = p.line.news || len(acts) > 0 && p.Game.Over() // acknowledged before the tab is closed
	if opponent && p.Game.End.Ply() == ply+1 {
		p.chargeLag(p.sideOf(role), waited, now)
	}
}

// plausible reports whether the other player's act fits what this board has seen for itself.
func (p *Party) plausible(a act, now time.Duration) bool {
	switch a.kind {
	case claimsTime, charges:
		return a.cost <= now-p.own().log.movedBefore(a.ply)+LagAllowance
	case ClaimsAbsence:
		return !p.inTouch(now) || now-p.line.inTouchSince < Patience/2
	default:
		return true
	}
}

// Present reports whether the player of side has been heard from lately.
func (p *Party) Present(side chess.Color, now time.Duration) bool {
	heardAt := p.playerOf(side).heardAt
	return heardAt != 0 && now-heardAt < Silence
}

// inTouch reports whether messages are getting through both ways.
func (p *Party) inTouch(now time.Duration) bool {
	return p.Present(chess.White, now) && p.Present(chess.Black, now)
}
