package search

import "github.com/tabiya/tabiya/chess"

// corrections learn how far the evaluation tends to be from the search's verdict
// in positions that share their pawns, one side's pieces, or the last two moves.
type corrections [2][4][1 << correctionBits]stat

const correctionBits = 13

func (c *corrections) stats(pos *chess.Position, f *frame) (pawns, white, black, moves *stat) {
	tables := &c[pos.Turn()&1]
	return &tables[0][pawnIndex(pos)], &tables[1][whitePiecesIndex(pos)], &tables[2][blackPiecesIndex(pos)], &tables[3][lastMovesIndex(f)]
}

// The indexes are multiplicative hashes: the top bits of a product.
const correctionShift = 64 - correctionBits

func pawnIndex(pos *chess.Position) uint64 {
	white, black := uint64(pos.Pieces(chess.White, chess.Pawn)), uint64(pos.Pieces(chess.Black, chess.Pawn))
	return (white*mix + (black>>8)*remix) >> correctionShift
}

func whitePiecesIndex(pos *chess.Position) uint64 {
	return (nonPawns(pos, chess.White) * mix) >> correctionShift
}

// blackPiecesIndex hashes the upper half twice, since a product carries high bits nowhere.
func blackPiecesIndex(pos *chess.Position) uint64 {
	pieces := nonPawns(pos, chess.Black)
	return (((pieces >> 32) * remix) ^ (pieces * mix)) >> correctionShift
}

func lastMovesIndex(f *frame) uint64 {
	moves := uint64(f.parent.parent.pieceTo)*pieceToCount + uint64(f.parent.pieceTo)
	return (moves * mix) >> correctionShift
}

func nonPawns(pos *chess.Position, side chess.Color) uint64 {
	return uint64(pos.ByColor(side) &^ pos.ByRole(chess.Pawn))
}

// amount returns what to add to the evaluation at f.
func (c *corrections) amount(pos *chess.Position, f *frame) Score {
	pawns, white, black, moves := c.stats(pos, f)
	return (Score(*pawns) + Score(*white) + Score(*black) + Score(*moves)) / 256
}

func (c *corrections) learn(pos *chess.Position, f *frame, miss Score, depth int) {
	bonus := min(max(int(miss)*depth*8, -statLimit/4), statLimit/4)
	pawns, white, black, moves := c.stats(pos, f)
	pawns.add(bonus)
	white.add(bonus)
	black.add(bonus)
	moves.add(bonus)
}
