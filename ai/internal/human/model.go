package human

import (
	"cmp"
	_ "embed"
	"errors"
	"slices"
	"strconv"

	"github.com/tabiya/tabiya/chess"
)

// The model is a network with one hidden layer. A move's traits each pick a row of
// weights; their sum, cut off at zero, is weighed to give the move's appeal. Rating
// tilts both the sum and the weighing. All of it is in integers, so that every
// platform plays the same move.
const (
	// Width is the size of the hidden layer, and so of every row.
	Width = 24
	// Unit is the stored weight that stands for 1.
	Unit = 64

	middleRating = 1500
	ratingSpread = 600 // this far from the middle, the tilt is 1

	// nat is the difference in appeal that makes a move e times as likely.
	nat = 100
)

// The rows that follow those of the traits.
const (
	HiddenTiltRow = iota
	OutputRow
	OutputTiltRow
	ExtraRows
)

//go:embed model.bin
var fitted string

// A Model says which moves people of a given rating think of.
type Model struct {
	weights string // rows of signed bytes
}

// Fitted returns the model that the levels play with.
func Fitted() Model { return Model{fitted} }

// NewModel wraps rows of weights, as the fitter writes them.
func NewModel(weights []byte) (Model, error) {
	if want := (TraitRows() + ExtraRows) * Width; len(weights) != want {
		return Model{}, errors.New("the model has " + strconv.Itoa(len(weights)) + " weights but the traits need " +
			strconv.Itoa(want) + ": refit it with tabiya-lab fit")
	}
	return Model{string(weights)}, nil
}

// TraitRows is the number of rows that traits choose from.
func TraitRows() int {
	scene := survey(&Situation{Position: chess.Start()})
	_, size := scene.describe(nil, scene.Position.Moves()[0])
	return size
}

// Describe lists the rows that each of the moves picks, equally many for each.
func Describe(s *Situation, moves []chess.Move) []uint16 {
	scene := survey(s)
	var rows []uint16
	for _, move := range moves {
		rows, _ = scene.describe(rows, move)
	}
	return rows
}

// Tilt is a rating as the network sees it.
func Tilt(rating int) float32 { return float32(rating-middleRating) / ratingSpread }

// An Idea is a move and how strongly it suggests itself.
type Idea struct {
	Move   chess.Move
	Appeal int // a log-probability, in hundredths, plus a constant
}

// Ideas ranks legal moves by their appeal to a player of the given rating, best first.
func (m Model) Ideas(s *Situation, moves []chess.Move, rating int) []Idea {
	scene := survey(s)
	return m.rank(&scene, moves, rating)
}

func (m Model) rank(scene *scene, moves []chess.Move, rating int) []Idea {
	var rows []uint16
	ideas := make([]Idea, len(moves))
	for i, move := range moves {
		rows, _ = scene.describe(rows[:0], move)
		ideas[i] = Idea{move, m.appeal(rows, rating-middleRating)}
	}
	sortIdeas(ideas)
	return ideas
}

func sortIdeas(ideas []Idea) {
	slices.SortStableFunc(ideas, func(a, b Idea) int { return cmp.Compare(b.Appeal, a.Appeal) })
}

func (m Model) appeal(rows []uint16, tilt int) int {
	extra := len(m.weights)/Width - ExtraRows
	total := 0
	for i := range Width {
		weight := func(row int) int { return int(int8(m.weights[row*Width+i])) }
		hidden := weight(extra+HiddenTiltRow) * tilt / ratingSpread
		for _, row := range rows {
			hidden += weight(int(row))
		}
		total += max(hidden, 0) * (weight(extra+OutputRow) + weight(extra+OutputTiltRow)*tilt/ratingSpread)
	}
	return total * nat / (Unit * Unit)
}
