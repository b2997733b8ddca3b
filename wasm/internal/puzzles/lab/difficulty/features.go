// Package difficulty estimates a puzzle's rating from how hard each of its moves is for people.
package difficulty

import (
	"context"
	"math"
	"slices"
	"strconv"

	"github.com/tabiya/tabiya/ai"
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/tactics"
	"github.com/tabiya/tabiya/wasm/internal/puzzles"
	"github.com/tabiya/tabiya/wasm/internal/puzzles/lab/engine"
)

// The ratings at which the model of people is asked.
const beginner, clubPlayer, expert = 900, 1600, 2300

// Features are what the model sees of a puzzle, by name. One that is absent is zero.
// They come from the position and the moves alone, which is all that Lichess's puzzles have.
type Features map[string]float64

// An Examiner works out features. The zero value is ready to use.
type Examiner struct{ engine ai.Engine }

func (e *Examiner) Features(p *puzzles.Puzzle) (Features, error) {
	f := Features{}
	f.addStart(p)
	pos := p.Before
	for ply, move := range p.Moves {
		var err error
		if ply%2 == 0 {
			err = e.addOpponentsMove(f, p, ply)
		} else {
			f.addKind(&pos, p, ply)
			err = e.addSolversMove(f, &pos, p, ply)
		}
		if err != nil {
			return nil, err
		}
		pos.Make(move)
	}
	start := p.Start()
	f["mate"] = oneIf(pos.IsCheckmate())
	f["gain"] = squash(tactics.Balance(&pos, start.Turn()) - tactics.Balance(&start, start.Turn()))
	f["moves."+strconv.Itoa(min(len(p.Moves)/2, 5))] = 1
	return f, nil
}

// addStart describes the position that the solver is shown.
func (f Features) addStart(p *puzzles.Puzzle) {
	start, first := p.Start(), p.Moves[1]
	f["start.men"] = float64(start.Occupied().Count())
	f["start.pieces"] = float64((start.Occupied() &^ start.ByRole(chess.Pawn)).Count())
	f["start.queens"] = float64(start.ByRole(chess.Queen).Count())
	f["start.balance"] = squash(tactics.Balance(&start, start.Turn()))
	f["start.in-check"] = oneIf(start.InCheck())
	f["start.hanging"] = float64(tactics.Hanging(&start, start.Turn()).Count())
	f["mistake.captures"] = oneIf(p.Before.IsCapture(p.Moves[0]))
	f["first."+start.At(first.From()).Role().String()] = 1
	for _, move := range start.Moves() {
		after := start.After(move)
		f["start.moves"]++
		f["start.checks"] += oneIf(after.InCheck())
		f["start.captures"] += oneIf(start.IsCapture(move))
	}
}

// stage groups the solver's moves, since the first is found in another way than those that follow.
func stage(ply int) string {
	if ply == 1 {
		return "first."
	}
	return "later."
}

// addKind counts what kind of move the solver makes at a ply.
func (f Features) addKind(pos *chess.Position, p *puzzles.Puzzle, ply int) {
	move, at := p.Moves[ply], stage(ply)
	after, exchange := pos.After(move), tactics.Exchange(pos, move)
	advance := int(move.To().Rank()) - int(move.From().Rank())
	if pos.Turn() == chess.Black {
		advance = -advance
	}
	f[at+"check"] += oneIf(after.InCheck())
	f[at+"capture"] += oneIf(pos.IsCapture(move))
	f[at+"quiet"] += oneIf(!after.InCheck() && !pos.IsCapture(move) && !pos.InCheck())
	f[at+"sacrifice"] += oneIf(exchange < -1)
	f[at+"exchange"] += squash(exchange)
	f[at+"takes-last-mover"] += oneIf(move.To() == p.Moves[ply-1].To())
	f[at+"retreat"] += oneIf(advance < 0)
	f[at+"distance"] += float64(chess.Between(move.From(), move.To()).Count())
	f[at+"replies"] += math.Log1p(float64(len(after.Moves())))
}

// addSolversMove adds how unlikely people are to play the move, and whether a glance shows it to the engine.
func (e *Examiner) addSolversMove(f Features, pos *chess.Position, p *puzzles.Puzzle, ply int) error {
	at := stage(ply)
	isRight := func(move chess.Move) bool {
		after := pos.After(move)
		return move == p.Moves[ply] || after.IsCheckmate()
	}
	for _, rating := range []int{beginner, clubPlayer, expert} {
		odds, err := e.engine.People(ai.Request{Start: p.Before, Moves: p.Moves[:ply], Rating: rating})
		if err != nil {
			return err
		}
		var right, rival float64
		for _, o := range odds {
			if isRight(o.Move) {
				right += o.Probability
			} else {
				rival = max(rival, o.Probability)
			}
		}
		who := "." + strconv.Itoa(rating)
		rank := slices.IndexFunc(odds, func(o ai.Prediction) bool { return isRight(o.Move) })
		f[at+"surprise"+who] += surprise(right)
		f[at+"rival"+who] = max(f[at+"rival"+who], rival)
		f[at+"rank"+who] += math.Log1p(float64(rank))
		f["hardest"+who] = max(f["hardest"+who], math.Log(surprise(right)+0.01)+5)
	}
	e.engine.Hash = 1
	e.engine.NewGame()
	glance, err := e.engine.Search(context.Background(), ai.Request{Start: *pos, Depth: 2})
	if err != nil {
		return err
	}
	f[at+"hidden"] += oneIf(!isRight(glance.Move))
	f[at+"doubt"] += 1 - engine.Chance(glance.Lines[0])/100
	return nil
}

// addOpponentsMove: a mistake that strong players make has a hidden answer, and so has a reply that nobody expects.
func (e *Examiner) addOpponentsMove(f Features, p *puzzles.Puzzle, ply int) error {
	odds, err := e.engine.People(ai.Request{Start: p.Before, Moves: p.Moves[:ply], Rating: clubPlayer})
	if err != nil {
		return err
	}
	name := "reply.surprise"
	if ply == 0 {
		name = "mistake.surprise"
	}
	played := slices.IndexFunc(odds, func(o ai.Prediction) bool { return o.Move == p.Moves[ply] })
	f[name] += surprise(odds[played].Probability)
	return nil
}

func surprise(probability float64) float64 { return -math.Log(min(probability+0.001, 1)) }

// squash keeps a queen from counting nine times as much as a pawn.
func squash(pawns int) float64 { return math.Asinh(float64(pawns) / 2) }

func oneIf(condition bool) float64 {
	if condition {
		return 1
	}
	return 0
}
