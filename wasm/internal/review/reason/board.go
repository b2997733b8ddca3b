package reason

import "github.com/tabiya/tabiya/chess"

// value is what players count in: pawns. The king only needs to outrank the rest.
var value = [...]int{chess.Pawn: 1, chess.Knight: 3, chess.Bishop: 3, chess.Rook: 5, chess.Queen: 9, chess.King: 99}

func worth(pos *chess.Position, sq chess.Square) int { return value[pos.At(sq).Role()] }

// balance is side's lead in material.
func balance(pos *chess.Position, side chess.Color) int {
	lead := 0
	for r := chess.Pawn; r < chess.King; r++ {
		lead += value[r] * (pos.Pieces(side, r).Count() - pos.Pieces(side.Other(), r).Count())
	}
	return lead
}

func attackers(pos *chess.Position, sq chess.Square, side chess.Color) chess.Bitboard {
	return pos.Attackers(sq, pos.Occupied()) & pos.ByColor(side)
}

// targets are the enemy pieces that the piece on sq attacks.
func targets(pos *chess.Position, sq chess.Square) chess.Bitboard {
	p := pos.At(sq)
	return chess.Attacks(p, sq, pos.Occupied()) & pos.ByColor(p.Color().Other())
}

// threatens reports whether the piece on from would gain by taking on to.
func threatens(pos *chess.Position, from, to chess.Square) bool {
	return worth(pos, to) > worth(pos, from) || attackers(pos, to, pos.At(to).Color()) == 0
}

// behind returns the enemy piece that the piece on from would attack if the
// one on front were not in its way.
func behind(pos *chess.Position, from, front chess.Square) (chess.Square, bool) {
	p, occupied := pos.At(from), pos.Occupied()
	uncovered := chess.Attacks(p, from, occupied&^front.Bitboard()) &^ chess.Attacks(p, from, occupied)
	uncovered &= pos.ByColor(p.Color().Other())
	return uncovered.First(), uncovered != 0
}

// pinOn finds what pins the piece on sq, and the piece that it shields. A pin
// to the king comes before any other.
func pinOn(pos *chess.Position, sq chess.Square) (pinner, shielded chess.Square, ok bool) {
	for from := range attackers(pos, sq, pos.At(sq).Color().Other()).All() {
		rear, found := behind(pos, from, sq)
		if found && worth(pos, rear) > worth(pos, sq) && threatens(pos, from, rear) &&
			(!ok || worth(pos, rear) > worth(pos, shielded)) {
			pinner, shielded, ok = from, rear, true
		}
	}
	return pinner, shielded, ok
}

// exchange is what the side to move wins by starting to capture on sq, when
// both sides use their cheapest piece and stop as soon as it suits them.
func exchange(pos *chess.Position, sq chess.Square) int {
	cheapest := chess.NoMove
	for _, m := range pos.AppendCaptures(nil) {
		if m.To() == sq && (cheapest == chess.NoMove || worth(pos, m.From()) < worth(pos, cheapest.From())) {
			cheapest = m
		}
	}
	if cheapest == chess.NoMove {
		return 0
	}
	return max(profit(pos, cheapest), 0)
}

// profit is what m wins, or loses, in the exchange on its square.
func profit(pos *chess.Position, m chess.Move) int {
	after := pos.After(m)
	return balance(&after, pos.Turn()) - balance(pos, pos.Turn()) - exchange(&after, m.To())
}

// bestCapture is the most profitable capture or promotion, if any is profitable.
func bestCapture(pos *chess.Position) chess.Move {
	best, most := chess.NoMove, 0
	for _, m := range pos.AppendCaptures(nil) {
		if p := profit(pos, m); p > most {
			best, most = m, p
		}
	}
	return best
}

// mateInOne returns a move that mates, if there is one.
func mateInOne(pos *chess.Position) (chess.Move, bool) {
	for _, m := range pos.Moves() {
		if after := pos.After(m); after.IsCheckmate() {
			return m, true
		}
	}
	return chess.NoMove, false
}
