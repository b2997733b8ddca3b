package search

import "github.com/tabiya/tabiya/chess"

// corrections learn how far the evaluation tends to be from the search's verdict
// in positions that share their pawns, one side's pieces, or the last two moves.
type corrections [2][4][1 << correctionBits]tally

const correctionBits = 13

func (c *corrections) tallies(pos *chess.Position, f *frame) (pawns, white, black, moves *tally) {
	const shift = 64 - correctionBits
	t, p, w, b := &c[pos.Turn()&1], pos.ByRole(chess.Pawn), pos.ByColor(chess.White), pos.ByColor(chess.Black)
	last := uint64(f.parent.parent.arrival)*arrivals + uint64(f.parent.arrival)
	return &t[0][(p&w*mix+p&b>>8*remix)>>shift], &t[1][w&^p*mix>>shift], &t[2][b&^p>>32*remix>>shift^b&^p*mix>>shift], &t[3][last*mix>>shift]
}

// amount returns what to add to the evaluation at f.
func (c *corrections) amount(pos *chess.Position, f *frame) Score {
	pawns, white, black, moves := c.tallies(pos, f)
	return (Score(*pawns) + Score(*white) + Score(*black) + Score(*moves)) / 256
}

func (c *corrections) learn(pos *chess.Position, f *frame, miss Score, depth int) {
	bonus := min(max(int(miss)*depth*8, -tallyLimit/4), tallyLimit/4)
	pawns, white, black, moves := c.tallies(pos, f)
	pawns.add(bonus)
	white.add(bonus)
	black.add(bonus)
	moves.add(bonus)
}
