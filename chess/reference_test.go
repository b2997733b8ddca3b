package chess_test

import (
	"slices"

	"github.com/tabiya/tabiya/chess"
)

// reference is a slow and obvious move generator that checks the fast one. It
// walks the board square by square, as the Laws describe, and uses no attack table.
type reference chess.Setup

// play is a move in king-takes-rook coordinates, with the board that it leaves.
type play struct {
	name  string
	board [64]chess.Piece
}

type offset struct{ files, ranks int }

var (
	straight = []offset{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}
	diagonal = []offset{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}
	offsets  = map[chess.Role][]offset{
		chess.Knight: {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}},
		chess.Bishop: diagonal,
		chess.Rook:   straight,
		chess.Queen:  slices.Concat(straight, diagonal),
		chess.King:   slices.Concat(straight, diagonal),
	}
	pawnDirection = [2]int{chess.White: 1, chess.Black: -1}
)

func step(s chess.Square, o offset) (chess.Square, bool) {
	f, r := int(s.File())+o.files, int(s.Rank())+o.ranks
	return chess.Square(r*8 + f), 0 <= f && f < 8 && 0 <= r && r < 8
}

// attacked lists the squares that the piece on from attacks.
func attacked(board *[64]chess.Piece, from chess.Square) (squares []chess.Square) {
	role := board[from].Role()
	ways := offsets[role]
	forward := pawnDirection[board[from].Color()]
	if role == chess.Pawn {
		ways = []offset{{-1, forward}, {1, forward}}
	}
	slides := role == chess.Bishop || role == chess.Rook || role == chess.Queen
	for _, way := range ways {
		for to, ok := step(from, way); ok; to, ok = step(to, way) {
			squares = append(squares, to)
			if !slides || board[to] != chess.NoPiece {
				break
			}
		}
	}
	return squares
}

func inCheck(board [64]chess.Piece, c chess.Color) bool {
	king := chess.Square(slices.Index(board[:], chess.NewPiece(c, chess.King)))
	for from, piece := range board {
		if piece != chess.NoPiece && piece.Color() != c && slices.Contains(attacked(&board, chess.Square(from)), king) {
			return true
		}
	}
	return false
}

func (r *reference) legalPlays() (plays []play) {
	for from := range chess.NoSquare {
		piece := r.Board[from]
		switch {
		case piece == chess.NoPiece || piece.Color() != r.Turn:
		case piece.Role() == chess.Pawn:
			plays = append(plays, r.pawnPlays(from)...)
		default:
			for _, to := range attacked(&r.Board, from) {
				if r.Board[to] == chess.NoPiece || r.Board[to].Color() != r.Turn {
					plays = append(plays, r.move(from, to))
				}
			}
			if r.Castling.Has(from) {
				plays = append(plays, r.castle(from)...)
			}
		}
	}
	return slices.DeleteFunc(plays, func(p play) bool { return inCheck(p.board, r.Turn) })
}

func (r *reference) move(from, to chess.Square) play {
	p := play{from.String() + to.String(), r.Board}
	p.board[from] = chess.NoPiece
	p.board[to] = r.Board[from]
	return p
}

func (r *reference) pawnPlays(from chess.Square) (plays []play) {
	var targets []chess.Square
	ahead := offset{0, pawnDirection[r.Turn]}
	one, _ := step(from, ahead)
	if r.Board[one] == chess.NoPiece {
		targets = append(targets, one)
		two, _ := step(one, ahead)
		if from.Rank() == [2]chess.Rank{1, 6}[r.Turn] && r.Board[two] == chess.NoPiece {
			targets = append(targets, two)
		}
	}
	for _, to := range attacked(&r.Board, from) {
		if to == r.EnPassant {
			p := r.move(from, to)
			p.board[chess.NewSquare(to.File(), from.Rank())] = chess.NoPiece
			plays = append(plays, p)
		} else if r.Board[to] != chess.NoPiece && r.Board[to].Color() != r.Turn {
			targets = append(targets, to)
		}
	}
	for _, to := range targets {
		if to.Rank() != 0 && to.Rank() != 7 {
			plays = append(plays, r.move(from, to))
			continue
		}
		for letter, role := range map[string]chess.Role{"n": chess.Knight, "b": chess.Bishop, "r": chess.Rook, "q": chess.Queen} {
			p := r.move(from, to)
			p.name, p.board[to] = p.name+letter, chess.NewPiece(r.Turn, role)
			plays = append(plays, p)
		}
	}
	return plays
}

func (r *reference) castle(rook chess.Square) []play {
	king := chess.Square(slices.Index(r.Board[:], chess.NewPiece(r.Turn, chess.King)))
	kingTo, rookTo := chess.NewSquare(2, king.Rank()), chess.NewSquare(3, king.Rank())
	if rook > king {
		kingTo, rookTo = chess.NewSquare(6, king.Rank()), chess.NewSquare(5, king.Rank())
	}
	for s := min(king, kingTo, rook, rookTo); s <= max(king, kingTo, rook, rookTo); s++ {
		if s != king && s != rook && r.Board[s] != chess.NoPiece {
			return nil
		}
	}
	for s := min(king, kingTo); s <= max(king, kingTo); s++ {
		if inCheck(r.move(king, s).board, r.Turn) {
			return nil
		}
	}
	p := play{king.String() + rook.String(), r.Board}
	p.board[king], p.board[rook] = chess.NoPiece, chess.NoPiece
	p.board[kingTo], p.board[rookTo] = r.Board[king], r.Board[rook]
	return []play{p}
}
