package board

import "github.com/tabiya/tabiya/chess"

// Slot is the place of one drawn piece. A free slot holds NoPiece.
type Slot struct {
	Piece  chess.Piece
	Square chess.Square
}

// Slots keeps each piece in the same slot from one position to the next, so
// that its element can glide.
type Slots [64]Slot

// Arrange moves the slots to match pieces, disturbing as few as it can.
func (s *Slots) Arrange(pieces [64]chess.Piece) {
	var loose []int
	for i, slot := range s {
		switch {
		case slot.Piece == chess.NoPiece:
		case pieces[slot.Square] == slot.Piece:
			pieces[slot.Square] = chess.NoPiece
		default:
			loose = append(loose, i)
		}
	}
	var arrivals []Slot
	for square, piece := range pieces {
		if piece == chess.NoPiece {
			continue
		}
		arrival := Slot{piece, chess.Square(square)}
		if at := s.nearest(loose, arrival); at >= 0 {
			s[loose[at]] = arrival
			loose = append(loose[:at], loose[at+1:]...)
		} else {
			arrivals = append(arrivals, arrival)
		}
	}
	// A slot that is freed now comes last: a new piece in it would seem to
	// fly in from where the old one stood.
	var free []int
	for i, slot := range s {
		if slot.Piece == chess.NoPiece {
			free = append(free, i)
		}
	}
	for _, i := range loose {
		s[i].Piece = chess.NoPiece
	}
	free = append(free, loose...)
	for n, arrival := range arrivals {
		s[free[n]] = arrival
	}
}

// At returns the index of the slot on square, or -1.
func (s *Slots) At(square chess.Square) int {
	for i, slot := range s {
		if slot.Piece != chess.NoPiece && slot.Square == square {
			return i
		}
	}
	return -1
}

// nearest picks the loose slot that most likely became arrival: the closest
// of its kind, or a pawn one step from promoting to it.
func (s *Slots) nearest(loose []int, arrival Slot) int {
	best, shortest := -1, 1<<10
	for at, i := range loose {
		files := int(s[i].Square.File()) - int(arrival.Square.File())
		ranks := int(s[i].Square.Rank()) - int(arrival.Square.Rank())
		distance := files*files + ranks*ranks
		promoted := distance <= 2 && s[i].Piece == chess.NewPiece(arrival.Piece.Color(), chess.Pawn) &&
			backRank(arrival.Piece.Color().Other()).Has(arrival.Square)
		if (s[i].Piece == arrival.Piece || promoted) && distance < shortest {
			best, shortest = at, distance
		}
	}
	return best
}
