package ai

import (
	"strconv"

	"github.com/tabiya/tabiya/ai/internal/human"
)

// A Style is a level's taste for one kind of move, among those that look about equally good.
type Style int

// The styles.
const (
	NoStyle  = Style(human.Plain)
	Attacker = Style(human.Attacker) // checks and sacrifices
	Trader   = Style(human.Trader)   // even exchanges of pieces
	Grabber  = Style(human.Grabber)  // taking pawns
	Pusher   = Style(human.Pusher)   // pawn moves
	Rider    = Style(human.Rider)    // knight moves
	Raider   = Style(human.Raider)   // queen moves
	Keeper   = Style(human.Keeper)   // quiet moves on its first three ranks
)

func (s Style) exists() bool { return s >= 0 && s < Style(human.Styles) }

// String returns the style's name in lower case, such as "attacker", or "none".
func (s Style) String() string {
	if !s.exists() {
		return "Style(" + strconv.Itoa(int(s)) + ")"
	}
	return human.Style(s).String()
}
