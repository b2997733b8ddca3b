package activity

import (
	"slices"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/board"
	"github.com/tabiya/tabiya/wasm/internal/clock"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/speech"
)

// A Scene is the board as an activity has it.
type Scene struct {
	// Node is the position shown, with the moves that led to it. It is nil for a
	// position that belongs to no game, which the Arranger has.
	Node    *chess.Node
	Outcome chess.Outcome
	Shapes  []chess.Shape
	// Badge marks the piece that has just moved, and Remark is said with its move.
	Badge   session.Mark
	Remark  msg.Message
	Players [2]Player
	// Facing is the side of whoever is going to move the pieces.
	Facing chess.Color
	// Game, unless nil, is the one to share in place of the session's.
	Game *chess.Game
	// Solution, unless empty, makes the start of that game a puzzle.
	Solution []chess.Move
	// Live is set while a game is being played.
	Live bool
	// Browsable lets the person move about in the session's game.
	Browsable bool

	Hand board.Hand
	// Mover takes typed moves and promotions. It is nil where none can be made.
	Mover *board.Mover
	// Sketch, unless nil, draws or rubs out an arrow or a circle.
	Sketch   func(chess.Shape)
	Arranger Arranger

	// Closed says why no move can be made, and Barred why only the host page can make one.
	Closed, Barred error
	// Lacks says what the host page has failed to give.
	Lacks error
}

// An Arranger holds a position that is being set up.
type Arranger interface {
	Setup() chess.Setup
	Load(chess.Setup)
	// Place puts a piece, or NoPiece, on a square.
	Place(chess.Square, chess.Piece)
}

// A Player is what is shown of one side.
type Player struct {
	// Name is empty if nobody knows it.
	Name             msg.Message
	Clock            clock.Face
	ToMove, Thinking bool
}

// Position is the one on the board, which may be illegal if it is being set up.
func (s Scene) Position() (chess.Position, error) {
	if s.Node == nil {
		return s.Arranger.Setup().Position()
	}
	return s.Node.Position(), nil
}

// FEN is the position on the board, legal or not.
func (s Scene) FEN() string {
	if s.Node == nil {
		return s.Arranger.Setup().FEN()
	}
	position := s.Node.Position()
	return position.FEN()
}

// ErrNoPassing refuses a null move.
var ErrNoPassing = msg.NewError("move.no-passing")

var errGlimpsing = msg.NewError("move.glimpsing")

// Reading is the scene of a game that is being looked through, with its
// recorded times and what a critic says of the move shown.
func Reading(s *session.Session, hand *board.Mover) Scene {
	remark := s.Remark()
	scene := Scene{
		Node: s.Shown(), Outcome: s.Outcome(), Shapes: slices.Concat(s.Shown().Shapes, remark.Shapes), Badge: remark.Mark,
		Remark: remark.Text, Browsable: true, Hand: hand,
	}
	if s.Glimpsing() {
		scene.Closed = errGlimpsing
	}
	person, alone := s.Person()
	scene.Facing = person
	if !alone && strings.EqualFold(s.Game().Tags.Get("Orientation"), "black") {
		scene.Facing = chess.Black
	}
	for side := chess.White; side <= chess.Black; side++ {
		left, recorded := pgn.TimeLeft(s.Game(), s.Cursor, side)
		scene.Players[side] = Player{Name: s.Name(side), Clock: clock.Face{Timed: recorded, Left: left, Recorded: true}}
	}
	return scene
}

// ReadingStatus is the status that goes with Reading.
func ReadingStatus(s *session.Session) msg.Message {
	if s.Glimpsing() {
		return msg.New("board.glimpsing")
	}
	outcome := s.Outcome()
	if !s.AtEnd() {
		outcome = s.Cursor.Outcome()
	}
	if outcome.Over() {
		return speech.Outcome(outcome)
	}
	position := s.Cursor.Position()
	return speech.Turn(&position)
}
