package insight

import (
	"cmp"
	"slices"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/digest"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/review/reason"
)

// leastMoves is how many it takes to give a rate of errors.
const leastMoves = 100

// A Row is the results and the errors in one part of a player's games.
type Row struct {
	// Name is an opening's, or the id of a phase, a motif or a band of the clock.
	Name string
	// Side is set for an opening.
	Side chess.Color
	// Results counts the games by their half points: lost, drawn, won.
	Results [3]int
	// Errors were made in so many Moves, and Blunders are among them.
	Moves, Errors, Blunders int
}

// Games counts those that have a result.
func (r *Row) Games() int { return r.Results[0] + r.Results[1] + r.Results[2] }

// Score is the percentage of the points that were won, unless there are too few games to say.
func (r *Row) Score() (score int, known bool) {
	return percent(r.Results[1]+2*r.Results[2], 2*r.Games()), r.Games() >= LeastGames
}

// Rate is the errors in 1,000 moves, unless there are too few moves to say.
func (r *Row) Rate() (rate int, known bool) {
	return percent(10*r.Errors, r.Moves), r.Moves >= leastMoves
}

func (r *Row) addResult(game *digest.Digest) {
	if game.HalfPoints != digest.Unfinished {
		r.Results[game.HalfPoints]++
	}
}

func (r *Row) addError(e *digest.Error) {
	r.Errors++
	if e.Judgement == review.Blunder {
		r.Blunders++
	}
}

// ByOpening has a row for each family and colour, the most played first. Its errors are those of the whole game.
func ByOpening(games []*digest.Digest) (rows []*Row) {
	bySide := [2]map[string]*Row{{}, {}}
	for _, game := range games {
		if game.Opening == "" || game.HalfPoints == digest.Unfinished && !game.Reviewed() {
			continue
		}
		row := bySide[game.Side][game.Opening]
		if row == nil {
			row = &Row{Name: game.Opening, Side: game.Side}
			bySide[game.Side][game.Opening], rows = row, append(rows, row)
		}
		row.addResult(game)
		row.Moves += game.Moves()
		for i := range game.Errors {
			row.addError(&game.Errors[i])
		}
	}
	slices.SortStableFunc(rows, func(a, b *Row) int { return cmp.Compare(b.Games(), a.Games()) })
	return rows
}

// ByPhase has a row for each phase. A result goes to the one that the game ended in.
func ByPhase(reviewed []*digest.Digest) []*Row {
	rows := []*Row{{Name: review.Opening.String()}, {Name: review.Middlegame.String()}, {Name: review.Endgame.String()}}
	for _, game := range reviewed {
		rows[game.LastPhase].addResult(game)
		for phase, moves := range game.ByPhase {
			rows[phase].Moves += moves
		}
		for i := range game.Errors {
			rows[game.Errors[i].Phase].addError(&game.Errors[i])
		}
	}
	return withMoves(rows)
}

// ByClock has a row for each band of time left. A result goes to the lowest that the player fell to.
func ByClock(reviewed []*digest.Digest) (rows []*Row) {
	for clock := range digest.Untimed {
		rows = append(rows, &Row{Name: clock.String()})
	}
	for _, game := range reviewed {
		var lowest *Row
		for clock, moves := range game.ByClock {
			if moves > 0 {
				lowest = rows[clock]
				lowest.Moves += moves
			}
		}
		if lowest != nil {
			lowest.addResult(game)
		}
		for i := range game.Errors {
			if e := &game.Errors[i]; e.Clock != digest.Untimed {
				rows[e.Clock].addError(e)
			}
		}
	}
	return withMoves(rows)
}

func withMoves(rows []*Row) []*Row {
	return slices.DeleteFunc(rows, func(r *Row) bool { return r.Moves == 0 })
}

// ByMotif has a row for each motif that was proven, the commonest first. Its results are those of the games that it came up in.
func ByMotif(reviewed []*digest.Digest) (rows []*Row) {
	byMotif, lastGame, moves := map[reason.Motif]*Row{}, map[*Row]*digest.Digest{}, 0
	for _, game := range reviewed {
		moves += game.Moves()
		for i := range game.Errors {
			e := &game.Errors[i]
			if e.Motif == reason.Plain {
				continue
			}
			row := byMotif[e.Motif]
			if row == nil {
				row = &Row{Name: string(e.Motif)}
				byMotif[e.Motif], rows = row, append(rows, row)
			}
			row.addError(e)
			if lastGame[row] != game {
				lastGame[row] = game
				row.addResult(game)
			}
		}
	}
	for _, row := range rows {
		row.Moves = moves
	}
	slices.SortStableFunc(rows, func(a, b *Row) int { return cmp.Compare(b.Errors, a.Errors) })
	return rows
}
