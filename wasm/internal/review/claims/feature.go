package claims

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/tactics"
	"github.com/tabiya/tabiya/wasm/internal/review/positional"
	"github.com/tabiya/tabiya/wasm/internal/review/reason"
)

func (r replay) featureHolds() bool {
	end := r.end()
	switch r.Form {
	case reason.IntoPawns:
		return end.Occupied() == end.ByRole(chess.Pawn)|end.ByRole(chess.King)
	case reason.QueensOff:
		return end.ByRole(chess.Queen) == 0
	case reason.Uncastled:
		return r.Line[0].IsCastling()
	case reason.TwoForRook:
		gone := func(c chess.Color, role chess.Role) int {
			return r.Start.Pieces(c, role).Count() - end.Pieces(c, role).Count()
		}
		return gone(r.Player(), chess.Knight)+gone(r.Player(), chess.Bishop) >= 2 && gone(r.Player().Other(), chess.Rook) >= 1
	case reason.GoodForPoor:
		return r.stand(&r.Start) && r.Line[0].From() == r.Pieces[0].Square && r.Line[1].To() == r.Pieces[1].Square
	case reason.TradeDevelops:
		return r.stand(&r.Start) && r.Line[1].From() == r.Pieces[0].Square && r.Line[1].To() == r.Line[0].To()
	}
	if len(r.Pieces) == 0 {
		return true
	}
	s := r.Pieces[0].Square
	side := end.At(s).Color()
	// pawns counts one side's pawns between two distances from the square's file, or only those ahead of it.
	pawns := func(c chess.Color, nearest, furthest int, onlyAhead bool) (count int) {
		for pawn := range end.Pieces(c, chess.Pawn).All() {
			files, ranks := int(pawn.File())-int(s.File()), int(pawn.Rank())-int(s.Rank())
			ahead := ranks > 0 && side == chess.White || ranks < 0 && side == chess.Black
			if nearest <= max(files, -files) && max(files, -files) <= furthest && (ahead || !onlyAhead) {
				count++
			}
		}
		return count
	}
	favoured := (side == r.Player()) == r.Missed
	switch positional.Kind(r.Form) {
	case positional.PassedPawn, positional.RunawayPawn:
		return r.stand(end) && favoured && pawns(side.Other(), 0, 1, true) == 0
	case positional.DoubledPawns:
		return r.stand(end) && !favoured && pawns(side, 0, 0, false) > 1
	case positional.IsolatedPawn:
		return r.stand(end) && !favoured && pawns(side, 1, 1, false) == 0
	case positional.OpenFile:
		return r.stand(end) && favoured && pawns(side, 0, 0, false)+pawns(side.Other(), 0, 0, false) == 0
	case positional.Outpost:
		return r.stand(end) && favoured && pawns(side.Other(), 1, 1, true) == 0
	case positional.PinnedPiece:
		pin, pinned := tactics.PinOn(end, s)
		return r.stand(end) && !favoured && pinned && pin.Shielded == r.Pieces[1].Square
	case positional.BishopPair:
		return favoured && end.Pieces(side, chess.Bishop).Count() > 1 && end.Pieces(side.Other(), chess.Bishop).Count() < 2
	case positional.StrandedKing:
		return r.stand(end) && !favoured && end.Castling()&end.ByColor(side) == 0
	case positional.OpenKing:
		return r.stand(end) && !favoured && r.Squares != 0 && r.Squares&end.Pieces(side, chess.Pawn) == 0
	case positional.KingAttack:
		return r.stand(end) && !favoured && r.Squares != 0 && r.Squares&^end.ByColor(side.Other()) == 0
	case positional.ActivePiece, positional.PassivePiece:
		return r.stand(end) && r.Squares&^chess.Attacks(end.At(s), s, end.Occupied()) == 0
	}
	return true
}
