//go:build js && wasm

package view

import (
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/board"
	"github.com/tabiya/tabiya/wasm/internal/speech"
)

// squares is all that the grid shows.
type squares struct {
	pieces                  [64]chess.Piece
	orientation             chess.Color
	cursor, selected, check chess.Square
	last, targets, premoves chess.Bitboard
	coordinates, hints      bool
}

// pieces is all that the layer of pieces shows.
type pieces struct {
	slots          board.Slots
	orientation    chess.Color
	lifted, landed chess.Square
}

func (r *Root) stage() *node {
	grid := r.squares()
	r.slots.Arrange(grid.pieces)
	men := pieces{r.slots, grid.orientation, chess.NoSquare, r.drag.landed}
	r.drag.landed = chess.NoSquare
	held := r.heldPiece()
	if held != chess.NoPiece {
		men.lifted = r.drag.from
	}
	return div("stage",
		div("board",
			div("layer"+r.draggable(&grid.pieces)).holding(grid, grid.draw),
			div("hover").classIf(held != chess.NoPiece, "shown"),
			div("layer inert").holding(men, men.draw),
			r.shapes(),
			r.badge(),
			div("held", piece("piece", held)),
			r.promotion(),
		).attr("part", "board"),
		r.evaluationBar(),
	)
}

func (r *Root) squares() squares {
	a := r.app
	s := squares{
		pieces: a.Pieces(), orientation: a.Orientation, cursor: r.cursor, selected: a.Selected(), check: chess.NoSquare,
		coordinates: a.Settings.Coordinates, hints: a.Settings.MoveHints,
	}
	if a.Editor != nil {
		return s
	}
	s.targets = a.Input.Targets(a.Input.Selected)
	for _, step := range a.Input.Premoves {
		s.premoves |= step.From.Bitboard() | step.To.Bitboard()
	}
	if move := a.Node().Move(); move != chess.NoMove && move != chess.NullMove {
		s.last = move.From().Bitboard() | landing(move).Bitboard()
	}
	if position := a.Node().Position(); position.InCheck() {
		s.check = position.King(position.Turn())
	}
	return s
}

// draggable is the classes that say whose squares a drag may start on. They go
// on the board as a whole, so that a change of turn redraws no square.
func (r *Root) draggable(pieces *[64]chess.Piece) (classes string) {
	for square := range r.app.Draggable().All() {
		if class := " drag-" + owner(pieces[square]); !strings.Contains(classes, class) {
			classes += class
		}
	}
	return classes
}

func owner(p chess.Piece) string { return pick(p == chess.NoPiece, "empty", p.Color().String()) }

// landing is where the moved piece ends up.
func landing(move chess.Move) chess.Square {
	if move.IsCastling() {
		king, _ := move.CastlingSquares()
		return king
	}
	return move.To()
}

func (s squares) draw() *node {
	grid := div("squares").role("grid").named("Chessboard, " + speech.Side(s.orientation) + " at the bottom")
	for row := range 8 {
		rank := div("rank").role("row")
		for column := range 8 {
			rank.add(s.cell(column, row))
		}
		grid.add(rank)
	}
	return grid
}

func (s *squares) cell(column, row int) *node {
	square := squareAt(column, row, s.orientation)
	target := s.targets.Has(square)
	return div("square").role("gridcell").attr("data-square", square.String()).
		named(speech.Square(square, s.pieces[square])).
		attr("tabindex", pick(square == s.cursor, "0", "-1")).
		attrIf(square == s.selected, "aria-selected", "true").
		attrIf(target, "aria-description", "legal move").
		attrIf(s.coordinates && column == 0, "data-rank", square.Rank().String()).
		attrIf(s.coordinates && row == 7, "data-file", square.File().String()).
		classIf(!square.IsLight(), "dark").
		classIf(s.last.Has(square), "last").
		classIf(s.premoves.Has(square), "premove").
		classIf(square == s.check, "in-check").
		also(owner(s.pieces[square])).
		classIf(target && s.hints, pick(s.pieces[square] == chess.NoPiece, "target", "target capture"))
}

// draw gives every slot an element for good, since a node that vecty moves or
// replaces cannot glide.
func (p pieces) draw() *node {
	used := len(p.slots)
	for used > 32 && p.slots[used-1].Piece == chess.NoPiece {
		used--
	}
	layer := div("pieces")
	for _, slot := range p.slots[:used] {
		// Chromium repaints a moving svg at every frame, but not a moving div.
		layer.add(place(div("slot", piece("piece", slot.Piece)), slot.Square, p.orientation).classIf(slot.Piece == chess.NoPiece, "absent").
			classIf(slot.Square == p.lifted, "lifted").classIf(slot.Square == p.landed, "landed"))
	}
	return layer
}

func piece(class string, p chess.Piece) *node {
	if p == chess.NoPiece {
		return sprite(class+" absent", chess.Pawn.String())
	}
	return sprite(class+" "+p.Color().String(), p.Role().String())
}
