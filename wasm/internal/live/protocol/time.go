package protocol

import (
	"strconv"
	"time"

	"github.com/tabiya/tabiya/chess"
)

const (
	// beatInterval is the longest that a player goes without publishing.
	beatInterval = 2500 * time.Millisecond
	// longestGap between two messages still shows that this board was connected all the while.
	longestGap = 4 * time.Second
	// Silence is how long a player may go unheard, and still count as there.
	Silence = 8 * time.Second
	// Patience is how long they may be gone from a timed game before it can be claimed.
	Patience = time.Minute
	// LagAllowance is how much longer than its thinking a move may take to come, at no cost.
	LagAllowance = 2 * time.Second
)

// A turn is the time since the last move or take-back.
type turn struct {
	id string
	// began is by this board's clock, which need not agree with any other.
	began time.Duration
	// delivered is set once a broker is known to have had the turn's start. Waited is
	// the time since then for which this board was connected, so that nobody pays for its faults.
	delivered bool
	waited    time.Duration
}

// line is what a party knows of its own connection.
type line struct {
	// news is set while there is something that has not been published.
	news bool
	// spoke is the last status's beat, and spokeAt its time.
	spoke, spokeAt time.Duration
	// provenAt is when a new message last came, and missed how long the other player has been silent on a sound line.
	provenAt, missed time.Duration
	inTouchSince     time.Duration
}

func (p *Party) turnID() string {
	return strconv.Itoa(p.Round) + " " + strconv.Itoa(p.Game.turns) + " " + strconv.Itoa(p.Game.End.Ply())
}

// Spent is how long the side to move has been on the clock.
func (p *Party) Spent(now time.Duration) time.Duration {
	if !p.Game.Ticking() {
		return 0
	}
	return max(now-p.turn.began, 0)
}

// Changed is when the last move was made here, or heard of.
func (p *Party) Changed() time.Duration { return p.turn.began }

func (p *Party) onTheClock() bool {
	return p.Game.Ticking() && p.Role() != Watcher && p.Game.Turn() == p.Side()
}

func (p *Party) waiting() bool {
	return p.Game.Ticking() && p.Role() != Watcher && p.Game.Turn() != p.Side()
}

// Tick lets this party's own flag fall, if it is time.
func (p *Party) Tick(now time.Duration) {
	if p.onTheClock() && p.Spent(now) >= p.Game.Banked(p.Side()) {
		p.make(act{kind: flags, ply: p.Game.End.Ply()}, now)
	}
}

// Due reports whether it is time to Speak.
func (p *Party) Due(now time.Duration) bool {
	return p.Role() != Watcher && (p.line.news || now >= p.nextBeat() || now < p.line.spokeAt)
}

// nextBeat comes early if its echo could show that the other's time is up.
func (p *Party) nextBeat() time.Duration {
	const soonest = beatInterval / 10
	if p.waiting() && p.turn.delivered {
		return p.line.spokeAt + min(max(p.Game.Banked(p.Game.Turn())+LagAllowance-p.turn.waited, soonest), beatInterval)
	}
	return p.line.spokeAt + beatInterval
}

// Alarm is the next moment at which Tick or Due may have something new to say.
func (p *Party) Alarm(now time.Duration) time.Duration {
	alarm := now + beatInterval
	if p.Role() != Watcher && p.nextBeat() > now {
		alarm = min(alarm, p.nextBeat())
	}
	if p.onTheClock() {
		alarm = min(alarm, p.turn.began+p.Game.Banked(p.Side()))
	}
	return alarm
}

// notePresence follows a new status, before its acts are read. Like this party's
// own echo, it proves the line, and only time on a proven line counts against the other player.
func (p *Party) notePresence(role Role, s status, now time.Duration) {
	if gap := now - p.line.provenAt; 0 < gap && gap <= longestGap {
		p.line.missed += gap
		if p.turn.delivered && p.waiting() {
			p.turn.waited += gap
		}
	}
	p.turn.delivered = p.turn.delivered || s.turn == p.turn.id
	if !p.inTouch(now) {
		p.line.inTouchSince = now
	}
	if role != p.Role() {
		// Someone who has just come should not have to wait for the next beat.
		p.line.news = p.line.news || !p.Present(p.sideOf(role), now)
		p.line.missed = 0
	}
	p.line.provenAt, p.players[role].heardAt = now, now
	if p.waiting() {
		p.make(act{kind: claimsTime, ply: p.Game.End.Ply(), cost: p.turn.waited - LagAllowance}, now)
	}
}

// heedWait starts this party's turn earlier, if it was away while the other was waiting.
func (p *Party) heedWait(s status, now time.Duration) {
	if p.onTheClock() && s.turn == p.turn.id && s.waited > LagAllowance {
		earliest := p.own().log.movedBefore(p.Game.End.Ply())
		p.turn.began = min(p.turn.began, max(now-(s.waited-LagAllowance), earliest))
	}
}

// chargeLag makes the mover pay for a move that took longer to come than it owns to.
func (p *Party) chargeLag(mover chess.Color, waited, now time.Duration) {
	g := p.Game
	owned := g.bankedAt(g.End.Parent(), mover) + p.Clock.Increment - g.Banked(mover)
	if waited-LagAllowance > owned {
		p.make(act{kind: charges, ply: g.End.Ply() - 1, cost: waited - LagAllowance}, now)
	}
}
