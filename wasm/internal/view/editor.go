//go:build js && wasm

package view

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity/editor"
	"github.com/tabiya/tabiya/wasm/internal/speech"
)

// palette is one side's spare pieces, to choose or to drag onto the board.
func (r *Root) palette(side chess.Color) *node {
	e := r.app.Editor
	row := div("palette").role("group").named(speech.Side(side) + " pieces")
	for role := chess.King; role >= chess.Pawn; role-- {
		spare := chess.NewPiece(side, role)
		button := plainButton("plain", piece("piece", spare)).named(speech.Capital(spare.String())).
			attr("data-spare", "").state("aria-pressed", e.Tool == editor.Stamp && e.Piece == spare)
		row.add(r.onItem(button, "spare", int(spare), func(index int) {
			if spare := chess.Piece(index); e.Tool == editor.Stamp && e.Piece == spare {
				e.Choose(editor.Hand, chess.NoPiece)
			} else {
				e.Choose(editor.Stamp, spare)
			}
		}))
	}
	return row
}

func (r *Root) editorTools() []*node {
	a, e := r.app, r.app.Editor
	return []*node{
		r.button("tool", "person", "Arrange", func() { e.Choose(editor.Hand, chess.NoPiece) }).state("aria-pressed", e.Tool == editor.Hand),
		r.button("tool", "trash", "Remove", func() { e.Choose(editor.Eraser, chess.NoPiece) }).state("aria-pressed", e.Tool == editor.Eraser),
		r.button("tool", "close", "Clear", e.Clear),
		r.button("tool", "retry", "Reset", a.NewGame),
		r.button("tool", "flip", "Flip board", a.Flip),
	}
}

func (r *Root) editorForm() *node {
	a, e := r.app, r.app.Editor
	_, err := a.Position()
	problem := ""
	if err != nil {
		problem = speech.Sentence(err.Error())
	}
	return div("body form",
		alert(problem),
		div("buttons",
			r.button("primary", "", "Play from here", r.offerGameFromHere).enabled(err == nil),
			r.button("secondary", "", "Analyse", a.Analyse).enabled(err == nil),
		),
		r.choice("Side to move", []string{"White", "Black"}, int(e.Setup.Turn), func(side int) { e.SetTurn(chess.Color(side)) }),
		r.castlingRights(e),
		r.enPassant(e),
		el("textarea", "field code").named("FEN").attr("readonly", "").attr("rows", "2").value(a.FEN()),
	)
}

func (r *Root) castlingRights(e *editor.Editor) *node {
	rights := div("rights")
	for side := chess.White; side <= chess.Black; side++ {
		for wing := editor.Kingside; wing <= editor.Queenside; wing++ {
			has, possible := e.Castling(side, wing)
			label := speech.Side(side) + pick(wing == editor.Kingside, " O-O", " O-O-O")
			rights.add(r.checkbox(label, has, possible, func(on bool) { e.SetCastling(side, wing, on) }))
		}
	}
	return el("fieldset", "", text("legend", "", "Castling"), rights.add(r.checkbox("Chess960", e.Setup.Chess960, true, e.SetChess960)))
}

func (r *Root) enPassant(e *editor.Editor) *node {
	squares, labels, chosen := []chess.Square{chess.NoSquare}, []string{"None"}, 0
	for square := range e.EnPassantSquares().All() {
		if square == e.Setup.EnPassant {
			chosen = len(squares)
		}
		squares, labels = append(squares, square), append(labels, square.String())
	}
	return r.choice("En passant", labels, chosen, func(i int) { e.SetEnPassant(squares[i]) })
}
