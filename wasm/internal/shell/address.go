package shell

import (
	"cmp"
	"slices"

	"github.com/tabiya/tabiya/wasm/internal/activity"
)

// Address names the place that the board is in, as in "analysis". It is empty if that has no name.
func (s *Shell) Address() string { return s.stage.kind.Address }

// Home is the address of the place in which the attributes have the board start.
func (s *Shell) Home() string { return s.stage.program.kind(activity.Mode(s.Env.Options.Mode)).Address }

// Visit goes to the place with that address, or home if it is empty. An address that is unknown leads nowhere.
func (s *Shell) Visit(address string) {
	st, kinds := &s.stage, s.stage.program.Kinds
	address = cmp.Or(address, s.Home())
	i := slices.IndexFunc(kinds, func(k *activity.Kind) bool { return k.Address == address })
	switch {
	case i < 0 || st.kind.Fixed || address == s.Address():
		s.Env.Dialogs.Close()
	case !kinds[i].Plays:
		st.Switch(kinds[i].Mode)
	// Play is the person's own game, never whatever they were looking at.
	case st.canResume() && (st.saves.Parked() || !st.session.Deleted()):
		st.resume()
	case st.session.Played() && !st.session.Deleted():
		st.reuse(kinds[i].Mode)
	default:
		s.markup.showEmpty(kinds[i])
	}
}
