package search

import (
	"sync"

	"github.com/tabiya/tabiya/chess"
)

// pawnWins solves king and pawn against king. By the side to move, the white
// pawn and the white king, it holds the squares where the black king is lost.
var (
	pawnWins      [2][64][64]chess.Bitboard
	solvePawnOnce sync.Once
)

// promotes reports whether this pawn and its king alone would beat the bare king.
func promotes(pos *chess.Position, side chess.Color, pawn chess.Square) bool {
	solvePawnOnce.Do(solvePawnEnding) // a millisecond's work, which most games never need
	flip := 56 * chess.Square(side)
	return pawnWins[pos.Turn()^side][pawn^flip][pos.King(side)^flip].Has(pos.King(side.Other()) ^ flip)
}

// solvePawnEnding works backwards from promotion, for all 64 squares of the
// black king at once.
func solvePawnEnding() {
	for pawn := chess.H7; pawn >= chess.A2; pawn-- {
		white, black := &pawnWins[chess.White][pawn], &pawnWins[chess.Black][pawn]
		for changed := true; changed; {
			changed = false
			for king := range chess.Square(64) {
				if king == pawn {
					continue
				}
				// White needs one move that wins.
				wins := winsByPushing(pawn, king)
				for steps := chess.KingAttacks(king); steps != 0; steps &= steps - 1 {
					wins |= black[steps.First()]
				}
				wins &^= pawn.Bitboard()
				changed = changed || wins != white[king]
				white[king] = wins

				// Black must have a move, and none that escapes.
				near := chess.KingAttacks(king) | king.Bitboard()
				open := ^near &^ chess.PawnAttacks(chess.White, pawn)
				black[king] = neighbours(open) &^ neighbours(open&^wins) &^ near &^ pawn.Bitboard()
			}
		}
	}
}

// winsByPushing returns the squares where the black king loses to a pawn move.
func winsByPushing(pawn, king chess.Square) chess.Bitboard {
	ahead := pawn + 8
	switch {
	case king == ahead:
		return 0
	case pawn >= chess.A7 && chess.KingAttacks(king).Has(ahead):
		return ^ahead.Bitboard()
	case pawn >= chess.A7:
		return ^ahead.Bitboard() &^ chess.KingAttacks(ahead)
	case pawn <= chess.H2:
		return pawnWins[chess.Black][ahead][king] | pawnWins[chess.Black][ahead+8][king]&^ahead.Bitboard()
	}
	return pawnWins[chess.Black][ahead][king]
}

// neighbours returns every square that is a king's step from one in the set.
func neighbours(set chess.Bitboard) chess.Bitboard {
	beside := set&^fileA>>1 | set&^fileH<<1
	return beside | (set|beside)<<8 | (set|beside)>>8
}
