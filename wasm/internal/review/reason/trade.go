package reason

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/tactics"
	"github.com/tabiya/tabiya/wasm/internal/review/positional"
)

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

// choosesTrade reports whether the move starts an exchange that the best line does not make.
func (t *trial) choosesTrade() bool {
	square := t.Node.Move().To()
	return t.isTrade() && !t.opponentTookOn(square) && !t.best.takesOn(0, square) && !t.best.takesOn(2, square)
}

// twoForRook: the exchange gives two minor pieces for a rook and a pawn.
func (t *trial) twoForRook() Finding {
	if !t.choosesTrade() {
		return Finding{}
	}
	end := t.played.endOfExchange(0)
	lost := t.played.spoils(t.player.Other(), 0, end)
	if lost.Net != 0 || lost.Pieces[chess.Knight]+lost.Pieces[chess.Bishop] != 2 || lost.Pieces[chess.Rook] != -1 {
		return Finding{}
	}
	return t.allowed(Finding{Motif: BadTrade, Form: TwoForRook}, end-1)
}

// tradeDevelops: taking back brings out a knight or bishop that was at home.
func (t *trial) tradeDevelops() Finding {
	l := t.played
	if !t.choosesTrade() || l.gain[2] != 0 || l.endOfExchange(0) != 2 {
		return Finding{}
	}
	recapture, home := l.moves[1], backRank(t.player.Other())
	if tactics.Value(l.mover(1)) != tactics.Value(chess.Knight) || recapture.From().Rank() != home {
		return Finding{}
	}
	return t.allowed(Finding{Motif: BadTrade, Form: TradeDevelops, Pieces: piecesOn(&l.positions[1], recapture.From())}, 1)
}

// goodForPoor: the piece that is given has clearly more scope than the one it takes.
func (t *trial) goodForPoor() Finding {
	const clearly = 2
	start, m := &t.played.positions[0], t.Node.Move()
	if !t.choosesTrade() || t.evenTrade() != 2 ||
		positional.SafeSquares(start, m.From()).Count() < positional.SafeSquares(start, m.To()).Count()+clearly {
		return Finding{}
	}
	return t.allowed(Finding{Motif: BadTrade, Form: GoodForPoor, Pieces: piecesOn(start, m.From(), m.To())}, 1)
}

// queensOff: the queens are traded, where the best line keeps them for an attack on the king.
func (t *trial) queensOff() Finding {
	end, kept := t.evenTrade(), t.best.at(checkpoints[1]).position()
	pos := &t.played.positions[end]
	if end == 0 || pos.ByRole(chess.Queen) != 0 || kept.Pieces(t.player, chess.Queen) == 0 ||
		!positional.Attacks(kept, t.player) || t.gaps(positional.KingSafety).weight() == 0 {
		return Finding{}
	}
	return t.allowed(Finding{Motif: BadTrade, Form: QueensOff, Pieces: piecesOn(pos, pos.King(t.player.Other()))}, end-1)
}

// tradesBehind: the side with less material trades a piece that the best line keeps.
func (t *trial) tradesBehind() Finding {
	start := &t.played.positions[0]
	if !t.choosesTrade() || t.evenTrade() != 2 || tactics.Balance(start, t.player) >= 0 {
		return Finding{}
	}
	given := t.Node.Move().From()
	_, tradedAnyway := t.best.fate(given, 0)
	if tradedAnyway {
		return Finding{}
	}
	return t.allowed(Finding{Motif: BadTrade, Form: TradesBehind, Pieces: piecesOn(start, given)}, 1)
}
