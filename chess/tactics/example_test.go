package tactics_test

import (
	"fmt"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/tactics"
)

func ExampleExchange() {
	pos := chess.MustParseFEN("4k3/8/2p5/3r4/8/2N5/8/3QK3 w - -")
	for _, text := range []string{"Nxd5", "Qxd5", "Nb5"} {
		move, _ := pos.ParseMove(text)
		fmt.Println(text, tactics.Exchange(&pos, move))
	}
	// Output:
	// Nxd5 3
	// Qxd5 -3
	// Nb5 -3
}

func ExampleHanging() {
	// The pawn on d7 is pinned, and so does not defend e6.
	pos := chess.MustParseFEN("4k3/3p4/4n3/1B6/8/7Q/8/4K3 b - -")
	for square := range tactics.Hanging(&pos, chess.Black).All() {
		fmt.Println(pos.At(square), square, tactics.Threat(&pos, square))
	}
	// Output: black knight e6 3
}

func ExamplePinOn() {
	pos := chess.MustParseFEN("rnbqkb1r/ppp2ppp/4pn2/3p2B1/2PP4/2N5/PP2PPPP/R2QKBNR b KQkq -")
	pin, ok := tactics.PinOn(&pos, chess.F6)
	fmt.Println(ok, pin.Pinner, pos.At(pin.Shielded))
	// Output: true g5 black queen
}

func ExampleBalance() {
	pos := chess.MustParseFEN("4k3/pp6/2n5/8/8/8/P7/R3K3 w - -")
	fmt.Println(tactics.Balance(&pos, chess.White))
	// Output: 1
}
