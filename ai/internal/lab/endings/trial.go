package endings

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/tabiya/tabiya/ai/internal/lab/remote"
	"github.com/tabiya/tabiya/chess"
)

// Basic holds the endings that every player learns to win, by their usual names.
var Basic = map[string]Army{
	"KQK":  {chess.Queen},
	"KRK":  {chess.Rook},
	"KPK":  {chess.Pawn},
	"KBBK": {chess.Bishop, chess.Bishop},
	"KBNK": {chess.Bishop, chess.Knight},
}

// RandomWin draws evenly from the legal positions that White, to move, can win.
func (s *Solution) RandomWin(rng *rand.Rand) chess.Position {
	for {
		setup := chess.Setup{EnPassant: chess.NoSquare, FullMove: 1}
		squares := rng.Perm(64)
		setup.Board[squares[len(s.men)]] = chess.NewPiece(chess.Black, chess.King)
		for man, role := range s.men {
			setup.Board[squares[man]] = chess.NewPiece(chess.White, role)
		}
		pos, err := setup.Position()
		if err != nil {
			continue
		}
		if _, won := s.MateIn(&pos); won {
			return pos
		}
	}
}

// Try has an engine play White from a won start. It returns how many moves the mate
// took, or that there was none: the win was let slip, or a draw could be claimed.
func (s *Solution) Try(engine *remote.Engine, limits string, start chess.Position) (moves int, mated bool, err error) {
	if err := engine.NewGame(); err != nil {
		return 0, false, err
	}
	node, position := chess.NewGame(start).Root(), "fen "+start.FEN()+" moves"
	for pos := start; !pos.IsCheckmate(); pos = node.Position() {
		if _, won := s.MateIn(&pos); !won || node.Claim().Over() {
			return moves, false, nil
		}
		var move chess.Move
		if pos.Turn() == chess.Black {
			move = s.defend(&pos)
		} else {
			moves++
			move, err = ask(engine, strings.TrimSuffix(position, " moves"), limits, &pos)
		}
		if err != nil {
			return moves, false, err
		}
		if node, err = node.Play(move); err != nil {
			return moves, false, err
		}
		position += " " + pos.UCI(move)
	}
	return moves, true, nil
}

func ask(engine *remote.Engine, position, limits string, pos *chess.Position) (chess.Move, error) {
	reply, err := engine.Search(position, limits)
	if err != nil {
		return chess.NoMove, err
	}
	move, err := pos.ParseUCI(reply.Move)
	if err != nil {
		return chess.NoMove, fmt.Errorf("%s: %w", pos.FEN(), err)
	}
	return move, nil
}

// defend returns the move that puts off the mate longest.
func (s *Solution) defend(pos *chess.Position) (best chess.Move) {
	longest := 0
	for _, m := range pos.Moves() {
		next := pos.After(m)
		if moves, _ := s.MateIn(&next); moves > longest {
			best, longest = m, moves
		}
	}
	return best
}
