package app

import (
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/engine"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// Platform is what the app needs of a browser. Callbacks come later, never
// from within the call.
type Platform interface {
	engine.Platform
	// Now is the time since 1970.
	Now() time.Duration
	// Today is the local date in PGN's form, "2026.12.25".
	Today() string
	// Random returns a number from 1 to 2³¹ − 1.
	Random() int
	Fetch(address string, done func([]byte, error))
	// Asset is the address of one of the bundle's files.
	Asset(name string) string
	Play(Sound)
	// Storage returns what outlasts the tab, and what belongs to the tab alone.
	Storage() (lasting, tab store.Storage)
}

// Listener hears what happens on one board.
type Listener interface {
	// Changed says that there is something new to draw.
	Changed()
	Moved(Played)
	Ended(chess.Outcome)
	Failed(message string)
	// Remember is given what New needs to bring the board back.
	Remember(snapshot string)
}

// Played is a move as the element reports it.
type Played struct{ SAN, UCI, FEN string }

// Sound is one of the cues that the page can play.
type Sound uint8

// The sounds.
const (
	SoundMove Sound = iota
	SoundCapture
	SoundCheck
	SoundLowTime
	SoundEnd
)

// reasons spells each way that a game can end, as the element reports it.
var reasons = [...]string{
	chess.Checkmate: "checkmate", chess.Stalemate: "stalemate",
	chess.InsufficientMaterial: "insufficient-material", chess.DeadPosition: "dead-position",
	chess.ThreefoldRepetition: "repetition", chess.FivefoldRepetition: "repetition",
	chess.FiftyMoves: "fifty-moves", chess.SeventyFiveMoves: "fifty-moves",
	chess.Resignation: "resignation", chess.Agreement: "agreement", chess.Timeout: "timeout", chess.Recorded: "recorded",
}

// ReasonName is the element's word for why a game ended.
func ReasonName(reason chess.Reason) string { return reasons[reason] }
