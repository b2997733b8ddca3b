package newgame

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/clock"
	"github.com/tabiya/tabiya/wasm/internal/match"
)

// The opponents, in the order that they are offered.
const (
	AgainstComputer = iota
	TwoPlayers
	Watching
)

// RandomColor comes after the two colours.
const RandomColor = 2

// Clocks are the time controls on offer. The first is none, and CustomClock follows the last.
var Clocks = [...]string{"", "1+0", "3+2", "5+3", "10+0", "15+10", "30+0"}

// CustomClock is the choice of a time control that is typed in.
const CustomClock = len(Clocks)

// A Form is the state of the new-game panel.
type Form struct {
	Opponent, Color, Clock int
	Minutes, Increment     string
	Level                  match.Level
	Chess960, TurnBoard    bool
	// From is the position to start from, if not the usual one.
	From *chess.Position
}

func newForm(terms match.Terms, from *chess.Position) *Form {
	f := &Form{Minutes: "20", Increment: "5", Level: terms.Level, Chess960: terms.Chess960, TurnBoard: terms.TurnBoard, From: from}
	person, alone := terms.Person()
	switch {
	case terms.Watching():
		f.Opponent = Watching
	case !alone:
		f.Opponent = TwoPlayers
	case terms.RandomColor:
		f.Color = RandomColor
	default:
		f.Color = int(person)
	}
	if terms.Clock.Timed() {
		f.Minutes, f.Increment, _ = strings.Cut(terms.Clock.String(), "+")
	}
	f.Clock = slices.Index(Clocks[:], terms.Clock.String())
	if f.Clock < 0 {
		f.Clock = CustomClock
	}
	return f
}

// Terms is what has been chosen. Only a custom clock can be wrong.
func (f *Form) Terms() (terms match.Terms, err error) {
	terms = match.Terms{Seats: [2]match.Seat{match.Person, match.Person}, Level: f.Level, Chess960: f.Chess960, TurnBoard: f.TurnBoard}
	switch f.Opponent {
	case Watching:
		terms.Seats = [2]match.Seat{match.Computer, match.Computer}
	case AgainstComputer:
		terms.Seats[chess.Color(f.Color%2).Other()] = match.Computer
		terms.RandomColor = f.Color == RandomColor
	}
	control := f.Minutes + "+" + cmp.Or(f.Increment, "0")
	if f.Clock != CustomClock {
		control = Clocks[f.Clock]
	}
	terms.Clock, err = clock.ParseControl(control)
	return terms, err
}
