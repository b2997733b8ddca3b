package digest

import (
	"math"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/movetext"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/review/reason"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// leastCost is counted for each step of a judgement, since winning chance hardly notices a mate.
const leastCost = 5

func (d *Digest) addReview(r *review.Review) {
	accuracy, _ := r.Accuracy(d.Side)
	moves, phases := r.Moves(), r.Phases()
	d.Accuracy, d.LastPhase = int(math.Round(10*accuracy)), phases[len(phases)-1]
	for i := range moves {
		m := &moves[i]
		if m.Side != d.Side {
			continue
		}
		clock := clockBefore(r.Game(), m)
		d.ByPhase[phases[i]]++
		if clock != Untimed {
			d.ByClock[clock]++
		}
		if m.Judgement >= review.Mistake || m.Label == review.Miss {
			d.Errors = append(d.Errors, Error{
				Ply: m.Node.Ply(), Move: string(movetext.Numbered(m.Node)), Judgement: m.Judgement,
				Cost: max(int(math.Round(m.Lost)), leastCost*int(m.Judgement)), Phase: phases[i], Clock: clock,
				Motif: m.Reason.Motif, Theme: m.Reason.Theme(), Position: PositionBefore(m.Node), Clear: isClear(m) && !repeats(moves, i),
			})
		}
	}
}

func clockBefore(game *chess.Game, m *review.Move) Clock {
	whole, timed := pgn.TimeLeft(game, game.Root(), m.Side)
	if !timed || whole == 0 {
		return Untimed
	}
	left, _ := pgn.TimeLeft(game, m.Node.Parent(), m.Side)
	switch {
	case left > whole/2:
		return OverHalf
	case left > whole/4:
		return OverQuarter
	case left > whole/10:
		return OverTenth
	}
	return UnderTenth
}

// PositionBefore is the Position of an error that led to node.
func PositionBefore(node *chess.Node) string {
	position := node.Parent().Position()
	return store.Checksum(strings.Join(strings.Fields(position.FEN())[:4], " "))
}

// repeats reports whether move i passes over the same answer as the player's last did, which makes one lesson and not two.
func repeats(moves []review.Move, i int) bool {
	return i >= 2 && moves[i-2].Judgement >= review.Mistake && moves[i-2].Best == moves[i].Best && isClear(&moves[i-2])
}

// commonShare is the share of players from which a move is one that they fall into.
const commonShare = 0.2

// isClear leaves out a move whose fault cannot be named, that changed nothing in
// a game already won or lost, or that a player of that rating could not have avoided.
func isClear(m *review.Move) bool {
	f := &m.Reason
	missedMate := f.Missed && f.Form == reason.MateShown
	decided := f.Before == reason.Losing || f.After == reason.Winning && !missedMate
	// With no word on what people find, only a tactic is sure to be findable.
	findable := m.Avoidable() && (m.People.Rating > 0 || f.Material > 0 || f.EndsTheGame())
	walkedIntoMate := !f.Missed && f.Form == reason.MateShown && m.People.Played < commonShare
	return f.Motif != reason.Plain && !decided && (findable || walkedIntoMate)
}
