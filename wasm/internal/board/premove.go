package board

import "github.com/tabiya/tabiya/chess"

// premoveTargets is every square that the piece could reach after some reply.
// Other pieces are ignored, since the reply may move or take them.
func premoveTargets(setup *chess.Setup, from chess.Square) chess.Bitboard {
	piece := setup.Board[from]
	targets := chess.Attacks(piece, from, 0)
	switch piece.Role() {
	case chess.Pawn:
		targets |= pawnPushes(piece.Color(), from)
	case chess.King:
		for rook := range castlingRooks(setup, from).All() {
			targets |= rook.Bitboard() | castlingTarget(setup, from, rook).Bitboard()
		}
	default:
	}
	return targets
}

func pawnPushes(side chess.Color, from chess.Square) chess.Bitboard {
	pawn, unmoved := from.Bitboard(), chess.Bitboard(0xff<<8)
	if side == chess.White {
		return pawn<<8 | (pawn&unmoved)<<16
	}
	return pawn>>8 | (pawn&(unmoved<<40))>>16
}

// castlingRooks is the rooks that the king on that square may still castle with.
func castlingRooks(setup *chess.Setup, king chess.Square) chess.Bitboard {
	return setup.Castling & backRank(setup.Board[king].Color())
}

func backRank(side chess.Color) chess.Bitboard { return 0xff << (56 * uint(side)) }

// castlingSquares is where king and rook end up.
func castlingSquares(king, rook chess.Square) (kingTo, rookTo chess.Square) {
	if rook > king {
		return chess.NewSquare(6, king.Rank()), chess.NewSquare(5, king.Rank())
	}
	return chess.NewSquare(2, king.Rank()), chess.NewSquare(3, king.Rank())
}

// castlingTarget is the king's final square where that can only mean
// castling, and otherwise the rook's square.
func castlingTarget(setup *chess.Setup, king, rook chess.Square) chess.Square {
	kingTo, _ := castlingSquares(king, rook)
	if kingTo == king || chess.KingAttacks(king).Has(kingTo) || setup.Castling.Has(kingTo) {
		return rook
	}
	return kingTo
}

// playOut makes a premove on the drawn board.
func playOut(setup *chess.Setup, step Step) {
	piece, to := setup.Board[step.From], step.To
	if piece.Role() == chess.King {
		for rook := range castlingRooks(setup, step.From).All() {
			if step.To == rook || step.To == castlingTarget(setup, step.From, rook) {
				var rookTo chess.Square
				to, rookTo = castlingSquares(step.From, rook)
				setup.Board[step.From], setup.Board[rook] = chess.NoPiece, chess.NoPiece
				setup.Board[rookTo] = chess.NewPiece(piece.Color(), chess.Rook)
			}
		}
		setup.Castling &^= backRank(piece.Color())
	}
	if setup.Board[step.From] == piece {
		setup.Board[step.From] = chess.NoPiece
	}
	if step.Promotion != chess.NoRole {
		piece = chess.NewPiece(piece.Color(), step.Promotion)
	}
	setup.Board[to] = piece
	setup.Castling &^= step.From.Bitboard() | step.To.Bitboard()
}
