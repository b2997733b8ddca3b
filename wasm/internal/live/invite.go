package live

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/live/protocol"
	"github.com/tabiya/tabiya/wasm/internal/live/room"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/newgame"
)

// A Setup is the dialog in which an invitation's terms are chosen.
type Setup struct {
	*newgame.Form
	Name string
	sent bool
}

// A Handout is the dialog that shows a table's link.
type Handout struct {
	Table   *Table
	Address string
	// Copied says how copying it went.
	Copied msg.Message
}

// Drafting implements activity.Draft: the second half of a double click must not close it unseen.
func (*Handout) Drafting() bool { return true }

func (v *Service) setUp() {
	form := newgame.NewForm(newgame.Choice(v.env), nil)
	form.Opponent = newgame.AgainstComputer // the choice that has a colour
	v.env.Dialogs.Show(&Setup{Form: form, Name: v.env.Settings.Name})
}

// Send makes the invitation that has been set up, and shows it.
func (v *Service) Send(setup *Setup) {
	terms, err := setup.Terms()
	if err != nil || setup.sent {
		return
	}
	if terms.RandomColor && v.env.Time.Random()%2 == 0 {
		terms = terms.Swapped()
	}
	side, _ := terms.Person()
	setup.sent = true
	v.rememberName(setup.Name)
	v.Invite(side, terms, func(_ string, err error) {
		if err != nil {
			setup.sent = false
			v.env.Refuse(err)
		} else {
			Of(v.env.Session()).HandOut(v.env)
		}
	})
}

func (v *Service) rememberName(name string) {
	v.env.Settings.Adjust(func() { v.env.Settings.Name = protocol.CleanName(name) })
}

// Invite begins a game on the clock and in the variant of terms, in which the person has side. It gives the friend's link.
func (v *Service) Invite(side chess.Color, terms match.Terms, done func(address string, err error)) {
	v.withKey(func(key room.Key, err error) {
		if err != nil {
			done("", err)
			return
		}
		inv := protocol.Invitation{Secret: room.NewSecret(v.page.Platform), Host: key.Name(), HostSide: side, Clock: terms.Clock, Start: protocol.Standard}
		if terms.Chess960 {
			inv.Start = v.env.Time.Random() % 960
		}
		v.sitDown(inv, key)
		done(v.address(inv), nil)
	})
}

// address leads to this very page, since any other may have other brokers.
func (v *Service) address(inv protocol.Invitation) string {
	return v.page.Platform.Address() + inv.Fragment()
}

// withKey makes a signing key, and calls done as an action.
func (v *Service) withKey(done func(room.Key, error)) {
	if err := v.Hindrance(); err != nil {
		done("", err)
		return
	}
	room.NewKey(v.page.Platform, func(key room.Key) {
		var err error
		if key == "" {
			err = errInsecure
		}
		v.do(func() { done(key, err) })
	})
}

func (v *Service) sitDown(inv protocol.Invitation, key room.Key) {
	t := &Table{Party: protocol.New(inv, key.Name(), v.env.Settings.Name, v.env.Time.Now()), key: key}
	t.begin(v.env)
}
