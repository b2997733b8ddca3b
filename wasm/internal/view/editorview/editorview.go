// Package editorview draws the editor: its spare pieces, and the rest of a FEN.
package editorview

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity/editor"
	"github.com/tabiya/tabiya/wasm/internal/cause"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// Activity is the editor with its view.
var Activity = view.For(&editor.Kind, func(c *view.Context, e *editor.Editor) view.Panel {
	return view.Panel{
		Class: "editor",
		Body:  func() *ui.Node { return form(c, e) },
		Bar:   func(side chess.Color) *ui.Node { return ui.Div("player", palette(c, e.Board, side)) },
	}
})

// palette is one side's spare pieces, to choose or to drag onto the board.
func palette(c *view.Context, b *editor.Board, side chess.Color) *ui.Node {
	row := ui.Div("palette").Role("group").Named(c.Say("editor.palette", "side", side))
	for role := chess.King; role >= chess.Pawn; role-- {
		spare := chess.NewPiece(side, role)
		chosen := func() bool { return b.Tool == editor.Stamp && b.Piece == spare }
		row.Add(view.PlainButton("plain", view.Piece(spare)).Named(c.Say("editor.spare", "side", side, "role", role)).
			Attr("data-spare", "").State("aria-pressed", chosen()).Item(int(spare)).
			OnClick("editor.spare", func() {
				if chosen() {
					b.Choose(editor.Hand, chess.NoPiece)
				} else {
					b.Choose(editor.Stamp, spare)
				}
			}))
	}
	return row
}

func form(c *view.Context, e *editor.Editor) *ui.Node {
	b := e.Board
	var problem, warning msg.Message
	position, err := b.Setup.Position()
	if err != nil {
		problem = msg.Sentence(cause.Of(err))
	} else {
		for _, oddity := range position.Oddities() {
			warning = msg.Join(warning, msg.New("editor.oddity", "cause", cause.Of(oddity)))
		}
	}
	fen, unreadable := e.FEN()
	return ui.Div("body form",
		c.Alert(problem),
		ui.Text("p", "problem", c.Word(warning)).Role("status").When(!warning.Empty()),
		ui.Div("buttons", c.CommandButton("primary", c.Command(editor.PlayFromHere)), c.CommandButton("secondary", c.Command(editor.Analyse))),
		c.Choice("editor.turn", c.Sides(), int(b.Setup.Turn), func(side int) { b.SetTurn(chess.Color(side)) }),
		castlingRights(c, b),
		enPassant(c, b),
		c.Field("textarea", "editor.fen", fen, e.TypeFEN).Also("code").Attr("rows", "2").Attr("data-whole", "").State("aria-invalid", unreadable != nil),
		ui.Text("p", "problem", c.Word(msg.Sentence(cause.Of(unreadable)))).Role("status").When(unreadable != nil),
	)
}

var rightIDs = [2][2]string{
	chess.White: {"editor.white-kingside", "editor.white-queenside"},
	chess.Black: {"editor.black-kingside", "editor.black-queenside"},
}

func castlingRights(c *view.Context, b *editor.Board) *ui.Node {
	rights := ui.Div("rights")
	for side := chess.White; side <= chess.Black; side++ {
		for wing := editor.Kingside; wing <= editor.Queenside; wing++ {
			has, possible := b.Castling(side, wing)
			rights.Add(c.Checkbox(rightIDs[side][wing], has, possible, func(on bool) { b.SetCastling(side, wing, on) }))
		}
	}
	rights.Add(c.Checkbox("chess.chess960", b.Setup.Chess960, true, b.SetChess960))
	return ui.El("fieldset", "", ui.Text("legend", "", c.Say("editor.castling")), rights)
}

func enPassant(c *view.Context, b *editor.Board) *ui.Node {
	squares, labels, chosen := []chess.Square{chess.NoSquare}, c.Labels("editor.no-en-passant"), 0
	for square := range b.EnPassantSquares().All() {
		if square == b.Setup.EnPassant {
			chosen = len(squares)
		}
		squares, labels = append(squares, square), append(labels, square.String())
	}
	return c.Choice("editor.en-passant", labels, chosen, func(i int) { b.SetEnPassant(squares[i]) })
}
