package view

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/board"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/speech"
	"github.com/tabiya/tabiya/wasm/internal/ui"
)

// Touch is what the pointer and the keyboard add to a scene.
type Touch struct {
	// Cursor is the grid's one tab stop.
	Cursor chess.Square
	// Held follows the pointer, and was Lifted from a square unless it is a spare.
	Held   chess.Piece
	Lifted chess.Square
	// Landed is where a piece was just dropped, and so need not glide to.
	Landed chess.Square
	// Sketch is the arrow being drawn, if there is one.
	Sketch []chess.Shape
}

// squares is all that the grid shows.
type squares struct {
	words                   *msg.Catalog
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

// Board draws the scene's position, with each piece in its slot.
func (c *Context) Board(slots *board.Slots, touch Touch) *ui.Node {
	look, orientation := c.Scene.Hand.Look(), c.Env.Orientation()
	grid := c.squares(&look, touch.Cursor)
	men := pieces{*slots, orientation, touch.Lifted, touch.Landed}
	return ui.Div("board",
		ui.Div("layer"+draggable(&look)).Holding(grid, grid.draw),
		ui.Div("hover").ClassIf(touch.Held != chess.NoPiece, "shown"),
		ui.Div("layer inert").Holding(men, men.draw),
		shapes(slices.Concat(c.Scene.Shapes, c.Env.Options.Shapes, touch.Sketch), orientation),
		c.badge(),
		ui.Div("held", Piece(touch.Held)),
		c.promotion(),
	).Attr("part", "board")
}

func (c *Context) squares(look *board.Look, cursor chess.Square) squares {
	s := squares{
		words: c.Catalog, pieces: look.Pieces, orientation: c.Env.Orientation(),
		cursor: cursor, selected: look.Selected, check: chess.NoSquare, targets: look.Targets, premoves: look.Premoves,
		coordinates: c.Env.Settings.Coordinates, hints: c.Env.Settings.MoveHints,
	}
	if c.Scene.Node == nil {
		return s
	}
	position := c.Scene.Node.Position()
	s.last = LastMove(c.Scene.Node)
	if position.InCheck() {
		s.check = position.King(position.Turn())
	}
	return s
}

// draggable is the classes that say whose squares a drag may start on. They go
// on the board as a whole, so that a change of turn redraws no square.
func draggable(look *board.Look) (classes string) {
	for square := range look.Draggable.All() {
		if class := " drag-" + owner(look.Pieces[square]); !strings.Contains(classes, class) {
			classes += class
		}
	}
	return classes
}

func owner(p chess.Piece) string { return Pick(p == chess.NoPiece, "empty", p.Color().String()) }

// LastMove is the squares that mark the move that led to node.
func LastMove(node *chess.Node) chess.Bitboard {
	move := node.Move()
	if move == chess.NoMove || move == chess.NullMove {
		return 0
	}
	return move.From().Bitboard() | landing(move).Bitboard()
}

// landing is where the moved piece ends up.
func landing(move chess.Move) chess.Square {
	if move.IsCastling() {
		king, _ := move.CastlingSquares()
		return king
	}
	return move.To()
}

func (s squares) draw() *ui.Node {
	grid := ui.Div("squares").Role("grid").Named(s.words.Say("board.grid", "side", s.orientation))
	for row := range 8 {
		rank := ui.Div("rank").Role("row")
		for column := range 8 {
			rank.Add(s.cell(column, row))
		}
		grid.Add(rank)
	}
	return grid
}

func (s *squares) cell(column, row int) *ui.Node {
	square := SquareAt(column, row, s.orientation)
	piece, target := s.pieces[square], s.targets.Has(square)
	cell := ui.Div("square").Role("gridcell").Attr("data-square", square.String()).
		Named(s.words.Word(speech.Square(square, piece))).
		Attr("tabindex", Pick(square == s.cursor, "0", "-1")).
		AttrIf(square == s.selected, "aria-selected", "true").
		AttrIf(s.coordinates && column == 0, "data-rank", square.Rank().String()).
		AttrIf(s.coordinates && row == 7, "data-file", square.File().String()).
		ClassIf(!square.IsLight(), "dark").
		ClassIf(s.last.Has(square), "last").
		ClassIf(s.premoves.Has(square), "premove").
		ClassIf(square == s.check, "in-check").
		Also(owner(piece)).
		ClassIf(target && s.hints, Pick(piece == chess.NoPiece, "target", "target capture"))
	if target {
		cell.Attr("aria-description", s.words.Say("board.legal-move"))
	}
	return cell
}

// draw gives every slot an element for good, since a node that vecty moves or
// replaces cannot glide.
func (p pieces) draw() *ui.Node {
	used := len(p.slots)
	for used > 32 && p.slots[used-1].Piece == chess.NoPiece {
		used--
	}
	layer := ui.Div("pieces")
	for _, slot := range p.slots[:used] {
		// Chromium repaints a moving svg at every frame, but not a moving div.
		layer.Add(place(ui.Div("slot", Piece(slot.Piece)), slot.Square, p.orientation).ClassIf(slot.Piece == chess.NoPiece, "absent").
			ClassIf(slot.Square == p.lifted, "lifted").ClassIf(slot.Square == p.landed, "landed"))
	}
	return layer
}

// Piece draws p, or holds the place of one.
func Piece(p chess.Piece) *ui.Node {
	if p == chess.NoPiece {
		return ui.Sprite("piece absent", chess.Pawn.String())
	}
	return ui.Sprite("piece "+p.Color().String()+" "+p.Role().String(), p.Role().String())
}

// badge marks the piece that has just moved.
func (c *Context) badge() *ui.Node {
	mark := c.Scene.Badge
	if mark == (session.Mark{}) {
		return nil
	}
	badge := ui.Div("badge", markSign(mark).ClassIf(mark.Glyph != "", "lettered")).Attr("aria-hidden", "true")
	return place(badge, landing(c.Scene.Node.Move()), c.Env.Orientation())
}

// promotion offers the four pieces down the file, from the promotion square.
func (c *Context) promotion() *ui.Node {
	hand := c.Scene.Mover
	if hand == nil || hand.Promoting == nil {
		return nil
	}
	column, row := CellOf(hand.Promoting.To, c.Env.Orientation())
	choices := ui.Div("choices").ClassIf(row == 7, "upward").Style("--column", strconv.Itoa(column))
	for _, role := range [...]chess.Role{chess.Queen, chess.Knight, chess.Rook, chess.Bishop} {
		button := PlainButton("", Piece(chess.NewPiece(hand.Side(), role))).Named(c.Say("board.promote-role", "role", role))
		choices.Add(button.OnClick("board.promote-role", func() { hand.Choose(role) }).Item(int(role)))
	}
	choices.Add(c.IconButton("close", "board.promote-cancel", hand.Cancel))
	return ui.El("dialog", "promotion", choices).Named(c.Say("board.promote")).OnClick("board.promote", hand.Cancel)
}
