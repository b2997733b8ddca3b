package live

import (
	"time"

	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/cause"
	"github.com/tabiya/tabiya/wasm/internal/live/room"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/task"
	"github.com/tabiya/tabiya/wasm/internal/voice"
)

const (
	// A finished game connects for a while yet: for the sake of a rematch, and longer if it awaits the friend.
	rematchTime  = 15 * time.Minute
	deliveryTime = 14 * 24 * time.Hour
	// A connection is in doubt after so long without a sign of life, and then given up for lost.
	doubtAfter = 5 * time.Second
	lostAfter  = 7 * time.Second

	troubleTopic voice.Topic = "live"
)

// A connection is a table's room, and how well that is working.
type connection struct {
	room *room.Room
	// workedAt is its last sign of life, triedSince the start of the present attempt, and checkedAt the last look at it.
	workedAt, triedSince, checkedAt time.Duration
	// lost is set once the person has been told so.
	lost bool
	// alarms counts those that have rung.
	alarms int
}

type (
	roomKey struct {
		table  *Table
		relays string
	}
	alarmKey struct {
		table *Table
		at    time.Duration
		count int
	}
	titleKey struct{ table *Table }
)

// Settle implements activity.Job, so that the game goes on whatever the board is showing.
func (t *Table) Settle(env *activity.Env, tasks *task.Set) {
	if Of(t.session) != t {
		t.leave(env)
		return
	}
	if why, standing := env.Archive.Standby(); standing {
		if _, open := env.Dialogs.Current().(*Handout); open && !why.Empty() {
			env.Dialogs.Close() // it would hide that this tab is not waiting for the friend
		}
		return
	}
	v, now := ServiceOf(env), env.Time.Now()
	t.Tick(now)
	t.speak(env)
	t.show(env)
	idle := now - t.activeAt
	if t.Game.Over() && idle > rematchTime && (!t.awaitsFriend() || idle > deliveryTime) {
		return
	}
	if v.Hindrance() == nil {
		tasks.Keep(roomKey{t, v.relays()}, func() func() { return t.connect(v) })
	}
	t.checkConnection(v, now)
	// Timers set in a chain are slowed in a hidden tab, so each sign of life sets this one afresh.
	env.After(tasks, alarmKey{t, t.line.workedAt + t.Changed(), t.line.alarms}, t.Alarm(now)-now, func() { t.line.alarms++ })
	if t.ToMove() {
		platform := v.page.Platform
		tasks.Keep(titleKey{t}, func() func() { return platform.MarkTitle(env.Words.Say("live.your-move")) })
	}
}

// awaitsFriend reports whether the friend has yet to hear how the game ended, or to answer the offer of a rematch.
func (t *Table) awaitsFriend() bool {
	return !t.Acknowledged() || t.Playing() && t.Game.Rematch[t.Side()]
}

// Stop implements activity.Job. The friend's game does not stop with this board's.
func (*Table) Stop(error) {}

func (t *Table) connect(v *Service) (hangUp func()) {
	env := v.env
	r := &room.Room{Platform: v.page.Platform, Key: t.key}
	r.Heard = func(from, text string, retained bool) {
		v.do(func() {
			// A player knows by its own echo that a broker passes messages on.
			if from == t.key.Name() && !retained {
				t.line.workedAt = env.Time.Now()
			}
			t.Hear(from, text, retained, env.Time.Now())
			t.show(env)
		})
	}
	r.Alive = func() {
		if !t.Playing() {
			t.line.workedAt = env.Time.Now()
		}
		if !t.Playing() || t.Due(env.Time.Now()) {
			v.do(func() {})
		}
	}
	t.line.room = r
	r.Open(v.brokers(), t.Secret, t.Fragment())
	return func() {
		r.Close()
		t.line = connection{}
		env.Voice.Withdraw(troubleTopic)
	}
}

func (t *Table) speak(env *activity.Env) {
	if r, now := t.line.room, env.Time.Now(); r != nil && r.CaughtUp() && t.Due(now) {
		r.Say(t.Speak(now))
	}
}

// Connected reports whether a broker is working.
func (t *Table) Connected(now time.Duration) bool { return now-t.line.workedAt < doubtAfter }

// Lost reports whether none has worked for so long that the person has been told.
func (t *Table) Lost() bool { return t.line.lost }

// checkConnection says so if no broker works, and offers a way on.
func (t *Table) checkConnection(v *Service, now time.Duration) {
	env, c := v.env, &t.line
	if now-c.checkedAt > doubtAfter {
		c.triedSince = now // the device has been asleep, and deserves a fresh start
	}
	c.checkedAt = now
	hindrance := v.Hindrance()
	switch {
	case t.Connected(now) && c.lost:
		c.lost = false
		env.Voice.Withdraw(troubleTopic)
	case t.Game.Over() && t.Acknowledged() && t.Pending().Empty(): // nothing is waiting to get through
	case !c.lost && (hindrance != nil || now-max(c.workedAt, c.triedSince) >= lostAfter):
		c.lost = true
		notice := voice.Notice{Topic: troubleTopic, Text: msg.New("live.no-answer", "hosts", v.Hosts()), Error: true}
		if hindrance != nil {
			notice.Text = msg.Sentence(cause.Of(hindrance))
		}
		if t.Playing() && !t.Game.Aborted && !t.Game.Rematch[t.Side()] {
			notice.Remedy, notice.Mend = msg.New("live.by-links"), func() { t.GoOnByLinks(env) }
		}
		env.Voice.Post(notice)
	}
}
