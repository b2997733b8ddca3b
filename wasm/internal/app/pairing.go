package app

import (
	"strconv"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/clock"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// Level is the computer's rating.
type Level int

const defaultLevel Level = 1200

// The range of levels. FullStrength lies above every rating.
const (
	MinLevel     Level = 400
	MaxLevel     Level = 2400
	FullStrength Level = MaxLevel + 100
)

func parseLevel(text string) (Level, bool) {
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

// Pairing is who plays, and on what terms.
type Pairing struct {
	Computer [2]bool // by colour
	Level    Level
	Clock    clock.Control
	Chess960 bool
	// RandomColor draws lots for the person's colour at the start of a game.
	RandomColor bool
	// TurnBoard turns the board to whichever of two people has the move.
	TurnBoard bool
}

// Person is the side of the only person playing, if there is exactly one.
func (p Pairing) Person() (side chess.Color, alone bool) {
	if p.Computer[chess.White] {
		side = chess.Black
	}
	return side, p.Computer[chess.White] != p.Computer[chess.Black]
}

// Watching reports whether the computer plays both sides.
func (p Pairing) Watching() bool { return p.Computer[chess.White] && p.Computer[chess.Black] }

func (p Pairing) swapped() Pairing {
	p.Computer[chess.White], p.Computer[chess.Black] = p.Computer[chess.Black], p.Computer[chess.White]
	return p
}

func (p Pairing) kind(side chess.Color) string {
	if p.Computer[side] {
		return "computer"
	}
	return "human"
}

func (p Pairing) write(d *store.Document) {
	d.Add("white", p.kind(chess.White))
	d.Add("black", p.kind(chess.Black))
	d.Add("level", p.Level.String())
	d.Add("clock", p.Clock.String())
	d.AddBool("chess960", p.Chess960)
	d.AddBool("random-color", p.RandomColor)
	d.AddBool("turn-board", p.TurnBoard)
}

func readPairing(d *store.Document) (p Pairing, ok bool) {
	p.Computer = [2]bool{d.Get("white") == "computer", d.Get("black") == "computer"}
	p.Chess960, p.RandomColor, p.TurnBoard = d.Bool("chess960"), d.Bool("random-color"), d.Bool("turn-board")
	p.Clock, _ = clock.ParseControl(d.Get("clock"))
	p.Level, ok = parseLevel(d.Get("level"))
	return p, ok
}

// following applies to p what changed from before to after.
func (p Pairing) following(before, after Pairing) Pairing {
	if after.Computer != before.Computer {
		p.Computer, p.RandomColor = after.Computer, false
	}
	if after.Level != before.Level {
		p.Level = after.Level
	}
	if after.Clock != before.Clock {
		p.Clock = after.Clock
	}
	return p
}
