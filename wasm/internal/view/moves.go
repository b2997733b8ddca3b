//go:build js && wasm

package view

import (
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/movetext"
	"github.com/tabiya/tabiya/wasm/internal/review"
)

const (
	// Rows are drawn in blocks, so that a move redraws two blocks at most.
	blockRows = 6
	// A very long game shows only the pages of rows around the move on the board.
	pageRows = 20 * blockRows
)

type movesKey struct {
	sheet    *movetext.Sheet
	node     *chess.Node
	review   *review.Review
	progress float64
}

func (r *Root) moves() *node {
	a := r.app
	key := movesKey{sheet: a.Sheet(), node: a.Node(), review: a.Review()}
	if key.review != nil {
		key.progress = key.review.Progress()
	}
	list := div("moves").attr("part", "moves").role("group").named("Moves").attr("tabindex", "0")
	return list.holding(key, func() *node { return r.sheet(key.sheet) })
}

func (r *Root) sheet(sheet *movetext.Sheet) *node {
	a := r.app
	page := sheet.RowOf(a.Node()) / pageRows
	first, end := max(page-1, 0)*pageRows, min((page+2)*pageRows, len(sheet.Rows))
	blocks := div("sheet", r.button("link", "", "Earlier moves", func() { a.GoTo(sheet.Near(first)) }).when(first > 0))
	for start := first; start < end; start += blockRows {
		rows := sheet.Rows[start:min(start+blockRows, end)]
		blocks.add(div("").holding(r.describeRows(sheet, rows), func() *node { return r.rows(sheet, rows) }))
	}
	return blocks.add(r.button("link", "", "Later moves", func() { a.GoTo(sheet.Near(end)) }).when(end < len(sheet.Rows)))
}

// describeRows is a text that differs whenever the rows would be drawn differently.
func (r *Root) describeRows(sheet *movetext.Sheet, rows []movetext.Row) string {
	var key strings.Builder
	for _, row := range rows {
		key.WriteString("\n" + row.Number)
		for _, token := range row.Tokens {
			key.WriteString("\x00" + token.Text)
			if token.Kind == movetext.Move {
				move := sheet.Nodes[token.Index]
				key.WriteString(strconv.Itoa(token.Index) + strconv.Itoa(int(r.judgement(move))) + pick(move == r.app.Node(), "*", ""))
			}
		}
	}
	return key.String()
}

func (r *Root) judgement(move *chess.Node) review.Judgement {
	if verdict := r.app.VerdictOn(move); verdict != nil {
		return verdict.Judgement
	}
	return review.None
}

func (r *Root) rows(sheet *movetext.Sheet, rows []movetext.Row) *node {
	block := div("")
	for _, row := range rows {
		line := div(pick(row.Number == "", "aside", "pair"), text("span", "number", row.Number).when(row.Number != ""))
		for _, token := range row.Tokens {
			if token.Kind == movetext.Move {
				line.add(r.move(sheet.Nodes[token.Index], token))
			} else {
				line.add(text("span", pick(token.Kind == movetext.Comment, "comment", "sign"), token.Text))
			}
		}
		block.add(line)
	}
	return block
}

// move is not a tab stop: the arrow keys walk the list.
func (r *Root) move(move *chess.Node, token movetext.Token) *node {
	label, class := token.Text, "move"
	if judgement := r.judgement(move); judgement != review.None {
		label, class = strings.TrimRight(label, "!?")+glyph(judgement), class+" "+judgement.String()
	}
	button := text("button", class, label).attr("type", "button").attr("tabindex", "-1").attrIf(move == r.app.Node(), "aria-current", "true")
	return r.onItem(button, "move", token.Index, r.goToMove)
}

func (r *Root) goToMove(index int) {
	if nodes := r.app.Sheet().Nodes; index < len(nodes) {
		r.app.GoTo(nodes[index])
	}
}
