package mine

import "github.com/tabiya/tabiya/chess"

const (
	longestChase = 7   // in moves, all of them checks
	chaseFuel    = 400 // positions that one question may visit
	mostEscapes  = 4   // a check with more replies seldom leads to mate
)

// A chase looks for mates in which every move is a check. It sees a long
// sacrifice in less time than the engine takes to see a fork.
type chase struct {
	fuel int
	cut  bool // a line was left unfinished for want of moves
}

// mateByChecks returns the first move of the shortest such mate, and its length. That is zero if none is found.
func mateByChecks(pos *chess.Position, most int) (first chess.Move, moves int) {
	c := chase{fuel: chaseFuel, cut: true}
	for moves = 1; moves <= most && c.cut && c.fuel > 0; moves++ {
		c.cut = false
		first = c.attack(pos, moves)
		if first != chess.NoMove {
			return first, moves
		}
	}
	return chess.NoMove, 0
}

func (c *chase) attack(pos *chess.Position, moves int) chess.Move {
	c.fuel--
	var buffer [chess.MaxMoves]chess.Move
	for _, move := range pos.AppendMoves(buffer[:0]) {
		if !mayCheck(pos, move) {
			continue
		}
		after := pos.After(move)
		if after.InCheck() && c.isDoomed(&after, moves-1) {
			return move
		}
	}
	return chess.NoMove
}

func (c *chase) isDoomed(pos *chess.Position, moves int) bool {
	var buffer [chess.MaxMoves]chess.Move
	escapes := pos.AppendQuiets(pos.AppendCaptures(buffer[:0]))
	if len(escapes) > mostEscapes {
		return false
	}
	for _, escape := range escapes {
		if moves == 0 || c.fuel <= 0 {
			c.cut = true
			return false
		}
		after := pos.After(escape)
		if c.attack(&after, moves) == chess.NoMove {
			return false
		}
	}
	return true
}

// mayCheck rules out most moves without making them.
func mayCheck(pos *chess.Position, move chess.Move) bool {
	king, others := pos.King(pos.Turn().Other()), pos.Occupied()&^move.From().Bitboard()
	return chess.Attacks(pos.At(move.From()), move.To(), others).Has(king) ||
		pos.Attackers(king, others)&pos.ByColor(pos.Turn()) != 0 ||
		move.Promotion() != chess.NoRole || move.IsCastling() || move.IsEnPassant()
}
