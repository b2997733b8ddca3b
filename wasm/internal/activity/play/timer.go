package play

import (
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/seat"
	"github.com/tabiya/tabiya/wasm/internal/speech"
	"github.com/tabiya/tabiya/wasm/internal/task"
	"github.com/tabiya/tabiya/wasm/internal/voice"
)

// saveInterval keeps a crash from giving back a long think.
const saveInterval = 3 * time.Second

// timer runs a match's clock, and ticks when its face would change.
type timer struct {
	env    *activity.Env
	match  *match.Match
	warned [2]bool // of low time
	ticks  int
}

type tick struct {
	timer *timer
	turn  *chess.Node
	count int
}

// run starts the time of the player to move, or stops it if play is not going on.
func (t *timer) run(going bool, player seat.Seat) {
	side, now := t.match.Turn(), t.env.Time.Now()
	if !going {
		t.match.StopClock(now)
		return
	}
	t.match.RunClock(now, player.Allowance(t.match.TimeBeforeTurn(side)))
}

func (t *timer) settle(tasks *task.Set) {
	side, now := t.match.Turn(), t.env.Time.Now()
	face := t.match.Time(side, now)
	if !face.Running {
		return
	}
	if face.Low && !t.warned[side] && t.match.Seats[side] == match.Person {
		t.env.Voice.Sound(voice.SoundLowTime)
		t.env.Voice.Say(msg.New("play.low-time", "side", side, "time", speech.Time(face.Left)))
	}
	t.warned[side] = face.Low
	t.env.Session().SaveEvery(saveInterval, now)
	t.env.After(tasks, tick{t, t.env.Session().End(), t.ticks}, t.match.UntilTick(now), func() { t.ticks++ })
}
