package board

import (
	"errors"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/tactics"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/settings"
	"github.com/tabiya/tabiya/wasm/internal/voice"
)

// ErrVetoed is the host page's refusal of a move. The piece goes back, and it is for that page to say why.
var ErrVetoed = msg.NewError("move.vetoed")

// A Mover is the hand that makes moves.
type Mover struct {
	Input
	// Play makes a move for the person.
	Play     func(chess.Move) error
	voice    *voice.Voice
	settings *settings.Settings
}

// NewMover returns a hand that is locked over position. It gives its moves to play.
func NewMover(position chess.Position, v *voice.Voice, s *settings.Settings, play func(chess.Move) error) *Mover {
	m := &Mover{voice: v, settings: s, Play: play}
	m.Reset()
	m.Show(position, Locked)
	return m
}

// Free reports whether the hand may move for the side whose turn it is.
func (m *Mover) Free() bool { return m.access == Move }

func (m *Mover) Look() Look {
	look := Look{Pieces: m.Pieces(), Selected: m.Selected, Targets: m.Targets(m.Selected)}
	for square := range chess.Square(64) {
		if m.canPick(square) {
			look.Draggable |= square.Bitboard()
		}
	}
	for _, step := range m.Premoves {
		look.Premoves |= step.From.Bitboard() | step.To.Bitboard()
	}
	return look
}

// Press puts the selected piece on square if it can go there, and otherwise picks up what is there.
func (m *Mover) Press(square chess.Square) {
	switch {
	case m.Promoting != nil || square == m.Selected:
		m.Cancel()
	case m.meansMove(square):
		m.Drop(square)
	case m.canPick(square):
		m.Selected = square
		m.voice.Say(msg.New("said.picked-up", "role", m.Pieces()[square].Role(), "square", square))
	case m.Selected != chess.NoSquare:
		m.voice.Say(msg.New("said.cannot-go", "square", square))
		m.Cancel()
	default:
		m.Cancel()
	}
}

// meansMove reports whether a press on square completes a move. A premove may
// aim at one's own piece, to recapture; if nothing attacks that piece, the
// press is a change of mind instead.
func (m *Mover) meansMove(square chess.Square) bool {
	if !m.Targets(m.Selected).Has(square) {
		return false
	}
	if m.access != Premove || !m.canPick(square) {
		return true
	}
	attacked := tactics.Attackers(&m.position, square, m.position.Turn()) != 0
	return attacked || m.Pieces()[m.Selected].Role() == chess.King && m.position.Castling().Has(square)
}

func (m *Mover) Drop(square chess.Square) {
	queued := len(m.Premoves)
	m.send(m.Put(square, m.settings.AutoQueen))
	if len(m.Premoves) > queued {
		m.voice.Say(msg.New("said.premove", "square", square))
	}
}

// Choose gives the open promotion its piece.
func (m *Mover) Choose(role chess.Role) { m.send(m.Promote(role)) }

// Cancel closes the promotion, or else puts the piece back, or else drops the premoves.
func (m *Mover) Cancel() {
	if m.Promoting == nil && m.Selected == chess.NoSquare {
		m.Reset()
	}
	m.Promoting, m.Selected = nil, chess.NoSquare
}

// send plays a move that the person has made, unless it is NoMove.
func (m *Mover) send(move chess.Move) {
	if move == chess.NoMove {
		return
	}
	err := m.Play(move)
	if errors.Is(err, ErrVetoed) {
		m.voice.Say(msg.Sentence(msg.New("move.vetoed")))
		return
	}
	m.voice.Fail(err)
}
