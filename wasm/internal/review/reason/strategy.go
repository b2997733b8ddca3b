package reason

import (
	"slices"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/tactics"
	"github.com/tabiya/tabiya/wasm/internal/review/positional"
)

// strategies are the positional reasons that lie in the moves, and not in where
// they lead. Each has what it counts for against a term's gap.
var strategies = []struct {
	explain func(*trial) Finding
	weight  int
}{
	{(*trial).pawnEnding, 600}, {(*trial).opposition, 600},
	{(*trial).queensOff, 300}, {(*trial).cornered, 260}, {(*trial).kingDriven, 190}, {(*trial).twoForRook, 180}, {(*trial).mateLooms, 180},
	{(*trial).tradeDevelops, 80}, {(*trial).goodForPoor, 70}, {(*trial).tempo, 60}, {(*trial).tradesBehind, 55},
	{(*trial).uncastled, 30},
}

// either looks for something in the refutation that the best line avoids, and
// else for something in the best line that the move gives up. find looks from
// ply i of a line, and returns how many plies show what it found, or 0.
func (t *trial) either(find func(l *line, i int) (k tactic, plies int)) Finding {
	k, plies := find(t.refutation, 0)
	_, anyway := find(t.best, 1)
	if plies > 0 && anyway == 0 {
		k.Shapes = k.shapes(t.refutation)
		return t.allowed(k.Finding, plies)
	}
	k, plies = find(t.best, 0)
	_, anyway = find(t.played, 0)
	if plies > 0 && anyway == 0 {
		return t.missed(k.Finding, plies)
	}
	return Finding{}
}

// tempo: a piece is attacked, and has to move.
func (t *trial) tempo() Finding { return t.either(chase) }

// cornered: it has only one square to go to.
func (t *trial) cornered() Finding {
	return t.either(func(l *line, i int) (tactic, int) {
		k, plies := chase(l, i)
		if plies == 0 || refuges(&l.positions[i+1], l.moves[i+1].From()) != l.moves[i+1].To().Bitboard() {
			return tactic{}, 0
		}
		k.Motif, k.Form, k.Squares = TrappedPiece, Cornered, l.moves[i+1].To().Bitboard()
		return k, plies
	})
}

// chase: ply i quietly attacks a piece, and the next moves it away.
func chase(l *line, i int) (k tactic, plies int) {
	if i+1 >= l.searched || l.isForcing(i) || l.isForcing(i+1) || l.mover(i+1) == chess.Pawn {
		return tactic{}, 0
	}
	piece, pos := l.moves[i+1].From(), &l.positions[i+1]
	if !tactics.Targets(pos, l.moves[i].To()).Has(piece) || tactics.Threat(pos, piece) == 0 || tactics.Threat(&l.positions[i], piece) > 0 {
		return tactic{}, 0
	}
	return l.bearing(i, Tempo, Chased, l.moves[i].To(), piece), 2
}

// kingDriven: a check sends the king out, with the queens on.
func (t *trial) kingDriven() Finding {
	return t.either(func(l *line, i int) (tactic, int) {
		if !l.drivesKing(i) {
			return tactic{}, 0
		}
		return tactic{Finding: l.drivenKing(i)}, 2
	})
}

// drivesKing reports whether the check at ply i makes the king leave its back
// rank for the middle of the board, with many pieces left to hunt it.
func (l *line) drivesKing(i int) bool {
	const hunters = 4
	if i+1 >= l.searched || !l.positions[i+1].InCheck() || l.mover(i+1) != chess.King {
		return false
	}
	pos, step := &l.positions[i+2], l.moves[i+1]
	side := pos.Turn()
	return step.From().Rank() == backRank(side.Other()) && step.To().Rank() != step.From().Rank() &&
		step.To().File() > 1 && step.To().File() < 6 &&
		pos.Pieces(side, chess.Queen) != 0 && (pos.ByColor(side)&^pos.ByRole(chess.Pawn)).Count() > hunters
}

func (l *line) drivenKing(i int) Finding {
	return Finding{Motif: KingSafety, Form: DrivesKing, Pieces: piecesOn(&l.positions[i+2], l.moves[i+1].To())}
}

func backRank(side chess.Color) chess.Rank { return chess.Rank(7 * side) }

// mateLooms: the first move threatens mate, or the second does after a forcing one.
func (t *trial) mateLooms() Finding {
	return t.either(func(l *line, i int) (tactic, int) {
		for key := i; key <= i+2 && key < l.searched && (key == i || l.isForcing(i)); key += 2 {
			mate := l.threatenedMate(key)
			if mate != chess.NoMove {
				f := Finding{Motif: KingSafety, Form: MateLooms, Key: key, Threat: mate}
				return tactic{Finding: f, source: mate.From(), targets: []chess.Square{mate.To()}}, key + 1
			}
		}
		return tactic{}, 0
	})
}

// uncastled: the best move castles, and the line that is played never does.
func (t *trial) uncastled() Finding {
	castles := false
	for i := 0; i < len(t.played.moves); i += 2 {
		castles = castles || t.played.moves[i].IsCastling()
	}
	if castles || t.best.searched == 0 || !t.best.moves[0].IsCastling() {
		return Finding{}
	}
	return t.missed(Finding{Motif: KingSafety, Form: Uncastled}, 1)
}

func isPawnEnding(pos *chess.Position) bool {
	return pos.Occupied() == pos.ByRole(chess.Pawn)|pos.ByRole(chess.King)
}

// pawnEnding: the last pieces soon come off in one line, and stay on in the other.
func (t *trial) pawnEnding() Finding {
	const soon = 5
	entry := func(l *line) int {
		return slices.IndexFunc(l.positions, func(pos chess.Position) bool { return isPawnEnding(&pos) })
	}
	f, played, best := Finding{Motif: BadTrade, Form: IntoPawns}, entry(t.played), entry(t.best)
	switch {
	case 1 < played && played <= soon && best < 0:
		return t.allowed(f, played-1)
	case 1 < best && best <= soon && played < 0:
		return t.missed(f, best)
	}
	return Finding{}
}

// opposition: in a pawn ending, one line takes it with a king's move and the other does not.
func (t *trial) opposition() Finding {
	takes := func(l *line) bool {
		return l.searched > 0 && l.mover(0) == chess.King && positional.HasOpposition(&l.positions[1], l.attacker())
	}
	finding := func(l *line) Finding {
		return Finding{Motif: Ending, Form: Opposition, Pieces: piecesOn(&l.positions[1], l.moves[0].To())}
	}
	switch {
	case !isPawnEnding(&t.best.positions[0]):
	case takes(t.best) && !takes(t.played):
		return t.missed(finding(t.best), 1)
	case takes(t.refutation) && (t.best.searched < 2 || !positional.HasOpposition(&t.best.positions[2], t.player.Other())):
		return t.allowed(finding(t.refutation), 1)
	}
	return Finding{}
}
