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
	positional.Kind(reason.QueensOff): "King safety", positional.Kind(reason.DrivesKing): "King safety",
	positional.Kind(reason.MateLooms): "King safety", positional.Kind(reason.Uncastled): "King safety",
	positional.Kind(reason.Cornered): "Mobility", positional.Kind(reason.GoodForPoor): "Mobility",
	positional.Kind(reason.TradeDevelops): "Mobility",
}

// horizon is the ply from which the judge looks for a quiet position, to count material in.
const horizon = 4

// A share counts how often something held.
type share struct{ held, of int }

func (s *share) add(held bool) { s.held, s.of = s.held+count(held), s.of+1 }

func (s share) String() string {
	return fmt.Sprintf("%s (%d of %d)", percent(s.held, s.of), s.held, s.of)
}

// A judge holds reasons against Stockfish.
type judge struct {
	*stockfish
	nodes            int
	losses           share // of two pawns or more, named to within one
	peer             share // the same losses, as Stockfish counts them with half the nodes
	ourEnds, ownEnds share // positional reasons whose term agrees, at the ends of our lines and of Stockfish's
	byForm           map[reason.Form]share
}

// An opinion is Stockfish's on one move.
type opinion struct {
	before, after review.Line
	played        []chess.Move
	cost          int // in pawns
}

func (j *judge) consult(m review.Move, nodes int) (opinion, error) {
	start := m.Node.Parent().Position()
	before, beforeErr := j.search(start, nodes)
	after, afterErr := j.search(m.Node.Position(), nodes)
	played := append([]chess.Move{m.Node.Move()}, after.Moves...)
	playedEnd, bestEnd := quietEnd(start, played), quietEnd(start, before.Moves)
	cost := tactics.Balance(&bestEnd, m.Side) - tactics.Balance(&playedEnd, m.Side)
	return opinion{before, after, played, cost}, errors.Join(beforeErr, afterErr)
}

// add judges one reason, and returns Stockfish's view for a reader.
func (j *judge) add(m review.Move) (string, error) {
	o, err := j.consult(m, j.nodes)
	if err != nil {
		return "", err
	}
	start := m.Node.Parent().Position()
	view := fmt.Sprintf("costs %d, we say %d\n    best %s: %s\n    then %s: %s", o.cost, m.Reason.Material,
		formatEval(o.before.Eval), wording.Notation(start, o.before.Moves[:min(len(o.before.Moves), 10)]),
		formatEval(o.after.Eval), wording.Notation(start, o.played[:min(len(o.played), 11)]))
	return view, errors.Join(j.addLoss(m, o), j.addPositional(m, reason.Case{Node: m.Node, Best: o.before.Moves, Refutation: o.after.Moves}))
}

func (j *judge) addLoss(m review.Move, o opinion) error {
	if m.Judgement < review.Mistake || o.cost < 2 || o.before.Eval.Mate != 0 || o.after.Eval.Mate != 0 {
		return nil
	}
	near := func(cost int) bool { return max(cost-o.cost, o.cost-cost) <= 1 }
	second, err := j.consult(m, j.nodes/2)
	j.losses.add(m.Reason.Spoils.Net > 0 && near(m.Reason.Material))
	j.peer.add(near(second.cost))
	return err
}

func formatEval(e chess.Eval) string {
	if e.Mate != 0 {
		return fmt.Sprint("#", e.Mate)
	}
	return fmt.Sprintf("%+.1f", float64(e.Centipawns)/100)
}

// quietEnd follows a line to the horizon, and on until there is no check and
// neither of the next two moves changes the material.
func quietEnd(pos chess.Position, line []chess.Move) chess.Position {
	for i, m := range line {
		ahead := pos
		for _, next := range line[i:min(i+2, len(line))] {
			ahead.Make(next)
		}
		same := func(side chess.Color) bool { return tactics.Material(&ahead, side) == tactics.Material(&pos, side) }
		if i >= horizon && !pos.InCheck() && same(chess.White) && same(chess.Black) {
			break
		}
		pos.Make(m)
	}
	return pos
}

// termOf returns Stockfish's term for a positional reason, or "" if it has none.
func termOf(f reason.Finding) string {
	term := classicalTerm[positional.Kind(f.Form)]
	switch {
	case f.Spoils.Net > 0 && !f.Besides: // the point is material
		return ""
	case term == "Knights" && f.Pieces[0].Role == chess.Bishop:
		return "Bishops"
	}
	return term
}

func (j *judge) addPositional(m review.Move, own reason.Case) error {
	term := termOf(m.Reason)
	if term == "" {
		return nil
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
	fmt.Println("Stockfish's line costs two pawns or more, and we name it to within one:", j.losses)
	fmt.Println("Stockfish itself, with half the nodes, counts it to within one:", j.peer)
	fmt.Println("positional reason agrees with the classical term, at the ends of our lines:", j.ourEnds)
	fmt.Println("the same, at the ends of Stockfish's lines:", j.ownEnds)
	for _, form := range slices.Sorted(maps.Keys(j.byForm)) {
		fmt.Println(" ", form, j.byForm[form])
	}
}
