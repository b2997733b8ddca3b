package chess_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/tabiya/tabiya/chess"
)

func Example() {
	game := chess.NewGame(chess.Start())
	node := game.Root()
	for _, text := range []string{"f3", "e5", "g2g4", "Qh4"} {
		position := node.Position()
		move, err := position.ParseMove(text)
		if err != nil {
			log.Fatal(err)
		}
		if node, err = node.Play(move); err != nil {
			log.Fatal(err)
		}
	}
	outcome := game.Outcome()
	fmt.Println(node.SAN(), outcome.Result, "by", outcome.Reason)
	// Output: Qh4# 0-1 by checkmate
}

func ExamplePosition_ParseMove() {
	position := chess.MustParseFEN("4k3/4r3/8/8/8/8/4N3/R3K2R w KQ - 0 1")
	for _, text := range []string{"0-0", "rh1-h8", "Nc3", "castle"} {
		move, err := position.ParseMove(text)
		switch {
		case errors.Is(err, chess.ErrMalformedMove):
			fmt.Println("not a move")
		case err != nil:
			fmt.Println(err)
		default:
			fmt.Println(position.SAN(move), position.UCI(move))
		}
	}
	// Output:
	// O-O e1g1
	// Rh8+ h1h8
	// illegal move "Nc3": the knight on e2 is pinned by the rook on e7
	// not a move
}

// A search can walk the moves without allocating.
func ExamplePosition_Make() {
	position := chess.MustParseFEN("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")
	var buffer [chess.MaxMoves]chess.Move
	for _, move := range position.AppendMoves(buffer[:0]) {
		undo := position.Make(move)
		if position.IsCheckmate() {
			fmt.Println(move, "mates")
		}
		position.Unmake(move, undo)
	}
	// Output: a1a8 mates
}

func ExamplePosition_Diagram() {
	position := chess.MustParseFEN("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")
	fmt.Print(position.Diagram(chess.Black))
	// Output:
	// 1 . . . K . . . R
	// 2 . . . . . . . .
	// 3 . . . . . . . .
	// 4 . . . . . . . .
	// 5 . . . . . . . .
	// 6 . . . . . . . .
	// 7 p p p . . . . .
	// 8 . k . . . . . .
	//   h g f e d c b a
}

func ExampleSetup_Position() {
	var setup chess.Setup
	setup.Board[chess.E1] = chess.NewPiece(chess.White, chess.King)
	_, err := setup.Position()
	fmt.Println(err)

	setup.Board[chess.E8] = chess.NewPiece(chess.Black, chess.King)
	position, _ := setup.Position()
	fmt.Println(position.FEN())
	// Output:
	// Black has no king
	// 4k3/8/8/8/8/8/8/4K3 w - - 0 1
}

func ExampleStart960() {
	position, _ := chess.Start960(0)
	fmt.Println(position.FEN())
	fmt.Println(position.Setup().ShredderFEN())
	// Output:
	// bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1
	// bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w HFhf - 0 1
}

func ExampleNode_Timeout() {
	node := chess.NewGame(chess.MustParseFEN("3qk3/8/8/8/8/8/8/4K3 w - - 0 1")).Root()
	fmt.Println(node.Timeout(chess.White), node.Timeout(chess.Black))
	// Output: {0-1 timeout} {1/2-1/2 timeout}
}
