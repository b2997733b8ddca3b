package main

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/tactics"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/review/positional"
	"github.com/tabiya/tabiya/wasm/internal/review/reason"
	"github.com/tabiya/tabiya/wasm/internal/review/wording"
)

// classicalTerm names Stockfish's term for each positional form that has one.
var classicalTerm = map[positional.Kind]string{
	positional.KingAttack: "King safety", positional.OpenKing: "King safety", positional.StrandedKing: "King safety",
	positional.Undeveloped: "Mobility", positional.ActivePiece: "Mobility", positional.PassivePiece: "Mobility",
	positional.PassedPawn: "Passed", positional.RunawayPawn: "Passed",
	positional.DoubledPawns: "Pawns", positional.IsolatedPawn: "Pawns", positional.PawnCentre: "Space",
	positional.PinnedPiece: "Threats", positional.OpenFile: "Rooks", positional.SeventhRank: "Rooks",
	positional.Outpost: "Knights", positional.BishopPair: "Imbalance",
	positional.Kind(reason.QueensOff): "King safety",
}

// horizons are the plies from which the judge looks for a quiet position, to count material in.
var horizons = [...]int{4, 8}

// A share counts how often something held.
type share struct{ held, of int }

func (s *share) add(held bool) { s.held, s.of = s.held+count(held), s.of+1 }

func (s share) String() string {
	return fmt.Sprintf("%s (%d of %d)", percent(s.held, s.of), s.held, s.of)
}

// A judge holds reasons against Stockfish.
type judge struct {
	*stockfish
	losses           [len(horizons)]share // of two pawns or more, named to within one
	itself           share                // of those at the first horizon, within one of the cost at the second
	steady           share                // of those, named to within one
	ourEnds, ownEnds share                // positional reasons whose term agrees, at the ends of our lines and of Stockfish's
	byForm           map[reason.Form]share
}

// add judges one reason, and returns Stockfish's view for a reader.
func (j *judge) add(m review.Move) (string, error) {
	start := m.Node.Parent().Position()
	before, beforeErr := j.search(start)
	after, afterErr := j.search(m.Node.Position())
	if err := errors.Join(beforeErr, afterErr); err != nil {
		return "", err
	}
	played := append([]chess.Move{m.Node.Move()}, after.Moves...)
	f, costs := m.Reason, [len(horizons)]int{}
	for i, horizon := range horizons {
		playedEnd, bestEnd := quietEnd(start, played, horizon), quietEnd(start, before.Moves, horizon)
		costs[i] = tactics.Balance(&bestEnd, m.Side) - tactics.Balance(&playedEnd, m.Side)
	}
	if before.Eval.Mate == 0 && after.Eval.Mate == 0 {
		j.addLoss(f, costs)
	}
	view := fmt.Sprintf("costs %d, we say %d\n    best %s: %s\n    then %s: %s", costs[0], f.Material,
		formatEval(before.Eval), wording.Notation(start, before.Moves[:min(len(before.Moves), 10)]),
		formatEval(after.Eval), wording.Notation(start, played[:min(len(played), 11)]))
	return view, j.addPositional(m, reason.Case{Node: m.Node, Best: before.Moves, Refutation: after.Moves})
}

func (j *judge) addLoss(f reason.Finding, costs [len(horizons)]int) {
	near := func(a, b int) bool { return max(a-b, b-a) <= 1 }
	for i, cost := range costs {
		if cost >= 2 {
			j.losses[i].add(f.Spoils.Net > 0 && near(f.Material, cost))
		}
	}
	if costs[0] >= 2 {
		j.itself.add(near(costs[0], costs[1]))
	}
	if min(costs[0], costs[1]) >= 2 && near(costs[0], costs[1]) {
		j.steady.add(f.Spoils.Net > 0 && near(f.Material, costs[0]))
	}
}

func formatEval(e chess.Eval) string {
	if e.Mate != 0 {
		return fmt.Sprint("#", e.Mate)
	}
	return fmt.Sprintf("%+.1f", float64(e.Centipawns)/100)
}

// quietEnd follows a line for so many plies, and on until there is no check and
// neither of the next two moves changes the material.
func quietEnd(pos chess.Position, line []chess.Move, plies int) chess.Position {
	for i, m := range line {
		ahead := pos
		for _, next := range line[i:min(i+2, len(line))] {
			ahead.Make(next)
		}
		same := func(side chess.Color) bool { return tactics.Material(&ahead, side) == tactics.Material(&pos, side) }
		if i >= plies && !pos.InCheck() && same(chess.White) && same(chess.Black) {
			break
		}
		pos.Make(m)
	}
	return pos
}

func (j *judge) addPositional(m review.Move, own reason.Case) error {
	term := classicalTerm[positional.Kind(m.Reason.Form)]
	if term == "" {
		return nil
	}
	if term == "Knights" && m.Reason.Pieces[0].Role == chess.Bishop {
		term = "Bishops"
	}
	ours, ourErr := j.gap(term, m.Side, reason.Case{Node: m.Node, Best: m.BestLine, Refutation: m.Refutation})
	theirs, ownErr := j.gap(term, m.Side, own)
	j.ourEnds.add(ours > 0)
	j.ownEnds.add(theirs > 0)
	form := j.byForm[m.Reason.Form]
	form.add(ours > 0)
	j.byForm[m.Reason.Form] = form
	return errors.Join(ourErr, ownErr)
}

// gap is how much better a term finds the end of the best line for side.
func (j *judge) gap(term string, side chess.Color, c reason.Case) (float64, error) {
	playedEnd, bestEnd := reason.Ends(c)
	played, playedErr := j.terms(playedEnd)
	best, bestErr := j.terms(bestEnd)
	gap := best[term] - played[term]
	if side == chess.Black {
		gap = -gap
	}
	return gap, errors.Join(playedErr, bestErr)
}

func (j *judge) print() {
	for i, horizon := range horizons {
		fmt.Printf("Stockfish's line costs two pawns or more, quiet from ply %d, and we name it to within one: %v\n", horizon, j.losses[i])
	}
	fmt.Println("Stockfish's own two counts are within one:", j.itself)
	fmt.Println("where they are, we name it to within one:", j.steady)
	fmt.Println("positional reason agrees with the classical term, at the ends of our lines:", j.ourEnds)
	fmt.Println("the same, at the ends of Stockfish's lines:", j.ownEnds)
	for _, form := range slices.Sorted(maps.Keys(j.byForm)) {
		fmt.Println(" ", form, j.byForm[form])
	}
}
