package repertoire

import (
	"cmp"
	"slices"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/explorer"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/opening"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

const (
	// starterMoves is how many answers a starter has beyond the opening's own moves.
	starterMoves = 12
	// An answer is the commonest of so many candidates that loses no more than soundLoss.
	candidates, soundLoss = 4, 4
	// A reply is prepared for if it is the commonest, or has this share.
	commonShare = 0.08
)

// A Starter builds a small repertoire on a named opening. It always
// answers next the likeliest position that it has no answer to.
type Starter struct {
	Side chess.Color
	Name string

	env  *activity.Env
	game *chess.Game
	// end is the opening's last move.
	end      *chess.Node
	frontier []branch
	answered map[uint64]bool
}

// A branch is a position that the starter has yet to look at, with the share of the opening's games that get there.
type branch struct {
	node  *chess.Node
	reach float64
}

// NewStarter starts one.
func NewStarter(env *activity.Env, side chess.Color, line opening.Line) *Starter {
	s := &Starter{Side: side, Name: line.Name, env: env, game: newChapter(chess.Start(), side, line.Name), answered: map[uint64]bool{}}
	s.end = s.game.Root()
	for _, move := range line.Moves() {
		s.end, _ = s.end.Play(move) // a line's moves are legal
	}
	s.frontier = []branch{{s.end, 1}}
	return s
}

// End is the opening's own position.
func (s *Starter) End() *chess.Node { return s.end }

// Percent is how far it has got.
func (s *Starter) Percent() int { return 100 * len(s.answered) / starterMoves }

// Settle keeps it going. Once it is done, it has given its lines to the repertoire as a chapter.
func (s *Starter) Settle(tasks *task.Set) (done bool) {
	for len(s.frontier) > 0 && len(s.answered) < starterMoves {
		slices.SortStableFunc(s.frontier, func(a, b branch) int { return cmp.Compare(b.reach, a.reach) })
		at := s.frontier[0]
		played, known := explorer.PeopleOf(s.env).Moves(tasks, at.node)
		if !known {
			return false
		}
		position := at.node.Position()
		switch {
		case position.Turn() != s.Side:
			s.branch(at, played)
		case s.answered[position.Hash()] || at.node.Outcome().Over():
		case !s.answer(tasks, at, played):
			return false
		}
		s.frontier = s.frontier[1:]
	}
	s.finish()
	return true
}

func (s *Starter) extend(from branch, move chess.Move, share float64) {
	if next, err := from.node.Play(move); err == nil {
		s.frontier = append(s.frontier, branch{next, from.reach * share})
	}
}

func (s *Starter) branch(at branch, played explorer.Listing) {
	for i, row := range played.Rows {
		if i == 0 || row.Share >= commonShare {
			s.extend(at, row.Move, row.Share)
		}
	}
}

func (s *Starter) answer(tasks *task.Set, at branch, played explorer.Listing) (known bool) {
	move, known := s.choose(tasks, at.node, played)
	if known {
		position := at.node.Position()
		s.answered[position.Hash()] = true
		s.extend(at, move, 1)
	}
	return known
}

// choose keeps to the repertoire where that has an answer, and falls back on the engine's move.
func (s *Starter) choose(tasks *task.Set, node *chess.Node, played explorer.Listing) (move chess.Move, known bool) {
	if place := Of(s.env).For(s.Side).At(node); place != nil && len(place.Moves) > 0 {
		return place.Moves[0].Move(), true
	}
	judge := judgeOf(s.env)
	for _, row := range played.Rows[:min(len(played.Rows), candidates)] {
		if verdict, known := judge.weigh(tasks, node.Position(), row.Move); !known || verdict.Loss <= soundLoss {
			return row.Move, known
		}
	}
	best, known := judge.search(tasks, node.Position())
	return best.Best, known
}

func (s *Starter) finish() {
	for _, left := range s.frontier {
		if position := left.node.Position(); position.Turn() == s.Side && left.node != s.end {
			left.node.Remove() // a reply that got no answer
		}
	}
	EditorOf(s.env).addChapters(s.Side, []*chess.Game{s.game}, func(added int) {
		s.env.Voice.Inform(msg.New("repertoire.started", "name", s.Name, "added", added > 0))
	})
}
