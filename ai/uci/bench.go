package uci

import (
	"context"
	"time"

	"github.com/tabiya/tabiya/ai"
	"github.com/tabiya/tabiya/ai/internal/nnue"
	"github.com/tabiya/tabiya/chess"
)

const benchDepth = 11

// benchPositions run from the opening to the ending.
var benchPositions = []string{
	"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
	"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
	"r1bq1rk1/pp1nbppp/2p2n2/3p2B1/3P4/2NBP3/PPQ1NPPP/R3K2R w KQ - 6 10",
	"2rq1rk1/pp1bppb1/3p1np1/4n2p/3NP2P/1BN1BP2/PPPQ2P1/2KR3R w - - 0 13",
	"bnrqkrnb/pp1ppp1p/6p1/2p5/4P3/1P6/P1PP1PPP/BNRQKRNB w FCfc - 0 3",
	"3r2k1/1q3pp1/p3p2p/1pb1P3/5P2/1P1B2P1/P3Q2P/3R1K2 b - - 2 28",
	"8/2r2pk1/4p1p1/1R1n3p/P6P/1B4P1/5PK1/8 w - - 1 40",
	"8/5pk1/6p1/R6p/P6P/r5P1/5PK1/8 b - - 0 45",
	"8/2k5/1p1p4/1P1P1p2/5P2/4K3/7P/8 w - - 0 50",
}

// bench searches fixed positions on an engine of its own. The node count is a
// fingerprint of the search and the network, the same on every platform.
func (s *session) bench([]string) {
	var engine ai.Engine
	var nodes int64
	var elapsed time.Duration
	for _, fen := range benchPositions {
		result, err := engine.Search(context.Background(), ai.Request{
			Start: chess.MustParseFEN(fen), Depth: benchDepth,
			Yield: func() { s.inbox.attend(false) }, // it answers isready, but is too brief to need stopping
		})
		if err != nil {
			s.complain(err)
			return
		}
		nodes, elapsed = nodes+result.Nodes, elapsed+result.Elapsed
	}
	s.conn.Send("Kernel: " + nnue.Kernel())
	s.conn.Send("Nodes/second: " + decimal(perSecond(nodes, elapsed)))
	s.conn.Send("Nodes searched: " + decimal(nodes))
}
