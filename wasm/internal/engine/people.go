package engine

import (
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/chess"
)

// ownOption is one that only our engine has, and so tells that it knows "go people".
const ownOption = "Manners"

// A Choice is a move, and the share of people who make it.
type Choice struct {
	Move  chess.Move
	Share float64
}

// absorbPeople adds the words "people MOVE SHARE" about pos to the answer.
func (a *Answer) absorbPeople(pos chess.Position, words []string) {
	if len(words) != 3 || words[0] != "people" {
		return
	}
	move, moveErr := pos.ParseUCI(words[1])
	// Whole numbers keep strconv's floating-point tables out of the page.
	units, fraction, _ := strings.Cut(words[2], ".")
	millionths, shareErr := strconv.Atoi(units + (fraction + "000000")[:6])
	if moveErr == nil && shareErr == nil && move != chess.NullMove {
		a.People = append(a.People, Choice{move, float64(millionths) / 1e6})
	}
}
