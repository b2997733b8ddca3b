package link

import (
	"slices"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/short"
)

// A main line is one number in mixed radix, with the first move as its lowest digit.
// A digit is one more than the move's index among the choices, so the line ends where the number does.

// packMoves fails on a null move.
func packMoves(game *chess.Game) (packed string, legal bool) {
	var n number
	for _, node := range slices.Backward(game.MainLine()) {
		if node.Move() == chess.NullMove {
			return "", false
		}
		n.push(digitOf(node))
	}
	return string(n), true
}

// digitOf finds a move's place among the choices by counting, which keeps a sort out of the small program.
func digitOf(node *chess.Node) (digit, radix int) {
	position := node.Parent().Position()
	moves, played := position.Moves(), position.UCI(node.Move())
	for _, move := range moves {
		if position.UCI(move) <= played {
			digit++
		}
	}
	return digit, len(moves) + 1
}

func unpackMoves(game *chess.Game, packed string) error {
	if len(packed) > pgn.MaxPlies { // a move takes less than a byte
		return ErrDamaged
	}
	for n, node := number(packed), game.Root(); len(n) > 0; {
		possible := choices(node)
		digit := n.pop(len(possible) + 1)
		if digit == 0 || node.Ply() >= pgn.MaxPlies {
			return ErrDamaged
		}
		node, _ = node.Add(possible[digit-1]) // each choice is legal
	}
	return nil
}

// choices lists the legal moves by their UCI text, so that links outlast any change to the move generator.
func choices(node *chess.Node) []chess.Move {
	position := node.Position()
	moves := position.Moves()
	short.Sort(moves, func(a, b chess.Move) bool { return position.UCI(a) < position.UCI(b) })
	return moves
}

// A number has its lowest byte first. math/big would cost every visitor more than these two methods.
type number []byte

// push adds a lowest digit.
func (n *number) push(digit, radix int) {
	carry := digit
	for i, b := range *n {
		carry += int(b) * radix
		(*n)[i], carry = byte(carry), carry>>8
	}
	for ; carry > 0; carry >>= 8 {
		*n = append(*n, byte(carry))
	}
}

// pop takes the lowest digit off.
func (n *number) pop(radix int) (digit int) {
	bytes := *n
	for i := len(bytes) - 1; i >= 0; i-- {
		part := digit<<8 | int(bytes[i])
		bytes[i], digit = byte(part/radix), part%radix
	}
	for len(bytes) > 0 && bytes[len(bytes)-1] == 0 {
		bytes = bytes[:len(bytes)-1]
	}
	*n = bytes
	return digit
}
