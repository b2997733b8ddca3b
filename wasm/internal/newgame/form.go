package newgame

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/character"
	"github.com/tabiya/tabiya/wasm/internal/clock"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/msg"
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

// Where a game can start, in the order that they are offered.
const (
	FromStandard = iota
	FromChess960
	FromOpening
	FromFEN
)

// A Form is the state of the new-game panel.
type Form struct {
	Opponent, Color, Clock int
	Minutes, Increment     string
	Level                  match.Level
	Character              string
	TurnBoard              bool
	Start                  int
	Opening                int // in character.Openings
	FEN                    string
	// From is the position on the board, if the game is to start there whatever Start says.
	From *chess.Position
}

// NewForm starts the panel at terms, and at a position unless that is nil.
func NewForm(terms match.Terms, from *chess.Position) *Form {
	f := &Form{Minutes: "20", Increment: "5", Level: terms.Level, Character: terms.Character, TurnBoard: terms.TurnBoard, From: from}
	if terms.Chess960 {
		f.Start = FromChess960
	}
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
	terms = match.Terms{Seats: [2]match.Seat{match.Person, match.Person}, Level: f.Level, Chess960: f.Start == FromChess960, TurnBoard: f.TurnBoard}
	switch f.Opponent {
	case Watching:
		terms.Seats = [2]match.Seat{match.Computer, match.Computer}
	case AgainstComputer:
		terms.Seats[chess.Color(f.Color%2).Other()] = match.Computer
		terms.RandomColor, terms.Character = f.Color == RandomColor, f.Character
	}
	terms.Clock, err = f.control()
	return terms, err
}

var errNotNumbers = msg.NewError("new-game.not-numbers")

func (f *Form) control() (clock.Control, error) {
	if f.Clock != CustomClock {
		return clock.ParseControl(Clocks[f.Clock])
	}
	text := f.Minutes
	if !strings.Contains(text, "+") { // a whole control is welcome in the first box
		text += "+" + cmp.Or(strings.TrimSpace(f.Increment), "0")
	}
	control, err := clock.ParseControl(text)
	if errors.Is(err, clock.ErrMalformed) {
		err = errNotNumbers
	}
	return control, err
}

// Pick chooses a character, and so its level.
func (f *Form) Pick(who *character.Character) { f.Character, f.Level = who.ID, match.Level(who.Rating) }

// SetLevel chooses a level with no character.
func (f *Form) SetLevel(level match.Level) { f.Character, f.Level = "", level }

var (
	errNoFEN = msg.NewError("new-game.no-fen")
	errOver  = msg.NewError("new-game.already-over")
)

// Outset is where the game is to begin, or nil for the variant's own start. Only a FEN can be wrong.
func (f *Form) Outset() (*Outset, error) {
	switch {
	case f.From != nil:
		return &Outset{Position: *f.From}, nil
	case f.Start == FromOpening:
		return &Outset{chess.Start(), character.Openings[f.Opening].Line()}, nil
	case f.Start != FromFEN:
		return nil, nil
	case strings.TrimSpace(f.FEN) == "":
		return nil, errNoFEN
	}
	position, err := chess.ParseFEN(f.FEN)
	if err == nil && chess.NewGame(position).Outcome().Over() {
		err = errOver
	}
	return &Outset{Position: position}, err
}
