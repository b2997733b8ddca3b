// Package review judges the moves of a game and finds why the bad ones were bad.
//
// It has no engine of its own. The caller takes the Pending requests, searches
// each with an engine that has forgotten all else, and hands the lines to
// Answer, until the review is Done. The result does not depend on the order of
// the answers. The caller may stop at any point: Encode keeps the work so far.
package review

import (
	"slices"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/msg"
)

// maxPlies is beyond any real game, and already minutes of searching.
const maxPlies = 2000

// Why a game cannot be reviewed, or a saved review cannot be read.
var (
	ErrNoMoves    = msg.NewError("review.error.no-moves")
	ErrTooLong    = msg.NewError("review.error.too-long", "moves", maxPlies/2)
	ErrFormat     = msg.NewError("review.error.format")
	ErrOtherMoves = msg.NewError("review.error.other-moves")
	ErrDamaged    = msg.NewError("review.error.damaged")
)

// A Line is an engine's verdict on a position: its score and the best play.
type Line struct {
	Eval  chess.Eval
	Moves []chess.Move
}

// A Review holds what is known so far about a game's main line.
type Review struct {
	game    *chess.Game
	studies []study // one for each position, the start included
	ratings [2]int  // at which to ask what people play; zero not to ask
	book    int     // how many plies are known play

	round   round     // the one being searched
	pending []Request // what is left of it
	planned int       // how many requests it began with
	sealed  string    // the saved text, if the review was saved as finished

	lines []Line // the studies, settled against the game
	moves []Move // one for each ply
	stale bool   // lines and moves lag behind studies
}

// New prepares to review g's main line. It fails with ErrNoMoves or ErrTooLong.
func New(g *chess.Game) (*Review, error) {
	nodes := g.MainLine()
	if !slices.ContainsFunc(nodes, func(n *chess.Node) bool { return n.Move() != chess.NullMove }) {
		return nil, ErrNoMoves
	}
	if len(nodes) > maxPlies {
		return nil, ErrTooLong
	}
	r := &Review{game: g, moves: make([]Move, len(nodes)), stale: true}
	for _, n := range slices.Insert(nodes, 0, g.Root()) {
		pos := n.Position()
		r.studies = append(r.studies, study{node: n, turn: pos.Turn()})
	}
	// A draw that could only be claimed counts if the game did end in one.
	last := &r.studies[len(r.studies)-1]
	last.over = last.node.Outcome().Over() || last.node.Claim().Over() && g.Outcome().Result == chess.Draw
	return r, nil
}

// Game returns the game that is reviewed.
func (r *Review) Game() *chess.Game { return r.game }

// Matches reports whether g is the reviewed game with its main line unchanged.
// To carry a review over to a copy of the game, use Encode and Decode.
func (r *Review) Matches(g *chess.Game) bool {
	return g == r.game && g.End() == r.studies[len(r.studies)-1].node
}
