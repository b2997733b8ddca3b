package theme

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/tactics"
	"github.com/tabiya/tabiya/wasm/internal/puzzles"
)

// A line is a puzzle played out. The solver has the odd plies.
type line struct {
	moves     []chess.Move
	positions []*chess.Position // positions[i] comes before moves[i]
	solver    chess.Color
}

func newLine(p *puzzles.Puzzle) *line {
	l := &line{moves: p.Moves, positions: []*chess.Position{&p.Before}, solver: p.Before.Turn().Other()}
	for i, move := range p.Moves {
		l.positions = append(l.positions, new(l.positions[i].After(move)))
	}
	return l
}

func (l *line) mates() bool       { return l.positions[len(l.moves)].IsCheckmate() }
func (l *line) isLast(i int) bool { return i == len(l.moves)-1 }
func (l *line) checks(i int) bool { return l.positions[i+1].InCheck() }

func (l *line) mover(i int) chess.Role  { return l.positions[i].At(l.moves[i].From()).Role() }
func (l *line) victim(i int) chess.Role { return tactics.Captured(l.positions[i], l.moves[i]) }

// isTaken reports whether the reply takes the piece that moves at ply i.
func (l *line) isTaken(i int) bool { return !l.isLast(i) && l.moves[i+1].To() == l.moves[i].To() }

// gain is the material that the solver has won once ply i is played.
func (l *line) gain(i int) int {
	return tactics.Balance(l.positions[i+1], l.solver) - tactics.Balance(l.positions[1], l.solver)
}

// isEndgameOf reports whether role is all there is besides kings and pawns.
func (l *line) isEndgameOf(role chess.Role) bool {
	pos := l.positions[1]
	return pos.ByRole(role) != 0 && pos.Occupied() == pos.ByRole(chess.King)|pos.ByRole(chess.Pawn)|pos.ByRole(role)
}

// takesHangingPiece: the first move takes a piece that nothing defends, and does more than take back.
func (l *line) takesHangingPiece() bool {
	square, value := l.moves[1].To(), tactics.Value(l.victim(1))
	takesBack := square == l.moves[0].To() && tactics.Value(l.victim(0)) >= value
	return value > 1 && !takesBack && !l.mates() && tactics.Attackers(l.positions[1], square, l.solver.Other()) == 0
}

// startsWithIntermezzo: the solver could take back at once, but puts in a forcing move first.
func (l *line) startsWithIntermezzo() bool {
	square := l.moves[0].To()
	return !l.isLast(1) && l.victim(0) != chess.NoRole && l.moves[1].To() != square && l.moves[2].From() != square &&
		l.moves[3].To() == square && l.positions[1].IsLegal(l.moves[3])
}

func (l *line) givesDoubleCheck(i int) bool { return l.positions[i+1].Checkers().Count() > 1 }

func (l *line) discoversCheck(i int) bool {
	return l.checks(i) && !l.positions[i+1].Checkers().Has(l.moves[i].To()) && !l.moves[i].IsCastling()
}

// deflectsForMate: the piece that takes a sacrifice had guarded the square on which mate follows.
func (l *line) deflectsForMate(i int) bool {
	if !l.isTaken(i) || !l.isLast(i+2) || !l.mates() || l.mover(i+1) == chess.King {
		return false
	}
	square := l.moves[i+2].To()
	return square != l.moves[i].To() && tactics.Attackers(l.positions[i], square, l.solver.Other()).Has(l.moves[i+1].From())
}

// attracts: a capture draws the king into a check, or the queen or a rook into an attack that wins it.
func (l *line) attracts(i int) bool {
	square := l.moves[i].To()
	if !l.isTaken(i) || l.mover(i+1) < chess.Rook || !tactics.Targets(l.positions[i+3], l.moves[i+2].To()).Has(square) {
		return false
	}
	return l.mover(i+1) == chess.King || !l.isLast(i+2) && l.moves[i+4].To() == square
}

func (l *line) promotes(i int) bool { return l.moves[i].Promotion() != chess.NoRole }

// sacrifices: the solver gives two pawns' worth or more, and the next move does not win it back.
func (l *line) sacrifices(i int) bool {
	return !l.isLast(i) && !l.promotes(i+1) && l.gain(i+2) <= -2
}

// isQuiet: a move that prepares the rest, with no check, capture or attack, and is no mere step of a king or a pawn.
func (l *line) isQuiet(i int) bool {
	return !l.isLast(i) && !l.positions[i].InCheck() && !l.checks(i) && l.victim(i) == chess.NoRole &&
		l.mover(i) != chess.King && l.mover(i) != chess.Pawn && tactics.Targets(l.positions[i+1], l.moves[i].To()) == 0
}
