// Package character is the computer's cast: animals with a rating, a style and
// favourite openings. Their names and descriptions are messages, and their portraits
// are in view/portrait.
package character

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/msg"
)

// A Character is an opponent. Its ID is stored in games and written in pages, and must not change.
type Character struct {
	ID     string
	Rating int
	// Style is a value of the engine's option of that name.
	Style string
	// favourites are the ids of openings, by colour.
	favourites [2]string
}

// All has the weakest first.
var All = []Character{
	{"pip", 400, "pusher", [2]string{"centre-game bird", "philidor dutch"}},
	{"bandit", 600, "grabber", [2]string{"scotch centre-game", "petrov queens-gambit-accepted"}},
	{"duchess", 800, "raider", [2]string{"wayward-queen centre-game", "scandinavian englund"}},
	{"hopper", 1000, "rider", [2]string{"four-knights", "alekhine chigorin"}},
	{"barnaby", 1100, "trader", [2]string{"scotch spanish-exchange", "petrov slav"}},
	{"ember", 1200, "attacker", [2]string{"kings-gambit italian", "two-knights budapest"}},
	{"bramble", 1400, "keeper", [2]string{"london", "caro-kann queens-gambit-declined"}},
	{"tusk", 1600, "pusher", [2]string{"queens-gambit", "french kings-indian"}},
	{"clover", 1800, "rider", [2]string{"reti vienna", "alekhine nimzo-indian"}},
	{"saffron", 2000, "attacker", [2]string{"evans smith-morra", "najdorf kings-indian"}},
	{"ledger", 2200, "trader", [2]string{"spanish-exchange english", "berlin slav"}},
	{"vesper", 2400, "keeper", [2]string{"catalan spanish", "najdorf queens-gambit-declined"}},
}

// Find returns the character with an id, or nil.
func Find(id string) *Character {
	if i := slices.IndexFunc(All, func(c Character) bool { return c.ID == id }); i >= 0 {
		return &All[i]
	}
	return nil
}

// Nearest returns the character whose rating is closest to the given one.
func Nearest(rating int) *Character {
	i := 0
	for i+1 < len(All) && 2*rating > All[i].Rating+All[i+1].Rating {
		i++
	}
	return &All[i]
}

// Name is the same in every language, and is written in PGN.
func (c *Character) Name() string { return strings.ToUpper(c.ID[:1]) + c.ID[1:] }

// Title is its name and its rating.
func (c *Character) Title() msg.Message {
	return msg.New("player.character", "name", c.Name(), "level", strconv.Itoa(c.Rating))
}

// About is one line on how it plays.
func (c *Character) About() msg.Message { return msg.New("character.about." + c.ID) }

// Favourites returns the openings that it aims for with one colour.
func (c *Character) Favourites(side chess.Color) (openings []*Opening) {
	for id := range strings.FieldsSeq(c.favourites[side]) {
		openings = append(openings, findOpening(id))
	}
	return openings
}

// Repertoire is its favourites as the value of the engine's option of that name.
func (c *Character) Repertoire(side chess.Color) string {
	var lines []string
	for _, opening := range c.Favourites(side) {
		lines = append(lines, opening.Moves)
	}
	return strings.Join(lines, ", ")
}
