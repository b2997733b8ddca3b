package app

import (
	"slices"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/movetext"
	"github.com/tabiya/tabiya/wasm/internal/review"
)

// session is an open game and all that is saved with it.
type session struct {
	game   *chess.Game
	cursor *chess.Node
	match  *match // nil unless the game is or was played here
	review *review.Review
	// reviewing is set while the review should go on.
	reviewing bool
	// reviewed tells the host page when the review stops.
	reviewed func(error)

	filing
	unsaved bool

	// What follows is derived from game by changed.
	end     *chess.Node
	outcome chess.Outcome
	text    string
	sheet   *movetext.Sheet
	laid    bool // whether sheet is up to date
}

func newSession(game *chess.Game) *session {
	s := &session{game: game}
	s.changed()
	s.cursor = s.end
	return s
}

// changed must follow every change to the game.
func (s *session) changed() {
	s.end, s.outcome = s.game.End(), s.game.Outcome()
	s.text, s.laid, s.unsaved = "", false, true
}

// edited is changed, for a change that a person would want to find again.
func (s *session) edited() {
	s.changed()
	s.kept = true
}

func (s *session) pgn() string {
	if s.text == "" {
		s.text = pgn.Format(s.game)
	}
	return s.text
}

// inProgress reports whether this is a game that someone may come back to.
func (s *session) inProgress() bool {
	return s.match != nil && !s.outcome.Over() && s.end.Ply() > 0
}

// Node is the position on the board, with the moves that led to it.
func (a *App) Node() *chess.Node {
	if a.Drill != nil {
		return a.Drill.node
	}
	return a.session.cursor
}

// Sheet is the open game laid out for the move list. It is a new value after
// every change.
func (a *App) Sheet() *movetext.Sheet {
	if s := a.session; !s.laid {
		s.sheet, s.laid = movetext.Lay(s.game.Root(), s.sheet), true
	}
	return a.session.sheet
}

// Outcome is how the game ended, if it has.
func (a *App) Outcome() chess.Outcome {
	switch {
	case a.Editor != nil:
		return chess.Outcome{}
	case a.Drill != nil:
		return a.Drill.node.Outcome()
	}
	return a.session.outcome
}

// holds reports whether node is still part of the game: a click may come a
// frame after its move was removed.
func (s *session) holds(node *chess.Node) bool {
	for ; node.Parent() != nil; node = node.Parent() {
		if !slices.Contains(node.Parent().Children(), node) {
			return false
		}
	}
	return node == s.game.Root()
}

func (s *session) at(ply int) *chess.Node {
	node := s.game.Root()
	for node.Ply() < ply && node.Next() != nil {
		node = node.Next()
	}
	return node
}

// extend plays move from node, unless the line would be too long to read back.
func extend(node *chess.Node, move chess.Move) (*chess.Node, error) {
	if node.Ply() >= pgn.MaxPlies {
		return nil, failure("the game is as long as a game may be")
	}
	return node.Play(move)
}

// Position is the one on the board. Only the editor's can be illegal.
func (a *App) Position() (chess.Position, error) {
	if a.Editor != nil {
		return a.Editor.Setup.Position()
	}
	return a.Node().Position(), nil
}

func mainLine(game *chess.Game) []chess.Move {
	var moves []chess.Move
	for node := game.Root().Next(); node != nil; node = node.Next() {
		moves = append(moves, node.Move())
	}
	return moves
}
