package live

import (
	"strings"

	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/archive"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/live/protocol"
	"github.com/tabiya/tabiya/wasm/internal/live/room"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/session"
)

// A Welcome is the dialog that asks before an invitation is taken up. Nothing has connected yet.
type Welcome struct {
	protocol.Invitation
	Name string

	fragment string
	joining  bool
}

// Drafting implements activity.Draft: a stray click must not turn the invitation down.
func (*Welcome) Drafting() bool { return true }

// Pasted takes up the invitation in a text that is a link and no more, and reports whether it was one.
func (v *Service) Pasted(text string) bool {
	address, fragment, _ := strings.Cut(strings.TrimSpace(text), "#")
	return !strings.ContainsAny(address, " \n") && v.follow("#"+fragment)
}

// Answer implements activity.Friends. Of several boards on a page, the first with a relay answers.
func (v *Service) Answer(fragment string) {
	able := v.env.Options.Standalone || v.relays() != "" && !v.env.Kind().Fixed
	if able && (v.page.invited == nil || v.page.invited == v) && v.follow(fragment) {
		v.page.invited = v
	}
}

// follow takes up an invitation, if fragment is meant as one. Someone who has a seat already goes back to it.
func (v *Service) follow(fragment string) (isInvitation bool) {
	if !strings.HasPrefix(fragment, protocol.LinkPrefix) {
		return false
	}
	env := v.env
	inv, err := protocol.ParseInvitation(fragment)
	if err == nil {
		err = v.Hindrance()
	}
	if err != nil {
		env.Refuse(err)
		return true
	}
	v.findSeat(inv, func(s *session.Session) {
		if s == nil {
			env.Dialogs.Show(&Welcome{Invitation: inv, Name: env.Settings.Name, fragment: fragment})
			return
		}
		v.returnTo(s, fragment)
	})
	return true
}

// returnTo opens a game in which the person has a seat, in answer to its link.
func (v *Service) returnTo(s *session.Session, fragment string) {
	env := v.env
	v.page.Platform.DropFragment(fragment)
	if s == env.Session() {
		env.Switch(activity.Play)
	} else {
		env.Open(s, activity.Play)
	}
	side, _ := s.Person()
	env.Face(side)
	if t := Of(s); t != nil {
		t.activeAt = env.Time.Now() // there may be a rematch on offer
		if t.Role() == protocol.Host && !t.Seated() {
			// The sender is only trying the link, and will close this tab. The one that waits for the friend keeps the game.
			env.Voice.Inform(msg.New("live.own-link"))
			return
		}
	}
	env.Archive.TakeOver()
}

// recordPrefix starts the ID of each game that an invitation leads to.
func recordPrefix(inv protocol.Invitation) string { return "live-" + inv.Host + "-" }

// findSeat gives the latest game that the person has played by that invitation, or nil.
func (v *Service) findSeat(inv protocol.Invitation, done func(*session.Session)) {
	if t := Of(v.env.Session()); t != nil && t.Invitation == inv && t.Playing() {
		done(v.env.Session())
		return
	}
	saved := archive.Of(v.env)
	saved.Library.List(library.Game, func(entries []library.Entry, _ error) { // a library that cannot be read has no seat
		var keys []library.Key
		for _, entry := range entries {
			if strings.HasPrefix(entry.ID, recordPrefix(inv)) {
				keys = append(keys, entry.Key)
			}
		}
		saved.ReadMany(keys, func(games []*session.Session) {
			var latest *session.Session
			for _, s := range games {
				if latest == nil || Of(s) != nil && Of(latest) == nil {
					latest = s
				}
			}
			done(latest)
		})
	})
}

// Join asks for the guest's seat, unless this browser has it.
func (v *Service) Join(w *Welcome) {
	if w.joining {
		return
	}
	w.joining = true
	// Another tab may have joined since the dialog opened, and a second key would cost it the seat.
	v.findSeat(w.Invitation, func(s *session.Session) {
		if s == nil {
			v.askForSeat(w)
		} else {
			v.returnTo(s, w.fragment)
		}
	})
}

func (v *Service) askForSeat(w *Welcome) {
	v.rememberName(w.Name)
	v.withKey(func(key room.Key, err error) {
		if err != nil {
			w.joining = false
			v.env.Refuse(err)
			return
		}
		v.page.Platform.DropFragment(w.fragment)
		v.sitDown(w.Invitation, key)
	})
}
