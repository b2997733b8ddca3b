package search

import "github.com/tabiya/tabiya/chess"

// A pieceTo is a piece and the square it goes to. Zero stands for no move.
type pieceTo uint16

const pieceToCount = 16 * 64

func pieceToOf(pos *chess.Position, m chess.Move) pieceTo {
	return pieceTo(pos.At(m.From()))<<6 | pieceTo(m.To())
}

// Multiplying by one of these gathers a number's bits in the top few, as an index.
const mix, remix = 0x9e3779b97f4a7c15, 0xc2b2ae3d27d4eb4f

// A stat is one entry of a history table, between -statLimit and statLimit.
type stat int16

const statLimit = 1 << 14

// add moves the stat, and the less the nearer it is to that end of its range.
func (t *stat) add(bonus int) {
	*t += stat(bonus - int(*t)*max(bonus, -bonus)>>14)
}

// history remembers which moves have caused cut-offs, and where.
type history struct {
	quiets        [2][4][64 * 64]stat              // by side, exposure and squares
	captures      [pieceToCount][8]stat            // by victim
	continuations [pieceToCount][pieceToCount]stat // by a move one or two plies earlier
	pawns         [256][pieceToCount]stat          // by the squares of the pawns; only for ordering
}

func (h *history) quiet(side chess.Color, f *frame, m chess.Move) *stat {
	return &h.quiets[side&1][f.threats.exposure(m)&3][fromToIndex(m)]
}

func fromToIndex(m chess.Move) chess.Move { return m % (64 * 64) }

func (h *history) capture(pos *chess.Position, m chess.Move) *stat {
	return &h.captures[pieceToOf(pos, m)%pieceToCount][pos.At(m.To()).Role()&7]
}

func (h *history) continuation(f *frame) *[pieceToCount]stat {
	return &h.continuations[f.pieceTo%pieceToCount]
}

func (h *history) pawnStructure(pos *chess.Position) *[pieceToCount]stat {
	return &h.pawns[pawnStructureIndex(pos)]
}

func pawnStructureIndex(pos *chess.Position) uint8 {
	return uint8((pos.ByRole(chess.Pawn) * mix) >> 56)
}

// quietScore returns how well a quiet move has done in places like f.
func (h *history) quietScore(pos *chess.Position, f *frame, m chess.Move) int {
	to := pieceToOf(pos, m) % pieceToCount
	return int(*h.quiet(pos.Turn(), f, m)) + int(h.continuation(f.parent)[to]) + int(h.continuation(f.parent.parent)[to])
}

func (h *history) reward(pos *chess.Position, f *frame, m chess.Move, bonus int) {
	if !isQuiet(pos, m) {
		h.capture(pos, m).add(bonus)
		return
	}
	to := pieceToOf(pos, m) % pieceToCount
	h.quiet(pos.Turn(), f, m).add(bonus)
	h.continuation(f.parent)[to].add(bonus)
	h.continuation(f.parent.parent)[to].add(bonus)
	h.pawnStructure(pos)[to].add(bonus)
}

func bonusAt(depth int) int { return min(525*depth-350, 4200) }

// learn credits the move that caused a cut-off, and debits those tried before it.
func (h *history) learn(pos *chess.Position, f *frame, best chess.Move, failed []chess.Move, depth int) {
	bonus, quiet := bonusAt(depth), isQuiet(pos, best)
	if quiet {
		f.killer = best
	}
	h.reward(pos, f, best, bonus)
	for _, m := range failed {
		// Quiet moves are not to blame for being worse than a capture.
		if quiet || !isQuiet(pos, m) {
			h.reward(pos, f, m, -bonus)
		}
	}
}

// confirm credits the quiet move made at f, to which no good answer was found.
func (h *history) confirm(side chess.Color, f *frame, depth int) {
	h.quiet(side, f, f.move).add(bonusAt(depth))
	h.continuation(f.parent)[f.pieceTo%pieceToCount].add(bonusAt(depth))
}
