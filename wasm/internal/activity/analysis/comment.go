package analysis

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/short"
)

// The glyphs that can be chosen, of which a move has at most one from each list. Zero is none.
var (
	MoveMarks     = []chess.NAG{0, chess.BrilliantMove, chess.GoodMove, chess.InterestingMove, chess.DubiousMove, chess.Mistake, chess.Blunder}
	PositionMarks = []chess.NAG{0, 18, 16, 14, 10, 13, 15, 17, 19}
)

// A Comment is the dialog in which a move gets its words and its marks.
type Comment struct {
	Node *chess.Node
	// Before stands before the move, Text after it, and Afterword after its variations.
	Before, Text, Afterword string
	NAGs                    []chess.NAG

	session *session.Session
}

func (a *Analysis) comment() {
	node := a.session.Cursor
	a.env.Dialogs.Show(&Comment{
		Node: node, Before: node.Intro, Text: node.Comment, Afterword: node.Afterword, NAGs: slices.Clone(node.NAGs), session: a.session,
	})
}

// Introduces reports whether the move has a comment before it, or starts a variation and so might.
func (c *Comment) Introduces() bool {
	return c.Node.Intro != "" || c.Node.Parent() != nil && c.Node.Parent().Next() != c.Node
}

// Chosen is the index among marks of the one that the move has.
func (c *Comment) Chosen(marks []chess.NAG) int {
	return max(slices.IndexFunc(marks, func(mark chess.NAG) bool { return slices.Contains(c.NAGs, mark) }), 0)
}

// Choose gives the move one of marks, in place of any other.
func (c *Comment) Choose(marks []chess.NAG, index int) {
	c.NAGs = slices.DeleteFunc(c.NAGs, func(nag chess.NAG) bool { return slices.Contains(marks, nag) })
	if index > 0 {
		c.NAGs = append(c.NAGs, marks[index])
	}
	short.Sort(c.NAGs, cmp.Less) // the move's own mark joins it, so it comes first
}

// Drafting implements activity.Draft.
func (c *Comment) Drafting() bool { return c.Before+c.Text != "" }

// Commit implements activity.Form.
func (c *Comment) Commit() {
	node := c.Node
	before, text, afterword := strings.TrimSpace(c.Before), strings.TrimSpace(c.Text), strings.TrimSpace(c.Afterword)
	if before != node.Intro || text != node.Comment || afterword != node.Afterword || !slices.Equal(c.NAGs, node.NAGs) {
		node.Intro, node.Comment, node.Afterword, node.NAGs = before, text, afterword, slices.Clone(c.NAGs)
		c.session.Edited()
	}
}
