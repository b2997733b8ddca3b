package archive

import (
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// A claim is this tab's to run a game in progress: its clock, and its computer.
// A tab that is refused stays refused until someone takes the game over, so that
// no game starts to run where nobody is looking.
type claim struct {
	id             string
	answered, held bool
	// takeovers counts the times that the person has asked for it.
	takeovers int
	// yielded leaves it to a tab of version 1.
	yielded bool
}

type claimKey struct {
	library   *library.Library
	id        string
	takeovers int
}

func (c claim) lost(s *session.Session) bool { return c.id == s.ID && c.answered && !c.held }

// contested reports whether the open game is one that another tab might be running.
func (a *Archive) contested() bool {
	s := a.env.Session()
	// A live game runs whatever the activity, and after its end, since a rematch may follow.
	_, live := session.Find[session.Bond](s)
	return a.storageKey != "" && s.ID != "" && (live || s.Played() && !s.Outcome().Over() && a.env.Kind().Plays)
}

func (a *Archive) keepClaim(tasks *task.Set) {
	if !a.contested() {
		a.claim = claim{}
		return
	}
	id := a.env.Session().ID
	if a.claim.id != id {
		a.claim = claim{id: id}
	}
	if a.claim.takeovers == 0 && (a.claim.yielded || a.runsInVersionOne()) {
		a.claim = claim{id: id, answered: true, yielded: true}
		return
	}
	key := claimKey{a.Library, id, a.claim.takeovers}
	tasks.Keep(key, func() func() {
		return a.Library.Lock(keyOf(id), a.claim.held, func(held bool) {
			if a.claim.id == id && a.claim.takeovers == key.takeovers {
				a.claim.answered, a.claim.held = true, held
			}
		})
	})
}

func (a *Archive) runsInVersionOne() bool {
	s := a.env.Session()
	return s.Extra != nil && a.Library.MayRunInVersionOne(s.Extra) && match.Of(s) != nil && match.Of(s).Clock.Timed()
}

// Standby implements activity.Archive.
func (a *Archive) Standby() (why msg.Message, standing bool) {
	s := a.env.Session()
	switch {
	case !a.contested():
		return msg.Message{}, false
	case s.Deleted():
		return msg.New("library.deleted-elsewhere"), true
	case a.claim.lost(s):
		return msg.New("library.elsewhere"), true
	}
	return msg.Message{}, a.claim.id != s.ID || !a.claim.held
}

// TakeOver implements activity.Archive.
func (a *Archive) TakeOver() {
	s := a.env.Session()
	if a.claim.id != s.ID || !a.claim.held {
		a.claim = claim{id: s.ID, answered: true, held: true, takeovers: a.claim.takeovers + 1}
	}
	if s.Deleted() {
		s.Kept, s.Written, s.Unsaved = true, session.Print{}, true
	}
}
