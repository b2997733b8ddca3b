// Package board is a person's hand over the squares. It turns presses into moves
// or arrows: selection, the choice of a promotion, and premoves. Clicks, drags
// and keys all share this one state.
package board

import (
	"slices"

	"github.com/tabiya/tabiya/chess"
)

// Access is what a person may do with the pieces.
type Access uint8

// The kinds of access.
const (
	Locked  Access = iota
	Move           // move for the side whose turn it is
	Premove        // queue moves for the side that waits
)

// Step is a move as a hand makes it, which may or may not be legal.
type Step struct {
	From, To  chess.Square
	Promotion chess.Role
}

// Input is the state of a person's hand over the board.
type Input struct {
	Selected  chess.Square
	Promoting *Step // waits for its piece to be chosen
	Premoves  []Step

	position chess.Position
	access   Access
	// setup is the position with the premoves played out.
	setup chess.Setup
}

// Reset drops the selection, the promotion and the premoves.
func (in *Input) Reset() {
	in.Selected, in.Promoting, in.Premoves = chess.NoSquare, nil, nil
	in.setup = in.position.Setup()
}

// Show sets the position and what may be done in it. A piece in the hand and
// an open promotion survive an opponent's move, unless that took the piece.
func (in *Input) Show(position chess.Position, access Access) {
	in.position, in.access = position, access
	in.setup = position.Setup()
	for i, step := range in.Premoves {
		if !in.canPick(step.From) {
			in.Premoves = in.Premoves[:i]
			break
		}
		playOut(&in.setup, step)
	}
	if !in.canPick(in.Selected) {
		in.Selected = chess.NoSquare
	}
	if in.Promoting != nil && !in.Targets(in.Promoting.From).Has(in.Promoting.To) {
		in.Promoting = nil
	}
}

// Pieces is the board as it is drawn, with the premoves played out.
func (in *Input) Pieces() [64]chess.Piece { return in.setup.Board }

// Side is whose pieces the hand moves.
func (in *Input) Side() chess.Color {
	if in.access == Premove {
		return in.position.Turn().Other()
	}
	return in.position.Turn()
}

// canPick reports whether the piece on square may be picked up.
func (in *Input) canPick(square chess.Square) bool {
	if in.access == Locked || square == chess.NoSquare {
		return false
	}
	piece := in.setup.Board[square]
	return piece != chess.NoPiece && piece.Color() == in.Side()
}

// Targets is where the piece on from may be put down.
func (in *Input) Targets(from chess.Square) chess.Bitboard {
	if !in.canPick(from) {
		return 0
	}
	if in.access == Premove {
		return premoveTargets(&in.setup, from)
	}
	var targets chess.Bitboard
	for _, move := range in.position.Moves() {
		if move.From() == from {
			targets |= move.To().Bitboard() | kingTarget(&in.position, move).Bitboard()
		}
	}
	return targets
}

// Put sets the selected piece down on to. It returns the move to play, or
// NoMove if that was a premove, needs a promotion's piece or was not possible.
func (in *Input) Put(to chess.Square, autoQueen bool) chess.Move {
	step := Step{From: in.Selected, To: to}
	in.Selected = chess.NoSquare
	if to == chess.NoSquare || !in.Targets(step.From).Has(to) {
		return chess.NoMove
	}
	if lastRank := to.Rank() == 0 || to.Rank() == 7; !lastRank || in.setup.Board[step.From].Role() != chess.Pawn {
		return in.submit(step)
	}
	in.Promoting = &step
	if autoQueen {
		return in.Promote(chess.Queen)
	}
	return chess.NoMove
}

// Promote completes the open promotion, and returns as Put does.
func (in *Input) Promote(role chess.Role) chess.Move {
	if in.Promoting == nil {
		return chess.NoMove
	}
	step := *in.Promoting
	step.Promotion, in.Promoting = role, nil
	return in.submit(step)
}

func (in *Input) submit(step Step) chess.Move {
	if in.access == Premove {
		in.Premoves = append(in.Premoves, step)
		playOut(&in.setup, step)
		return chess.NoMove
	}
	return step.in(&in.position)
}

// NextPremove takes the first premove off the queue. If it is not legal in
// position, the rest go with it and the result is NoMove.
func (in *Input) NextPremove(position chess.Position) chess.Move {
	if len(in.Premoves) == 0 {
		return chess.NoMove
	}
	move := in.Premoves[0].in(&position)
	in.Premoves = in.Premoves[1:]
	if move == chess.NoMove {
		in.Reset()
	}
	return move
}

// in finds the legal move that the step stands for.
func (s Step) in(position *chess.Position) chess.Move {
	moves := position.Moves()
	at := slices.IndexFunc(moves, func(move chess.Move) bool {
		return move.From() == s.From && move.Promotion() == s.Promotion && (move.To() == s.To || kingTarget(position, move) == s.To)
	})
	if at < 0 {
		return chess.NoMove
	}
	return moves[at]
}

// kingTarget is the other way to ask for castling: besides moving the king
// onto its rook, one may move it to where it ends up, if that is more than a
// step away and so can mean nothing else.
func kingTarget(position *chess.Position, move chess.Move) chess.Square {
	if !move.IsCastling() {
		return move.To()
	}
	setup := position.Setup()
	return castlingTarget(&setup, move.From(), move.To())
}
