package main

import (
	"fmt"
	"strings"

	"github.com/tabiya/tabiya/wasm/e2e/internal/harness"
)

// liveGame is Morphy's at the opera, in 1858.
const liveGame = "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5 Nbd7 O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7 Nxd7 Qb8 Nxb8 Rd8"

// measureLive times each move from one profile to the frame that shows it in
// another. Both read this machine's clock, and the broker is on loopback.
func measureLive(b *bench) {
	site := b.NewLiveSite(b, `clock="10+0"`, harness.NewBroker(b))
	mover, other := b.NewTab(b), b.AnotherProfile(b).NewTab(b)
	mover.Open(site.Bundle(""))
	other.Open(mover.String("board.invite()"))
	other.Press("Join the game")
	mover.WaitText("Online")
	other.WaitText("Online")

	var delays []float64
	for move := range strings.FieldsSeq(liveGame) {
		other.Do(`window.shown = new Promise((resolve) => board.addEventListener("tabiya-move",
			() => requestAnimationFrame(() => setTimeout(() => resolve(Date.now()))), { once: true }))`)
		made := harness.Eval[float64](mover, `sleep(300).then(() => { const now = Date.now(); board.move("`+move+`"); return now })`)
		delays = append(delays, harness.Eval[float64](other, "shown")-made)
		mover, other = other, mover
	}
	note := fmt.Sprintf("of %d moves; the target is 100 ms", len(delays))
	b.report("a live move on the other board, median", milliseconds(percentile(delays, 50)), note)
	b.report("a live move on the other board, 95th percentile", milliseconds(percentile(delays, 95)), note)
}
