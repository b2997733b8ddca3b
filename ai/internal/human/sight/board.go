package sight

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/tactics"
)

// cheapest returns the least valuable role among the given pieces, or [chess.NoRole] for none.
func cheapest(pos *chess.Position, pieces chess.Bitboard) chess.Role {
	for r := chess.Pawn; pieces != 0; r++ {
		if pieces&pos.ByRole(r) != 0 {
			return r
		}
	}
	return chess.NoRole
}

// dearest returns the most valuable role among the given pieces.
func dearest(pos *chess.Position, pieces chess.Bitboard) chess.Role {
	for r := chess.King; pieces != 0; r-- {
		if pieces&pos.ByRole(r) != 0 {
			return r
		}
	}
	return chess.NoRole
}

// A danger sums up which of some pieces could be taken at a profit.
type danger struct {
	pieces  chess.Bitboard
	worst   int            // the greatest loss, in pawns
	gravest chess.Bitboard // the pieces that would cost that much
}

func dangerTo(pos *chess.Position, pieces chess.Bitboard) danger {
	var d danger
	for square := range pieces.All() {
		loss := tactics.Threat(pos, square)
		if loss == 0 {
			continue
		}
		if loss > d.worst {
			d.worst, d.gravest = loss, 0
		}
		d.pieces |= square.Bitboard()
		if loss == d.worst {
			d.gravest |= square.Bitboard()
		}
	}
	return d
}

// control returns the squares that a side attacks.
func control(pos *chess.Position, side chess.Color) (squares chess.Bitboard) {
	occupied := pos.Occupied()
	for square := range pos.ByColor(side).All() {
		squares |= chess.Attacks(pos.At(square), square, occupied)
	}
	return squares
}

// closestAttack is the shortest distance from which side attacks any of the squares.
func closestAttack(pos *chess.Position, side chess.Color, squares chess.Bitboard) int {
	closest := 8
	for square := range squares.All() {
		closest = min(closest, nearest(square, tactics.Attackers(pos, square, side)))
	}
	return closest
}

// nearest is the distance to the nearest of some squares, or 8 if there are none.
func nearest(from chess.Square, squares chess.Bitboard) int {
	steps := 8
	for square := range squares.All() {
		steps = min(steps, from.Distance(square))
	}
	return steps
}

// ahead returns the squares in front of one, as side faces.
func ahead(side chess.Color, square chess.Square) chess.Bitboard {
	if side == chess.White {
		return fileA << square << 8
	}
	return fileA << 7 >> (63 - square) >> 8
}

// isPassed reports whether no enemy pawn could stop a pawn of side on the square.
func isPassed(pos *chess.Position, side chess.Color, square chess.Square) bool {
	path := ahead(side, square)
	return (path|beside(path))&pos.Pieces(side.Other(), chess.Pawn) == 0
}

func passedPawns(pos *chess.Position, side chess.Color) (passed chess.Bitboard) {
	for pawn := range pos.Pieces(side, chess.Pawn).All() {
		if isPassed(pos, side, pawn) {
			passed |= pawn.Bitboard()
		}
	}
	return passed
}

// appendChecks keeps those of the moves that give check.
func appendChecks(checks []chess.Move, pos *chess.Position, moves []chess.Move) []chess.Move {
	us, occupied := pos.Turn(), pos.Occupied()
	king := pos.King(us.Other())
	var checksFrom [chess.King + 1]chess.Bitboard
	for r := chess.Pawn; r < chess.King; r++ {
		checksFrom[r] = chess.Attacks(chess.NewPiece(us.Other(), r), king, occupied)
	}
	// Only a piece that sees the king can uncover a check, and only if one lies behind it.
	screens := checksFrom[chess.Queen] & pos.ByColor(us)
	if pos.Attackers(king, occupied&^screens)&pos.ByColor(us) == 0 {
		screens = 0
	}
	for _, move := range moves {
		plain := move.Promotion() == chess.NoRole && !move.IsCastling() && !move.IsEnPassant()
		if plain && !screens.Has(move.From()) && !checksFrom[pos.At(move.From()).Role()].Has(move.To()) {
			continue
		}
		undo := pos.Make(move)
		if pos.InCheck() {
			checks = append(checks, move)
		}
		pos.Unmake(move, undo)
	}
	return checks
}

// checksIn looks over the moves of the side to play for a mate and for checks that cost nothing.
func checksIn(pos *chess.Position) (mate bool, safe int) {
	var buffer [chess.MaxMoves]chess.Move
	moves := pos.AppendMoves(buffer[:0])
	for _, move := range appendChecks(moves[:0], pos, moves) {
		after := pos.After(move)
		mate = mate || after.IsCheckmate()
		if tactics.Threat(&after, destination(move)) == 0 {
			safe++
		}
	}
	return mate, safe
}

// AllowsMate reports whether a legal move lets the opponent mate at once.
func AllowsMate(pos *chess.Position, move chess.Move) bool {
	after := pos.After(move)
	mate, _ := checksIn(&after)
	return mate
}

// destination is where the moving piece lands: for castling, the king.
func destination(move chess.Move) chess.Square {
	if move.IsCastling() {
		king, _ := move.CastlingSquares()
		return king
	}
	return move.To()
}

const fileA chess.Bitboard = 0x0101010101010101

func fileOf(square chess.Square) chess.Bitboard { return fileA << square.File() }

func beside(squares chess.Bitboard) chess.Bitboard { return squares<<1&^fileA | squares&^fileA>>1 }

func abs(n int) int { return max(n, -n) }
