// Package claims replays a finding, and checks that all it says is so. It is for
// the tests and the measurements, and shares no code with what it checks.
package claims

import (
	"errors"
	"fmt"
	"slices"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/tactics"
	"github.com/tabiya/tabiya/wasm/internal/review/reason"
)

// A replay is a finding with every position of its line.
type replay struct {
	reason.Finding
	positions []chess.Position
}

// Check returns the first claim of a finding about the move played that does not hold.
func Check(f reason.Finding, played chess.Move) error {
	positions, err := playOut(f.Start, f.Line)
	switch {
	case err != nil:
		return err
	case len(f.Line) == 0 || f.Key >= len(f.Line) || (f.Line[0] == played) == f.Missed:
		return errors.New("the line does not start with the right move")
	}
	r := replay{f, positions}
	winner := f.Player()
	if !f.Missed {
		winner = winner.Other()
	}
	if f.Spoils != (reason.Spoils{}) && f.Spoils.Net <= 0 {
		return errors.New("the spoils are no gain")
	}
	err = errors.Join(checkSpoils(f.Start, f.Line, f.Spoils, winner), checkSpoils(f.Start, f.Other, f.OtherSpoils, f.Player()))
	if err == nil && (!r.endingHolds() || !r.tacticHolds() || !r.featureHolds()) {
		err = fmt.Errorf("the board does not show %q", f.Form)
	}
	return err
}

func playOut(pos chess.Position, moves []chess.Move) ([]chess.Position, error) {
	positions := []chess.Position{pos}
	for _, m := range moves {
		if !pos.IsLegal(m) {
			return nil, fmt.Errorf("%s is illegal", m)
		}
		pos.Make(m)
		positions = append(positions, pos)
	}
	return positions, nil
}

// checkSpoils counts the two armies before and after the line.
func checkSpoils(start chess.Position, line []chess.Move, s reason.Spoils, side chess.Color) error {
	positions, err := playOut(start, line)
	if err != nil || s == (reason.Spoils{}) {
		return err
	}
	first, last := &positions[s.Since], &positions[len(line)]
	won := tactics.Balance(last, side) - tactics.Balance(first, side)
	if won != s.Net {
		return fmt.Errorf("the line wins %d, not %d", won, s.Net)
	}
	if s.Pieces == [chess.King]int{} {
		return nil
	}
	var excess [chess.King]int
	for role := chess.Pawn; role < chess.King; role++ {
		gone := func(c chess.Color) int { return first.Pieces(c, role).Count() - last.Pieces(c, role).Count() }
		excess[role] = gone(side.Other()) - gone(side) - s.Pieces[role]
	}
	excess[chess.Knight], excess[chess.Bishop] = excess[chess.Knight]+excess[chess.Bishop], 0
	if excess != [chess.King]int{} {
		return fmt.Errorf("the pieces that change hands are not %v", s.Pieces)
	}
	return nil
}

func (r replay) end() *chess.Position { return &r.positions[len(r.Line)] }

// stand reports whether the finding's pieces are where it says, in pos.
func (r replay) stand(pos *chess.Position) bool {
	return !slices.ContainsFunc(r.Pieces, func(p reason.Piece) bool { return p.Role == chess.NoRole || pos.At(p.Square).Role() != p.Role })
}

func (r replay) endingHolds() bool {
	end := r.end()
	switch r.Form {
	case reason.MateShown:
		return end.IsCheckmate() && (end.Turn() == r.Player()) != r.Missed
	case reason.Stalemates:
		return end.IsStalemate()
	case reason.NoMatingForce:
		return !end.CanMate(chess.White) && !end.CanMate(chess.Black)
	case reason.FiftyMoves:
		return end.HalfMoves() >= 100
	case reason.PerpetualCheck:
		for i := r.Key + 1; i < len(r.positions); i += 2 {
			if !r.positions[i].InCheck() {
				return false
			}
		}
		return slices.ContainsFunc(r.positions[:len(r.Line)], func(p chess.Position) bool { return p.Hash() == end.Hash() })
	}
	return true
}
