package search

import "github.com/tabiya/tabiya/chess"

// An arrival is a piece and the square it goes to. Zero stands for no move.
type arrival uint16

const arrivals = 16 * 64

func arrivalOf(pos *chess.Position, m chess.Move) arrival {
	return arrival(pos.At(m.From()))<<6 | arrival(m.To())
}

// Multiplying by one of these gathers a number's bits in the top few, as an index.
const mix, remix = 0x9e3779b97f4a7c15, 0xc2b2ae3d27d4eb4f

// A tally is a running verdict between -tallyLimit and tallyLimit.
type tally int16

const tallyLimit = 1 << 14

// add moves the tally, and the less the nearer it is to that end of its range.
func (t *tally) add(bonus int) {
	*t += tally(bonus - int(*t)*max(bonus, -bonus)>>14)
}

// history remembers which moves have caused cut-offs, and where.
type history struct {
	quiets     [2][4][64 * 64]tally      // by side, exposure and squares
	captures   [arrivals][8]tally        // by victim
	followUps  [arrivals][arrivals]tally // by a move one or two plies earlier
	structures [256][arrivals]tally      // by the squares of the pawns; only for ordering
}

func (h *history) quiet(side chess.Color, f *frame, m chess.Move) *tally {
	return &h.quiets[side&1][f.terrain.exposure(m)&3][m%(64*64)]
}

func (h *history) capture(pos *chess.Position, m chess.Move) *tally {
	return &h.captures[arrivalOf(pos, m)%arrivals][pos.At(m.To()).Role()&7]
}

func (h *history) after(f *frame) *[arrivals]tally { return &h.followUps[f.arrival%arrivals] }

func (h *history) among(pos *chess.Position) *[arrivals]tally {
	return &h.structures[pos.ByRole(chess.Pawn)*mix>>56]
}

// merit returns how well a quiet move has done in places like f.
func (h *history) merit(pos *chess.Position, f *frame, m chess.Move) int {
	a := arrivalOf(pos, m) % arrivals
	return int(*h.quiet(pos.Turn(), f, m)) + int(h.after(f.parent)[a]) + int(h.after(f.parent.parent)[a])
}

func (h *history) reward(pos *chess.Position, f *frame, m chess.Move, bonus int) {
	if !isQuiet(pos, m) {
		h.capture(pos, m).add(bonus)
		return
	}
	a := arrivalOf(pos, m) % arrivals
	h.quiet(pos.Turn(), f, m).add(bonus)
	h.after(f.parent)[a].add(bonus)
	h.after(f.parent.parent)[a].add(bonus)
	h.among(pos)[a].add(bonus)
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
	h.after(f.parent)[f.arrival%arrivals].add(bonusAt(depth))
}
