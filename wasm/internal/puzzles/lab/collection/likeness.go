package collection

import (
	"slices"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/puzzles"
)

// Two puzzles are alike if their boards differ on so few squares. A move changes two.
const (
	nearBoard    = 6
	nearSameMove = 14 // where the solutions start or end with the same move
)

// mostRepeats is how often one solution may come up on boards that are not alike, as Qxh7# does.
const mostRepeats = 12

// A likeness is what a solver would recognise a puzzle by.
type likeness struct {
	start       chess.Position
	first, last chess.Move
	solution    string
}

func likenessOf(p *puzzles.Puzzle) likeness {
	var solution strings.Builder
	pos := p.Start()
	for ply, move := range p.Solution() {
		if ply%2 == 0 {
			solution.WriteString(pos.SAN(move))
		}
		pos.Make(move)
	}
	return likeness{p.Start(), p.Moves[1], p.Moves[len(p.Moves)-1], solution.String()}
}

func (a *likeness) isNear(b *likeness) bool {
	differing := a.start.ByColor(chess.White) ^ b.start.ByColor(chess.White)
	for role := chess.Pawn; role <= chess.King; role++ {
		differing |= a.start.ByRole(role) ^ b.start.ByRole(role)
	}
	sameMove := a.first == b.first || a.last == b.last
	return differing.Count() <= nearBoard || sameMove && differing.Count() <= nearSameMove
}

type likenesses []likeness

func (all *likenesses) add(p *puzzles.Puzzle) { *all = append(*all, likenessOf(p)) }

// has reports whether a puzzle would feel like one of these over again.
func (all *likenesses) has(p *puzzles.Puzzle) bool {
	l, repeats := likenessOf(p), 0
	return slices.ContainsFunc(*all, func(other likeness) bool {
		if other.solution == l.solution {
			repeats++
		}
		return repeats == mostRepeats || l.isNear(&other)
	})
}
