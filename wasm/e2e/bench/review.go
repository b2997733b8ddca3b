package main

import (
	"fmt"
	"time"

	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/e2e/internal/harness"
)

// measureReview times reviews of forty moves from a cold start, with the page drawing as they fill in.
func measureReview(b *bench) {
	for _, game := range []struct{ kind, pgn string }{
		{"a master game", masterGame},
		{"random moves", pgn.Format(randomGame(80))},
	} {
		tab := b.home()
		tab.Timeout = 5 * time.Minute
		tab.Do(`await board.load(` + harness.Quote(game.pgn) + `); board.setAttribute("mode", "viewer")`)
		review := harness.Eval[struct{ Seconds, Moves, Faults float64 }](tab, `(async (start) => {
			const { moves } = await board.review();
			return { seconds: (performance.now() - start) / 1000, moves: moves.length / 2, faults: moves.filter((m) => m.judgement).length };
		})(performance.now())`)
		b.report(fmt.Sprintf("review of %v moves: %s", review.Moves, game.kind), fmt.Sprintf("%.1f s", review.Seconds),
			fmt.Sprintf("target: at most 8 s; %v moves faulted", review.Faults))
		b.closeTabs()
	}
}
