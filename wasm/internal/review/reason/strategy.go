package reason

import (
	"slices"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/tactics"
	"github.com/tabiya/tabiya/wasm/internal/review/positional"
)

// These are the positional reasons that lie in the moves, and not in where they lead.

// What these count for against a term's gap.
const tempoWeight, endingWeight = 60, 300

// tempo: the reply attacks a piece, which has to move, and the best line spends no move so.
func (t *trial) tempo() Finding {
	l := t.refutation
	if !l.chases(0) || t.best.chases(1) {
		return Finding{}
	}
	k := l.bearing(0, Tempo, Chased, l.moves[0].To(), l.moves[1].From())
	k.Shapes = k.shapes(l)
	safe := refuges(&l.positions[1], l.moves[1].From())
	if safe == l.moves[1].To().Bitboard() {
		k.Motif, k.Form, k.Squares = Activity, Cornered, safe
	}
	return t.allowed(k.Finding, 2)
}

// chases reports whether ply i quietly attacks a piece, and the next moves it away.
func (l *line) chases(i int) bool {
	if i+1 >= l.searched || l.isForcing(i) || l.isForcing(i+1) || l.mover(i+1) == chess.Pawn {
		return false
	}
	piece, pos := l.moves[i+1].From(), &l.positions[i+1]
	return tactics.Targets(pos, l.moves[i].To()).Has(piece) && tactics.Threat(pos, piece) > 0 &&
		tactics.Threat(&l.positions[i], piece) == 0
}

func isPawnEnding(pos *chess.Position) bool {
	return pos.Occupied() == pos.ByRole(chess.Pawn)|pos.ByRole(chess.King)
}

// evenTrade returns the plies in which the move, or the reply, trades pieces evenly, or 0.
func (t *trial) evenTrade() int {
	l := t.played
	for i := range min(2, len(l.moves)) {
		end := l.endOfExchange(i)
		if l.victim(i) > chess.Pawn && end > i+1 && l.gain[end] == 0 {
			return end
		}
	}
	return 0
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

// asTrade blames the trade of queens, where that is what ends an attack.
func (t *trial) asTrade(f Finding) Finding {
	end := t.evenTrade()
	if !f.Missed || f.Motif != KingSafety || end == 0 || t.played.positions[end].ByRole(chess.Queen) != 0 ||
		t.best.positions[len(f.Line)].Pieces(t.player, chess.Queen) == 0 {
		return f
	}
	pos := &t.played.positions[end]
	return t.allowed(Finding{Motif: BadTrade, Form: QueensOff, Pieces: piecesOn(pos, pos.King(t.player.Other()))}, end-1)
}

// tradesBehind: the side with less material trades a piece that the best line keeps.
func (t *trial) tradesBehind() Finding {
	start := &t.played.positions[0]
	if !t.isTrade() || t.evenTrade() != 2 || tactics.Balance(start, t.player) >= 0 {
		return Finding{}
	}
	given := t.Node.Move().From()
	_, tradedAnyway := t.best.fate(given, 0)
	if tradedAnyway {
		return Finding{}
	}
	return t.allowed(Finding{Motif: BadTrade, Form: TradesBehind, Pieces: piecesOn(start, given)}, 1)
}
