package human

import "github.com/tabiya/tabiya/chess"

// worth is the count that every beginner learns, in pawns.
var worth = [...]int{chess.Pawn: 1, chess.Knight: 3, chess.Bishop: 3, chess.Rook: 5, chess.Queen: 9, chess.King: 50}

func material(pos *chess.Position, side chess.Color) int {
	total := 0
	for role := chess.Pawn; role < chess.King; role++ {
		total += worth[role] * pos.Pieces(side, role).Count()
	}
	return total
}

// cheapest returns the least valuable of the given pieces, or [chess.NoRole] for none.
func cheapest(pos *chess.Position, pieces chess.Bitboard) (chess.Role, chess.Square) {
	for role := chess.Pawn; pieces != 0; role++ {
		if these := pieces & pos.ByRole(role); these != 0 {
			return role, these.First()
		}
	}
	return chess.NoRole, chess.NoSquare
}

// exchange counts what side wins by starting to capture on a square where a piece
// worth prize stands. Like a hurried player, it overlooks pins.
func exchange(pos *chess.Position, on chess.Square, prize int, side chess.Color, occupied chess.Bitboard) int {
	role, from := cheapest(pos, pos.Attackers(on, occupied)&occupied&pos.ByColor(side))
	if role == chess.NoRole {
		return 0
	}
	return max(0, prize-exchange(pos, on, worth[role], side.Other(), occupied&^from.Bitboard()))
}

// risk is what the owner of the piece on a square stands to lose there.
func risk(pos *chess.Position, on chess.Square) int {
	piece := pos.At(on)
	if piece.Role() == chess.King {
		return 0
	}
	return exchange(pos, on, worth[piece.Role()], piece.Color().Other(), pos.Occupied())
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
		loss := risk(pos, square)
		if loss == 0 {
			continue
		}
		if loss > d.worst {
			d.worst, d.gravest = loss, 0
		}
		if d.pieces |= square.Bitboard(); loss == d.worst {
			d.gravest |= square.Bitboard()
		}
	}
	return d
}

// closestAttack is the shortest distance from which side attacks any of the squares.
func closestAttack(pos *chess.Position, side chess.Color, squares chess.Bitboard) int {
	closest := 8
	for square := range squares.All() {
		for attacker := range (pos.Attackers(square, pos.Occupied()) & pos.ByColor(side)).All() {
			closest = min(closest, distance(attacker, square))
		}
	}
	return closest
}

// dearest returns the most valuable role among the given pieces.
func dearest(pos *chess.Position, pieces chess.Bitboard) chess.Role {
	role := chess.King
	for role > chess.NoRole && pieces&pos.ByRole(role) == 0 {
		role--
	}
	return role
}

// pinned returns the enemy pieces that shield something dearer from the piece on a square.
func pinned(pos *chess.Position, by chess.Square) chess.Bitboard {
	piece, occupied := pos.At(by), pos.Occupied()
	enemies := pos.ByColor(piece.Color().Other())
	front := chess.Attacks(piece, by, occupied) & enemies
	var shields chess.Bitboard
	for behind := range (chess.Attacks(piece, by, occupied&^front) & enemies &^ front).All() {
		if worth[pos.At(behind).Role()] > worth[piece.Role()] {
			shields |= chess.Between(by, behind) & front
		}
	}
	return shields
}

// isPassed reports whether no enemy pawn could stop a pawn of side on the square.
func isPassed(pos *chess.Position, side chess.Color, square chess.Square) bool {
	for enemy := range pos.Pieces(side.Other(), chess.Pawn).All() {
		if abs(int(enemy.File())-int(square.File())) <= 1 && rankFor(side, enemy) > rankFor(side, square) {
			return false
		}
	}
	return true
}

// forcingMoves looks over the moves of the side to play for a mate and for checks that cost nothing.
func forcingMoves(pos *chess.Position, moves []chess.Move) (mate bool, safeChecks int) {
	us, occupied := pos.Turn(), pos.Occupied()
	king := pos.King(us.Other())
	var checksFrom [chess.King + 1]chess.Bitboard
	for role := chess.Pawn; role < chess.King; role++ {
		checksFrom[role] = chess.Attacks(chess.NewPiece(us.Other(), role), king, occupied)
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
			mate = mate || pos.IsCheckmate()
			if risk(pos, destination(move)) == 0 {
				safeChecks++
			}
		}
		pos.Unmake(move, undo)
	}
	return mate, safeChecks
}

func fileOf(square chess.Square) chess.Bitboard {
	const fileA chess.Bitboard = 0x0101010101010101
	return fileA << square.File()
}

// rankFor counts ranks from side's own, starting at 0.
func rankFor(side chess.Color, square chess.Square) int {
	if side == chess.Black {
		return 7 - int(square.Rank())
	}
	return int(square.Rank())
}

// distance counts king's steps.
func distance(a, b chess.Square) int {
	return max(abs(int(a.File())-int(b.File())), abs(int(a.Rank())-int(b.Rank())))
}

func abs(n int) int { return max(n, -n) }
