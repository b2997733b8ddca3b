package main

import (
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/review/reason"
)

// A tally compares reviews with the evaluations that came with the games.
type tally struct {
	games, plies    int
	bad, badMarked  int // moves that lost 15 points or more, by Lichess
	ok, okMarked    int // moves that lost under 3
	marked, plain   int // our mistakes and blunders, and those with no concrete reason
	ours, reference []chess.Eval
}

func measureGames(o options, rv *reviewer) error {
	file, err := os.Open(filepath.Join(o.data, "human", "lichess-2026-06-evals.pgn"))
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()

	var t tally
	games := pgn.NewReader(file)
	for index := 0; o.limit == 0 || t.games < o.limit; index++ {
		g, err := games.Read()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
		if !o.includes(index) {
			continue
		}
		r, err := rv.review(fmt.Sprint("game-", index), g)
		if err != nil {
			return err
		}
		t.games++
		for _, m := range r.Moves() {
			t.add(m)
			if o.verbose && m.Judgement >= review.Mistake {
				fmt.Println(describe(m))
			}
		}
	}
	t.print()
	return nil
}

func (t *tally) add(m review.Move) {
	t.plies++
	marked := count(m.Judgement >= review.Mistake)
	t.marked += marked
	t.plain += marked * count(m.Motif == reason.Plain)

	before, hasBefore := m.Node.Parent().Eval()
	after, hasAfter := m.Node.Eval()
	if !hasBefore || !hasAfter {
		return
	}
	t.ours, t.reference = append(t.ours, m.Eval), append(t.reference, after)
	switch lost := review.WinChance(before, m.Side) - review.WinChance(after, m.Side); {
	case lost >= 15:
		t.bad++
		t.badMarked += marked
	case lost < 3:
		t.ok++
		t.okMarked += marked
	}
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}

func (t *tally) print() {
	fmt.Printf("%d games, %d plies\n", t.games, t.plies)
	fmt.Printf("lost 15 or more, marked:  %s (%d of %d)\n", percent(t.badMarked, t.bad), t.badMarked, t.bad)
	fmt.Printf("lost under 3, marked:     %s (%d of %d)\n", percent(t.okMarked, t.ok), t.okMarked, t.ok)
	fmt.Printf("with a concrete reason:   %s of %d marked\n", percent(t.marked-t.plain, t.marked), t.marked)
	best := 1.0
	for scale := 0.3; scale < 3; scale += 0.02 {
		if t.gap(scale) < t.gap(best) {
			best = scale
		}
	}
	fmt.Printf("gap in winning chance:    %.2f points; least, %.2f, with our centipawns times %.2f\n",
		t.gap(1), t.gap(best), best)
}

// gap is the mean distance from Lichess's winning chance, with our centipawns scaled.
func (t *tally) gap(scale float64) float64 {
	total := 0.0
	for i, e := range t.ours {
		e.Centipawns = int(float64(e.Centipawns) * scale)
		total += math.Abs(review.WinChance(e, chess.White) - review.WinChance(t.reference[i], chess.White))
	}
	return total / float64(len(t.ours))
}

func describe(m review.Move) string {
	before := m.Node.Parent().Position()
	return fmt.Sprintf("%s | %s lost %.0f | %s | %s", before.FEN(), m.Node.SAN(), m.Lost, m.Motif, m.Reason)
}
