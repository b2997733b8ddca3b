package review_test

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/review/claims"
	"github.com/tabiya/tabiya/wasm/internal/review/reason"
)

func TestMatesAreJudgedApartFromWinningChance(t *testing.T) {
	n := parse(t, "1. a3").End()
	best := parse(t, "1. e4").End().Move()
	type eval = chess.Eval
	for _, c := range []struct {
		before, after eval
		want          review.Judgement
	}{
		{eval{Centipawns: -700}, eval{Mate: -8}, review.Blunder},
		{eval{Centipawns: -999}, eval{Mate: -2}, review.Mistake},
		{eval{Centipawns: -1000}, eval{Mate: -2}, review.Inaccuracy},
		{eval{Centipawns: -1500}, eval{Mate: -9}, review.None},
		{eval{Mate: 3}, eval{Centipawns: 700}, review.Blunder},
		{eval{Mate: 3}, eval{Centipawns: 701}, review.Mistake},
		{eval{Mate: 3}, eval{Centipawns: 1800}, review.Inaccuracy},
		{eval{Mate: 3}, eval{Mate: -3}, review.Blunder},
		{eval{Mate: 1}, eval{Mate: 5}, review.Inaccuracy},
		{eval{Mate: 1}, eval{Mate: 2}, review.None},
		{eval{Mate: 4}, eval{Mate: 7}, review.None},
		{eval{Mate: -6}, eval{Mate: -1}, review.None},
		{eval{Mate: 1}, eval{Winner: chess.WhiteWins}, review.None},
	} {
		m := review.Judge(n, review.Line{Eval: c.before, Moves: []chess.Move{best}}, review.Line{Eval: c.after})
		if m.Judgement != c.want {
			t.Errorf("%+v to %+v is %q, want %q", c.before, c.after, m.Judgement, c.want)
		}
	}
}

func TestAMissedMateInOneIsMarked(t *testing.T) {
	m := finish(t, begin(t, parse(t, `[FEN "6k1/5ppp/8/8/8/8/Q4PPP/3R2K1 w - - 0 1"] 1. h3`))).Moves()[0]
	if m.Judgement == review.None || m.Label != review.Miss || sentence(m) != "This misses mate in one: Rd8#." {
		t.Errorf("%q, %q: %s", m.Judgement, m.Label, sentence(m))
	}
}

func TestTheOrderOfAnswersChangesNothing(t *testing.T) {
	g := parse(t, "1. e4 e5 2. Nf3 Nc6 3. Bb5 Nf6 4. Bxc6 dxc6 5. Nxe5 Qe7 6. Ng4 Bxg4 7. f3 Nxe4")
	inOrder, shuffled := finish(t, begin(t, g)), begin(t, g)
	random := rand.New(rand.NewPCG(1, 1))
	for !shuffled.Done() {
		request := shuffled.Pending()[random.IntN(len(shuffled.Pending()))]
		shuffled.Answer(request, search(t, request))
		shuffled.Moves() // as a page would, to draw
	}
	if shuffled.Encode() != inOrder.Encode() || !reflect.DeepEqual(shuffled.Moves(), inOrder.Moves()) {
		t.Errorf("in order: %s\nshuffled: %s", inOrder.Encode(), shuffled.Encode())
	}
}

// The games are of random moves, except that the engine steps in for a bad one.
func TestEveryClaimHoldsOnReplay(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	look := func(n *chess.Node) review.Line {
		if n.Outcome().Over() {
			return review.FinalLine(n)
		}
		return search(t, review.Request{Node: n, Nodes: 60_000})
	}
	motifs, reasons := map[reason.Motif]bool{}, 0
	for reasons < 2000 {
		n := chess.NewGame(chess.Start()).Root()
		for before := look(n); !n.Outcome().Over() && n.Ply() < 120; {
			pos := n.Position()
			moves := pos.Moves()
			tried, _ := n.Play(moves[random.IntN(len(moves))])
			after := look(tried)
			m := review.Judge(tried, before, after)
			if m.Judgement != review.None {
				motifs[m.Reason.Motif] = true
				reasons++
				if err := claims.Check(m.Reason, tried.Move()); err != nil {
					t.Fatalf("%s in %s: %q, but %v", tried.SAN(), pos.FEN(), sentence(m), err)
				}
			}
			if m.Lost < 12 {
				n, before = tried, after
			} else {
				n, _ = n.Play(before.Moves[0])
				before = look(n)
			}
		}
	}
	if len(motifs) < 20 {
		t.Errorf("the games show only %v", motifs)
	}
}
