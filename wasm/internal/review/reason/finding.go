package reason

import "github.com/tabiya/tabiya/chess"

// A Finding is why a move was bad, as facts that hold when Line is replayed.
// The zero value is no finding.
type Finding struct {
	Motif  Motif
	Form   Form // tells apart the ways in which the motif comes about
	Missed bool // the player overlooked it, and Line starts with the better move

	Start chess.Position // before the move
	Line  []chess.Move   // from Start, as far as it takes to show the motif
	Key   int            // the index in Line of the move that makes the point

	Pieces  []Piece        // those that the motif is about; each Form says which
	Squares chess.Bitboard // those that show a positional motif, at the end of Line
	Threat  chess.Move     // the mate that the key move threatens

	Material int    // pawns that the move costs against the best one, once both lines are quiet
	Spoils   Spoils // what the player loses in Line, or if Missed wins
	Besides  bool   // the spoils come on top of a positional motif

	// Other is the line that Line is not, if material changes hands there too.
	Other       []chess.Move
	OtherSpoils Spoils // what the player wins in it, or loses if its Net is negative

	Before, After Standing
	Shapes        []chess.Shape // to draw on the position after the move
}

// Player returns the side that made the move.
func (f *Finding) Player() chess.Color { return f.Start.Turn() }

// EndsTheGame reports whether the finding is a mate or a draw, beside which material means nothing.
func (f *Finding) EndsTheGame() bool {
	return f.Form == MateShown || f.Form == MateAhead || f.Motif == Draw || f.Motif == Stalemate
}

// Position returns the position after so many moves of Line.
func (f *Finding) Position(plies int) chess.Position {
	pos := f.Start
	for _, m := range f.Line[:plies] {
		pos.Make(m)
	}
	return pos
}

// A Piece is a piece where it stood.
type Piece struct {
	Role   chess.Role
	Square chess.Square
}

func piecesOn(pos *chess.Position, squares ...chess.Square) []Piece {
	pieces := make([]Piece, len(squares))
	for i, s := range squares {
		pieces[i] = Piece{pos.At(s).Role(), s}
	}
	return pieces
}

// Spoils are the material that one side wins in a line, even trades aside.
type Spoils struct {
	Net    int             // in pawns
	Pieces [chess.King]int // by role: won if positive, paid if negative. All zero after a promotion
	Since  int             // moves of the line that are not counted: 1 leaves out the move's own capture
}

// A Standing is how well a player stands, from Losing to Winning.
type Standing int8

// The standings. They part at about 0.5, 1.3 and 3 pawns either way.
const (
	Losing Standing = iota - 3
	ClearlyWorse
	SlightlyWorse
	Level
	SlightlyBetter
	ClearlyBetter
	Winning
)

// StandingAt returns the standing for a chance of winning, from 0 to 100.
func StandingAt(chance float64) Standing {
	standing := Losing
	for _, least := range [...]float64{25, 38, 45, 55, 62, 75} {
		if chance >= least {
			standing++
		}
	}
	return standing
}
