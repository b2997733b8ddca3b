package pgn_test

import (
	"errors"
	"fmt"
	"io"
	"log"
	"strings"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
)

func ExampleReader() {
	const file = `
[White "Ada"] 1. e4 e5 2. Ke3 *
[White "Bo"]  1. d4 d5 2. c4 1-0`

	r := pgn.NewReader(strings.NewReader(file))
	for {
		game, err := r.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if damage, ok := errors.AsType[*pgn.GameError](err); ok {
			fmt.Println(damage)
			continue
		}
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(game.Tags.Get("White"), game.End().SAN(), game.Outcome().Result)
	}
	// Output:
	// game 1, line 2: illegal move "Ke3": the king on e1 cannot reach e3
	// Bo c4 1-0
}

func ExampleEntry_Read() {
	entry, err := pgn.NewReader(strings.NewReader("1. e4 e5 2. Sf3 Sc6 3. Lb6 a6")).Skim()
	if err != nil {
		log.Fatal(err)
	}
	game, report, err := entry.Read(pgn.Options{Salvage: true})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("read up to", game.End().SAN(), "in", report.Alphabets)
	for _, lost := range report.Omissions {
		fmt.Println(lost.Moves, "moves left out:", lost.Err)
	}
	// Output:
	// read up to Nc6 in [German]
	// 2 moves left out: game 1, line 1: illegal move "Lb6": no bishop can reach b6
}

func ExampleFormat() {
	game, err := pgn.Parse("e2e4 c5!? (e5) nf3")
	if err != nil {
		log.Fatal(err)
	}
	game.End().Comment = "Open Sicilian next?"
	game.End().SetClock(178500 * time.Millisecond)
	game.SetOutcome(chess.Outcome{Result: chess.Draw, Reason: chess.Agreement})
	fmt.Print(pgn.Format(game))
	// Output:
	// [Event "?"]
	// [Site "?"]
	// [Date "????.??.??"]
	// [Round "?"]
	// [White "?"]
	// [Black "?"]
	// [Result "1/2-1/2"]
	// [Termination "normal"]
	// [TerminationDetails "agreement"]
	//
	// 1. e4 c5 $5 (1... e5) 2. Nf3 {[%clk 0:02:58.5] Open Sicilian next?} 1/2-1/2
}
