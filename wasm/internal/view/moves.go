package view

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/movetext"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/ui"
)

const (
	// Rows are drawn in blocks, so that a move redraws two blocks at most.
	blockRows = 6
	// A sheet of more than wholeTokens shows only three pages, around the move on the board.
	pageTokens  = 50
	wholeTokens = 900
	// Each page of a volume has an element of its own, empty unless it is shown,
	// so that a step onto the next page draws one page and not three.
	volumePages = 32
)

// moveList is all that the list shows.
type moveList struct {
	sheet    *movetext.Sheet
	shown    *chess.Node
	critic   session.Critic
	revision int
}

// Moves is the open game's move list.
func (c *Context) Moves() *ui.Node {
	s := c.Env.Session()
	list := moveList{sheet: s.Sheet(), shown: s.Cursor}
	if critic, found := session.Find[session.Critic](s); found {
		list.critic, list.revision = critic, critic.Revision()
	}
	return ui.Div("moves").Attr("part", "moves").Role("group").Named(c.Say("board.moves")).Attr("tabindex", "0").
		Holding(list, func() *ui.Node { return list.draw(c) })
}

func (l moveList) draw(c *Context) *ui.Node {
	pages := len(l.sheet.Tokens)/pageTokens + 1
	first, end, volume := 0, pages, 0
	if len(l.sheet.Tokens) > wholeTokens {
		page := l.sheet.IndexOf(l.shown) / pageTokens
		first, end, volume = max(page-1, 0), min(page+2, pages), page/volumePages
	}
	jump := func(id string, page int) *ui.Node {
		return c.Button("link", "", id, func() { c.Env.GoTo(l.sheet.Near(page * pageTokens)) })
	}
	sheet := ui.Div("sheet", jump("board.earlier-moves", first).When(first > 0))
	for page := max(volume*volumePages-1, 0); page < min((volume+1)*volumePages+1, pages); page++ {
		element := ui.Div("")
		if first <= page && page < end {
			l.fill(c, element, page)
		}
		sheet.Add(element)
	}
	return sheet.Add(jump("board.later-moves", end).When(l.sheet.Near(end*pageTokens) != nil))
}

func (l moveList) fill(c *Context, element *ui.Node, page int) {
	rows := l.sheet.Rows[l.sheet.RowFrom(page*pageTokens):l.sheet.RowFrom((page+1)*pageTokens)]
	for block := range slices.Chunk(rows, blockRows) {
		element.Add(ui.Div("").Holding(l.describe(block), func() *ui.Node { return l.rows(c, block) }))
	}
}

// describe is a text that differs whenever the rows would be drawn differently.
func (l moveList) describe(rows []movetext.Row) string {
	var key strings.Builder
	for _, row := range rows {
		key.WriteString("\n" + strconv.Itoa(row.Number) + " " + strconv.Itoa(row.Start))
		for i := row.Start; i < row.End; i++ {
			token := &l.sheet.Tokens[i]
			mark := l.mark(token.Node)
			key.WriteString(string(rune(token.Kind)) + l.sheet.Text(i) + mark.Class + mark.Icon + Pick(token.Node == l.shown, "*", ""))
		}
	}
	return key.String()
}

func (l moveList) mark(move *chess.Node) session.Mark {
	if l.critic == nil || move == nil {
		return session.Mark{}
	}
	return l.critic.Mark(move)
}

func (l moveList) rows(c *Context, rows []movetext.Row) *ui.Node {
	block := ui.Div("")
	for _, row := range rows {
		line := ui.Div(Pick(row.Number == 0, "aside", "pair"), ui.Text("span", "number", strconv.Itoa(row.Number)).When(row.Number != 0))
		for i := row.Start; i < row.End; i++ {
			line.Add(l.token(c, i))
		}
		block.Add(line)
	}
	return block
}

func (l moveList) token(c *Context, index int) *ui.Node {
	token, label := &l.sheet.Tokens[index], l.sheet.Text(index)
	if token.Kind != movetext.Move {
		return ui.Text("span", Pick(token.Kind == movetext.Comment, "comment", "sign"), label)
	}
	// A block outlasts its sheet, so the move is looked up at the click.
	show := func() { c.Env.GoTo(c.Env.Session().Sheet().Near(index)) }
	// The game's own glyphs are part of the label. A critic's mark stands apart from them.
	mark := l.mark(token.Node)
	button := TextButton("move", c.Spell(label)).ClassIf(mark.Glyph != "", mark.Class)
	if mark.Class != "" {
		name := c.Say("board.mark", "mark", mark.Class)
		button.Add(markSign(mark).Also("mark").Role("img").Named(name).Attr("title", name))
	}
	// It is not a tab stop: the arrow keys walk the list.
	return button.Attr("tabindex", "-1").AttrIf(token.Node == l.shown, "aria-current", "true").OnClick("move", show).Item(index)
}

func markSign(mark session.Mark) *ui.Node {
	return ui.Text("span", mark.Class, mark.Glyph).Add(ui.Icon(mark.Icon).When(mark.Icon != ""))
}
