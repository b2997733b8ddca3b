package activity

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/board"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// A Sheet is the common part of the activities that show no board, such as Progress. The open game waits behind them.
type Sheet struct {
	Passive
	env     *Env
	hand    *board.Mover
	refusal error
}

// NewSheet returns one that answers every move with refusal.
func NewSheet(env *Env, refusal error) Sheet {
	s := Sheet{env: env, refusal: refusal}
	s.hand = env.NewMover(s.Move)
	return s
}

func (s *Sheet) Scene() Scene {
	scene := Reading(s.env.Session(), s.hand)
	scene.Browsable, scene.Closed = false, s.refusal
	return scene
}

func (s *Sheet) Settle(*task.Set) { s.hand.Show(s.env.Session().Cursor.Position(), board.Locked) }

func (s *Sheet) Move(chess.Move) (*chess.Node, error) { return nil, s.refusal }
func (*Sheet) Commands() []Command                    { return nil }
func (*Sheet) Undo()                                  {}

// Restart begins a game.
func (s *Sheet) Restart() { s.env.OpenBlank(Play) }
