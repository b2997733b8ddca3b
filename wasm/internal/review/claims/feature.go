package claims

import (
	"github.com/tabiya/tabiya/chess"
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
