package match

import (
	"slices"
	"strconv"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/character"
	"github.com/tabiya/tabiya/wasm/internal/clock"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// A Seat is the kind of player who has one side, as the element's attributes spell it.
type Seat string

// The kinds of seat.
const (
	Person   Seat = "human"
	Computer Seat = "computer"
)

// Level is the computer's rating.
type Level int

// The range of levels. FullStrength lies above every rating.
const (
	MinLevel     Level = 400
	DefaultLevel Level = 1200
	MaxLevel     Level = 2400
	FullStrength Level = MaxLevel + 100
)

// ParseLevel reads what String writes.
func ParseLevel(text string) (Level, bool) {
	if text == "max" {
		return FullStrength, true
	}
	n, err := strconv.Atoi(text)
	return Level(n), err == nil && MinLevel <= Level(n) && Level(n) <= MaxLevel
}

func (l Level) String() string {
	if l == FullStrength {
		return "max"
	}
	return strconv.Itoa(int(l))
}

// Terms is who plays, and how.
type Terms struct {
	Seats [2]Seat // by colour
	Level Level
	// Character is the id of whoever the computer plays as, if anyone. It goes with the Level.
	Character string
	Clock     clock.Control
	Chess960  bool
	// RandomColor draws lots for the seats at the start of a game.
	RandomColor bool
	// TurnBoard turns the board to whichever of two people has the move.
	TurnBoard bool
}

// Person is the side of the only person here who plays, if there is exactly one, and else White.
func (t Terms) Person() (side chess.Color, alone bool) {
	white, black := t.Seats[chess.White] == Person, t.Seats[chess.Black] == Person
	if black && !white {
		return chess.Black, true
	}
	return chess.White, white && !black
}

// Watching reports whether nobody here plays.
func (t Terms) Watching() bool { return !slices.Contains(t.Seats[:], Person) }

// Against has the computer play as a character.
func (t Terms) Against(who *character.Character) Terms {
	t.Level, t.Character = Level(who.Rating), who.ID
	return t
}

// Swapped gives each player the other colour.
func (t Terms) Swapped() Terms {
	slices.Reverse(t.Seats[:])
	return t
}

// Following applies to t what changed from before to after.
func (t Terms) Following(before, after Terms) Terms {
	if after.Seats != before.Seats {
		t.Seats, t.RandomColor = after.Seats, false
	}
	if after.Level != before.Level || after.Character != before.Character {
		t.Level, t.Character = after.Level, after.Character
	}
	if after.Clock != before.Clock && !t.ByLinks() {
		t.Clock = after.Clock
	}
	return t
}

// WriteTo adds the terms to a stored document.
func (t Terms) WriteTo(d *store.Document) {
	d.Set("white", string(t.Seats[chess.White]))
	d.Set("black", string(t.Seats[chess.Black]))
	d.Set("level", t.Level.String())
	d.Set("character", t.Character)
	d.Set("clock", t.Clock.String())
	d.SetBool("chess960", t.Chess960)
	d.SetBool("random-color", t.RandomColor)
	d.SetBool("turn-board", t.TurnBoard)
}

// ReadTerms is the inverse of WriteTo.
func ReadTerms(d *store.Document) (t Terms, found bool) {
	for side := chess.White; side <= chess.Black; side++ {
		t.Seats[side] = Person
		if seat := Seat(d.Get(side.String())); seat == Computer || seat == Friend || seat == Remote {
			t.Seats[side] = seat
		}
	}
	t.Chess960, t.RandomColor, t.TurnBoard = d.Bool("chess960"), d.Bool("random-color"), d.Bool("turn-board")
	t.Clock, _ = clock.ParseControl(d.Get("clock"))
	t.Level, found = ParseLevel(d.Get("level"))
	// An earlier release may have changed the level, and known nothing of characters.
	if who := character.Find(d.Get("character")); who != nil && Level(who.Rating) == t.Level {
		t = t.Against(who)
	}
	return t, found
}
