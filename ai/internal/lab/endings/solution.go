// Package endings tries an engine on the basic mates, against a perfect defence.
package endings

import (
	"slices"

	"github.com/tabiya/tabiya/chess"
)

// An Army is what White has besides the king: one man, or two pieces. Black has only a king.
type Army []chess.Role

// A placing is the squares of White's king and men, six bits for each.
type placing int

func (p placing) square(man int) chess.Square { return chess.Square(p >> (6 * man) & 63) }

func (p placing) with(man int, sq chess.Square) placing {
	return p&^(63<<(6*man)) | placing(sq)<<(6*man)
}

// A layer holds some squares of the black king, for each placing.
type layer []chess.Bitboard

// A Solution knows how long every position of an ending takes to win.
type Solution struct {
	men        []chess.Role // the king first
	lost       []layer      // by a number of moves: Black is to move, and is mated within so many
	promotions []*Solution
}

// Solve works backwards from mate, for all squares of the black king at once.
func Solve(army Army) *Solution {
	s := &Solution{men: slices.Concat(Army{chess.King}, army)}
	longestPromotion := 0
	if army[0] == chess.Pawn {
		s.promotions = []*Solution{Solve(Army{chess.Queen}), Solve(Army{chess.Rook})}
		longestPromotion = len(s.promotions[1].lost)
	}
	won := make(layer, 1<<(6*len(s.men))) // White is to move
	for {
		lost := make(layer, len(won))
		for p := range placing(len(won)) {
			lost[p] = s.losses(p, won[p])
		}
		if len(s.lost) > longestPromotion && slices.Equal(lost, s.lost[len(s.lost)-1]) {
			return s
		}
		s.lost = append(s.lost, lost)
		for p := range placing(len(won)) {
			won[p] = s.wins(p)
		}
	}
}

// survey returns where White's men stand, where they give check, and where the black king can be.
func (s *Solution) survey(p placing) (occupied, checks, free chess.Bitboard) {
	for man := range s.men {
		occupied |= p.square(man).Bitboard()
	}
	if occupied.Count() < len(s.men) {
		return occupied, 0, 0
	}
	for man := 1; man < len(s.men); man++ {
		checks |= chess.Attacks(chess.NewPiece(chess.White, s.men[man]), p.square(man), occupied)
	}
	return occupied, checks, ^occupied &^ chess.KingAttacks(p.square(0))
}

// losses returns where the black king is mated, or can only step to where White has won. Taking a man draws.
func (s *Solution) losses(p placing, won chess.Bitboard) chess.Bitboard {
	_, checks, free := s.survey(p)
	open := ^checks &^ chess.KingAttacks(p.square(0))
	return free & (checks | around(open)) &^ around(open&^won)
}

// around returns the squares from which a king could step into the set.
func around(set chess.Bitboard) chess.Bitboard {
	const notFileA, notFileH = 0xfefefefefefefefe, 0x7f7f7f7f7f7f7f7f
	sideways := set<<1&notFileA | set>>1&notFileH
	rows := set | sideways
	return sideways | rows<<8 | rows>>8
}

// wins returns where White has a move into the last layer.
func (s *Solution) wins(p placing) (won chess.Bitboard) {
	occupied, checks, free := s.survey(p)
	lost := s.lost[len(s.lost)-1]
	for man, role := range s.men {
		if role == chess.Pawn {
			won |= s.winsByPushing(p)
			continue
		}
		for to := range (chess.Attacks(chess.NewPiece(chess.White, role), p.square(man), occupied) &^ occupied).All() {
			won |= lost[p.with(man, to)]
		}
	}
	return won & free &^ checks
}

func (s *Solution) winsByPushing(p placing) (won chess.Bitboard) {
	moves, ahead := len(s.lost)-1, p.square(1)+8
	switch {
	case ahead < chess.A3 || ahead > chess.H8 || ahead == p.square(0):
		return 0
	case ahead >= chess.A8:
		for _, promoted := range s.promotions {
			won |= promoted.lost[min(moves, len(promoted.lost)-1)][p.with(1, ahead)]
		}
		return won
	case ahead <= chess.H3:
		won = s.lost[moves][p.with(1, ahead+8)] &^ ahead.Bitboard()
	}
	return won | s.lost[moves][p.with(1, ahead)]
}

// MateIn returns how many moves White needs, whoever is to move, and whether it can win at all.
func (s *Solution) MateIn(pos *chess.Position) (moves int, won bool) {
	if pos.Turn() == chess.White {
		for _, m := range pos.Moves() {
			next := pos.After(m)
			if after, wins := s.MateIn(&next); wins && (!won || after+1 < moves) {
				moves, won = after+1, true
			}
		}
		return moves, won
	}
	for _, solution := range append([]*Solution{s}, s.promotions...) {
		if p, ok := solution.placingOf(pos); ok {
			moves = slices.IndexFunc(solution.lost, func(l layer) bool { return l[p].Has(pos.King(chess.Black)) })
			return moves, moves >= 0
		}
	}
	return 0, false
}

func (s *Solution) placingOf(pos *chess.Position) (p placing, ok bool) {
	rest := pos.ByColor(chess.White)
	for man, role := range s.men {
		squares := rest & pos.ByRole(role)
		if squares == 0 {
			return 0, false
		}
		p, rest = p.with(man, squares.First()), rest&^squares.First().Bitboard()
	}
	return p, true
}
