package tactics

import "github.com/tabiya/tabiya/chess"

// Captured returns the kind of piece that a legal move takes, or NoRole.
func Captured(pos *chess.Position, m chess.Move) chess.Role {
	switch {
	case !pos.IsCapture(m):
		return chess.NoRole
	case m.IsEnPassant():
		return chess.Pawn
	}
	return pos.At(m.To()).Role()
}

// Exchange returns the material that a legal move wins, or loses if negative,
// once the captures on its square are over: the static exchange evaluation.
//
// Each side takes with its least valuable piece that may legally do so, and
// stops when that suits it. A pawn that takes on the last rank becomes a queen.
// A reply en passant lands on another square, and so is not seen.
func Exchange(pos *chess.Position, m chess.Move) int {
	if m.IsCastling() || m == chess.NullMove {
		return 0
	}
	gain, role := Value(Captured(pos, m)), pos.At(m.From()).Role()
	if m.Promotion() != chess.NoRole {
		role = m.Promotion()
		gain += Value(role) - Value(chess.Pawn)
	}
	x := exchange{pos: pos, on: m.To(), others: pos.Occupied() &^ m.From().Bitboard() &^ m.To().Bitboard()}
	if m.IsEnPassant() {
		x.others &^= chess.NewSquare(m.To().File(), m.From().Rank()).Bitboard()
	}
	return gain - x.profit(pos.Turn().Other(), role)
}

// Threat returns the material that the opponent of the piece on a square would
// win by taking it, as [Exchange] counts, or 0 if that would not pay. It does
// not matter whose turn it is, and a check on the board counts as answered.
// It is 0 for a king and for an empty square.
func Threat(pos *chess.Position, s chess.Square) int {
	piece := pos.At(s)
	if piece == chess.NoPiece || piece.Role() == chess.King {
		return 0
	}
	x := exchange{pos: pos, on: s, others: pos.Occupied() &^ s.Bitboard(), answered: pos.Checkers()}
	return x.profit(piece.Color().Other(), piece.Role())
}

// Hanging returns the pieces and pawns of a side that are under a [Threat].
func Hanging(pos *chess.Position, side chess.Color) chess.Bitboard {
	var attacked, hanging chess.Bitboard
	occupied := pos.Occupied()
	for s := range pos.ByColor(side.Other()).All() {
		attacked |= chess.Attacks(pos.At(s), s, occupied)
	}
	for s := range (attacked & pos.ByColor(side)).All() {
		if Threat(pos, s) > 0 {
			hanging |= s.Bitboard()
		}
	}
	return hanging
}

// An exchange is a run of captures on one square, played without a board.
type exchange struct {
	pos      *chess.Position
	on       chess.Square
	others   chess.Bitboard // the pieces that still stand where pos has them, apart from that square
	answered chess.Bitboard // the pieces whose checks do not count
}

// profit returns what side wins if it may take the victim or leave it.
func (x *exchange) profit(side chess.Color, victim chess.Role) int {
	from := x.leastValuableCapturer(side)
	if from == chess.NoSquare {
		return 0
	}
	gain, role := Value(victim), x.pos.At(from).Role()
	switch {
	case role == chess.King:
		return gain
	case role == chess.Pawn && (x.on.Rank() == 0 || x.on.Rank() == 7):
		role = chess.Queen
		gain += Value(role) - Value(chess.Pawn)
	}
	x.others &^= from.Bitboard()
	return max(0, gain-x.profit(side.Other(), role))
}

// leastValuableCapturer returns NoSquare if side has no legal capture.
func (x *exchange) leastValuableCapturer(side chess.Color) chess.Square {
	candidates := x.pos.Attackers(x.on, x.others) & x.others & x.pos.ByColor(side)
	for role := chess.Pawn; candidates != 0; role++ {
		for from := range (candidates & x.pos.ByRole(role)).All() {
			if x.isLegal(side, from) {
				return from
			}
		}
		candidates &^= x.pos.ByRole(role)
	}
	return chess.NoSquare
}

func (x *exchange) isLegal(side chess.Color, from chess.Square) bool {
	king, enemies := x.pos.King(side), x.others&x.pos.ByColor(side.Other())
	if from == king {
		king = x.on
	} else {
		enemies &^= x.answered
	}
	return x.pos.Attackers(king, x.others&^from.Bitboard()|x.on.Bitboard())&enemies == 0
}
