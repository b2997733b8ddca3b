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
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/review/claims"
	"github.com/tabiya/tabiya/wasm/internal/review/reason"
	"github.com/tabiya/tabiya/wasm/internal/review/wording"
)

// A tally compares reviews with the evaluations that came with the games.
type tally struct {
	plies     int
	bad, fine share // marked, of the moves that lost 15 points or more by Lichess, and under 3
	plain     share // with no reason, of our mistakes and blunders
	holds     share // on replay, of all reasons
	labels    map[review.Label]int
	gap       float64 // from Lichess's winning chance, summed
	compared  int
	scale     scale
}

// A scale is the least-squares factor from our scores to Lichess's.
type scale struct{ products, squares float64 }

// add takes two winning chances, whose log odds are in proportion to the scores.
// Decided games are left out, since there the scores say little.
func (s *scale) add(ours, theirs float64) {
	if math.Abs(ours-50) > 40 || math.Abs(theirs-50) > 45 {
		return
	}
	x, y := math.Log(ours/(100-ours)), math.Log(theirs/(100-theirs))
	s.products += x * y
	s.squares += x * x
}

func readGames(o options) (games []*chess.Game, err error) {
	file, err := os.Open(filepath.Join(o.data, "human", "lichess-2026-06-evals.pgn"))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	reader := pgn.NewReader(file)
	for index := 0; o.limit == 0 || len(games) < o.skip+o.limit; index++ {
		g, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, err
		}
		if o.includes(index) {
			games = append(games, g)
		}
	}
	return games[min(o.skip, len(games)):], nil
}

func measureGames(o options, rv *reviewer) (err error) {
	games, err := readGames(o)
	if err != nil {
		return err
	}
	j := judge{nodes: o.judgeNodes, byForm: map[reason.Form]share{}}
	j.stockfish, err = startStockfish(rv.cache)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, j.close()) }()

	t := tally{labels: map[review.Label]int{}}
	for _, g := range games {
		r, err := rv.review(g)
		if err != nil {
			return err
		}
		for _, m := range r.Moves() {
			t.add(m)
			view := ""
			if m.Judgement >= review.Mistake || termOf(m.Reason) != "" {
				view, err = j.add(m)
			}
			if err != nil {
				return err
			}
			if o.verbose && (m.Judgement != review.None || m.Label == review.Great || m.Label == review.Brilliant) {
				fmt.Println(describe(m), view)
			}
		}
	}
	fmt.Printf("%d games, %d plies, %d nodes a ply\n", len(games), t.plies, rv.nodes/max(t.plies, 1))
	t.print()
	j.print()
	return nil
}

func (t *tally) add(m review.Move) {
	t.plies++
	t.labels[m.Label]++
	marked := m.Judgement >= review.Mistake
	if marked {
		t.plain.add(m.Reason.Motif == reason.Plain)
	}
	if m.Judgement != review.None {
		err := claims.Check(m.Reason, m.Node.Move())
		t.holds.add(err == nil)
		if err != nil {
			fmt.Println("false claim:", err, "|", describe(m))
		}
	}

	before, hasBefore := m.Node.Parent().Eval()
	after, hasAfter := m.Node.Eval()
	if !hasBefore || !hasAfter {
		return
	}
	theirs := review.WinChance(after, chess.White)
	t.gap += math.Abs(m.Chance - theirs)
	t.compared++
	t.scale.add(m.Chance, theirs)
	lost := review.WinChance(before, m.Side) - review.WinChance(after, m.Side)
	allowsOrLosesMate := before.Mate != 0 != (after.Mate != 0)
	if lost >= 15 {
		t.bad.add(marked)
	} else if lost < 3 && !allowsOrLosesMate {
		t.fine.add(marked)
	}
}

func (t *tally) print() {
	fmt.Println("lost 15 or more by Lichess, marked:", t.bad)
	fmt.Println("lost under 3, marked:", t.fine)
	fmt.Printf("mean gap in winning chance: %.2f points\n", t.gap/float64(t.compared))
	fmt.Printf("to fit Lichess's scores, multiply ours by %.2f\n", t.scale.products/t.scale.squares)
	fmt.Println("mistakes and blunders with no reason:", t.plain)
	fmt.Println("reasons that hold on replay:", t.holds)
	delete(t.labels, review.NoLabel)
	fmt.Println("labels:", t.labels)
}

func describe(m review.Move) string {
	before := m.Node.Parent().Position()
	return fmt.Sprintf("%s | %s %s%s | %s | %s",
		before.FEN(), m.Node.SAN(), m.Judgement, m.Label, m.Reason.Motif, msg.English.Word(wording.Reason(m.Reason)))
}
