// Package review judges the moves of a game and says why the bad ones were bad.
//
// It has no engine of its own. The caller asks Next for a position, searches
// it, and hands the line to Answer, until the review is Done. It may stop at
// any point: Encode keeps the work so far.
package review

import (
	"errors"
	"slices"
	"strconv"

	"github.com/tabiya/tabiya/chess"
)

// maxPlies is beyond any real game, and already four minutes of searching.
const maxPlies = 2000

// A Line is an engine's verdict on a position: its score and the best play.
type Line struct {
	Eval  chess.Eval
	Moves []chess.Move
}

// A Review holds what is known so far about a game's main line.
type Review struct {
	game    *chess.Game
	studies []study // one for each position, the start included
	lines   []Line  // the studies, settled against the game
	moves   []Move  // one for each ply
	stale   bool    // lines and moves lag behind studies
	sealed  bool    // it was saved as finished
}

// A study is the search of one position.
type study struct {
	node  *chess.Node
	turn  chess.Color
	looks int  // how many searches it has had, each deeper than the last
	over  bool // the rules give its value, so it needs none
	line  Line // from the latest search
}

func (s *study) known() bool { return s.over || s.looks > 0 }

// New prepares to review g's main line. The error is a sentence for players.
func New(g *chess.Game) (*Review, error) {
	nodes := g.MainLine()
	if !slices.ContainsFunc(nodes, func(n *chess.Node) bool { return n.Move() != chess.NullMove }) {
		return nil, errors.New("there are no moves to review yet")
	}
	if len(nodes) > maxPlies {
		return nil, errors.New("this game is too long to review: the limit is " + strconv.Itoa(maxPlies/2) + " moves")
	}
	r := &Review{game: g, moves: make([]Move, len(nodes)), stale: true}
	for _, n := range slices.Insert(nodes, 0, g.Root()) {
		pos := n.Position()
		r.studies = append(r.studies, study{node: n, turn: pos.Turn()})
	}
	// A draw that could only be claimed counts if the game did end in one.
	last := &r.studies[len(r.studies)-1]
	outcome := last.node.Outcome()
	last.over = outcome.Over() || last.node.Claim().Over() && g.Outcome().Result == chess.Draw
	if outcome.Reason == chess.Checkmate {
		last.line.Eval.Winner = outcome.Result
	}
	return r, nil
}

// Matches reports whether g is the reviewed game with its main line unchanged.
// To carry a review over to a copy of the game, use Encode and Decode.
func (r *Review) Matches(g *chess.Game) bool {
	return g == r.game && g.End() == r.studies[len(r.studies)-1].node
}
