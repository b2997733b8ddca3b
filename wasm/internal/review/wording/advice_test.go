package wording_test

import (
	"testing"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/review/reason"
	"github.com/tabiya/tabiya/wasm/internal/review/wording"
)

func TestIdeas(t *testing.T) {
	for _, c := range []struct{ fen, line, want string }{
		{"r3k3/7p/8/3N4/8/8/P7/4K3 w - -", "Nc7+ Kd7 Nxa8", "There is a fork."},
		{"4k3/8/8/3b4/8/5N2/7P/K7 w - -", "Nd4 Kd7", "Your knight on f3 is in danger."},
		{"r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq -", "g6 Qf3", "You are threatened with mate."},
		{"rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq -", "Nf3 Nc6", "It brings a piece out."},
		{"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", "a3", "There is no tactic here, only a useful move."},
	} {
		pos := chess.MustParseFEN(c.fen)
		got := msg.English.Word(wording.Idea(reason.IdeaOf(pos, parseLine(t, pos, c.line), reason.Prospect{})))
		if got != c.want {
			t.Errorf("%s in %s: %s", c.line, c.fen, got)
		}
	}
}

func TestFindability(t *testing.T) {
	start := chess.Start()
	n, _ := chess.NewGame(start).Root().Play(parseLine(t, start, "f3")[0])
	for share, want := range map[float64]string{
		0.99: "About 9 in 10 players rated 1400 find e4.", 0.5: "About 1 in 2 players rated 1400 finds e4.",
		0.21: "About 1 in 5 players rated 1400 finds e4.", 0.043: "About 1 in 25 players rated 1400 finds e4.",
		0: "Fewer than 1 in 50 players rated 1400 find e4.",
	} {
		m := review.Move{Node: n, Judgement: review.Mistake, Best: parseLine(t, start, "e4")[0], People: review.Findability{Rating: 1400, Best: share}}
		got := msg.English.Word(wording.Findability(&m))
		if got != want {
			t.Errorf("%v: %s", share, got)
		}
	}
}
