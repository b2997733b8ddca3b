// Package session is the open game, the place in it, and all that is saved with it.
package session

import (
	"slices"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/movetext"
	"github.com/tabiya/tabiya/wasm/internal/msg"
)

// A Session is an open game.
type Session struct {
	// Cursor is the position that is shown.
	Cursor *chess.Node
	Filing
	// Source, unless empty, names the game of a file that this began as.
	Source string
	// Unsaved is set when the session has changed since SavedAt.
	Unsaved bool
	SavedAt time.Duration

	game    *chess.Game
	parts   []Part
	glimpse glimpse

	// What follows is derived from game by Changed.
	version int
	end     *chess.Node
	outcome chess.Outcome
	text    string
	sheet   *movetext.Sheet
	// length is that of text, when it was last written.
	length int
}

// New opens game at its last move.
func New(game *chess.Game) *Session {
	s := &Session{game: game}
	s.Changed()
	s.Cursor = s.end
	return s
}

// Game is the tree and its tags. Whoever changes it calls Changed or Edited.
func (s *Session) Game() *chess.Game { return s.game }

// Changed must follow every change to the game.
func (s *Session) Changed() {
	s.end, s.outcome = s.game.End(), s.game.Outcome()
	s.text, s.sheet, s.Unsaved = "", nil, true
	s.version++
}

// Edited is Changed, for a change that a person would want to find again.
func (s *Session) Edited() {
	s.Changed()
	s.Kept = true
}

// Version differs after every change to the game.
func (s *Session) Version() int { return s.version }

// End is the last position of the main line.
func (s *Session) End() *chess.Node { return s.end }

// AtEnd reports whether that is the position shown.
func (s *Session) AtEnd() bool { return s.Cursor == s.end }

// Outcome is how the game ended, if it has.
func (s *Session) Outcome() chess.Outcome { return s.outcome }

// PGN is the whole game.
func (s *Session) PGN() string {
	if s.text == "" {
		s.text = pgn.Format(s.game)
		s.length = len(s.text)
	}
	return s.text
}

// Costly reports whether the game has changed, and is so large that PGN would hold up a frame.
// The shell then lets the frame go first, and calls PGN itself a moment later.
func (s *Session) Costly() bool {
	const large = 30_000
	return s.text == "" && s.length > large
}

// Sheet is the game laid out for the move list. It is a new value after every change.
func (s *Session) Sheet() *movetext.Sheet {
	if s.sheet == nil {
		s.sheet = movetext.Lay(s.game.Root())
	}
	return s.sheet
}

// SaveEvery has this action end in a save, if the last one is older than interval.
func (s *Session) SaveEvery(interval, now time.Duration) {
	s.Unsaved = s.Unsaved || now-s.SavedAt >= interval
}

var errTooLong = msg.NewError("move.too-long")

// Extend plays move from node, unless the line would be too long to read back.
func Extend(node *chess.Node, move chess.Move) (*chess.Node, error) {
	if node.Ply() >= pgn.MaxPlies {
		return nil, errTooLong
	}
	return node.Play(move)
}

// ToggleShape draws an arrow or a circle on the position shown, recolours it, or rubs it out.
func (s *Session) ToggleShape(shape chess.Shape) (drawn bool) {
	node := s.Cursor
	drawn = !slices.Contains(node.Shapes, shape)
	node.Shapes = slices.DeleteFunc(node.Shapes, func(other chess.Shape) bool { return other.From == shape.From && other.To == shape.To })
	if drawn {
		node.Shapes = append(node.Shapes, shape)
	}
	s.Changed()
	return drawn
}
