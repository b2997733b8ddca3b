package ai_test

import (
	"context"
	"fmt"
	"log"
	"time"

	"github.com/tabiya/tabiya/ai"
	"github.com/tabiya/tabiya/chess"
)

func ExampleEngine_Search() {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()

	pos := chess.MustParseFEN("r6k/6pp/7N/8/2Q5/8/8/6K1 w - - 0 1")
	var engine ai.Engine
	result, err := engine.Search(ctx, ai.Request{Start: pos, Depth: 10})
	if err != nil {
		log.Print(err)
		return
	}
	fmt.Println(pos.SAN(result.Move), "and mate in", result.Lines[0].Mate)
	// Output: Qg8+ and mate in 2
}
