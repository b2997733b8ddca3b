// Package movetext is moves as people read and type them: a game tree laid out
// as a score sheet, numbered lines, and completions for a half-typed move.
package movetext

import (
	"strconv"

	"github.com/tabiya/tabiya/chess"
)

// asideLength bounds a row, so that a window of rows is quick to draw however
// long a variation is.
const asideLength = 40

// Kind is what a token stands for.
type Kind uint8

// The kinds of token.
const (
	Move    Kind = iota
	Gap          // the empty half of a main-line row
	Comment      // someone's own words
	Bracket
)

// Token is one word of the sheet.
type Token struct {
	Kind Kind
	Text string
	// Index is a move's place in Sheet.Nodes.
	Index int
}

// Row is either a numbered pair of main-line moves or, with no number, an
// aside of comments and variations.
type Row struct {
	Number string
	Tokens []Token
}

// Sheet is a game tree in reading order.
type Sheet struct {
	Rows  []Row
	Nodes []*chess.Node
	moves map[*chess.Node]laidMove
	// earlier is the last sheet's moves, while this one is being laid.
	earlier map[*chess.Node]laidMove
	// first is the root's distance in plies from White's first move.
	first int
}

type laidMove struct {
	row int
	san string
}

// Lay lays out the game under root. Most of the work is writing SAN, so it
// takes what it can from the sheet before, which may be nil.
func Lay(root *chess.Node, before *Sheet) *Sheet {
	start := root.Position()
	s := &Sheet{first: pliesBefore(&start)}
	if before != nil {
		s.earlier = before.moves
	}
	s.moves = make(map[*chess.Node]laidMove, len(s.earlier)+1)
	s.comment(root.Comment)
	for node := root.Next(); node != nil; node = node.Next() {
		s.comment(node.Intro)
		s.mainMove(node)
		s.comment(node.Comment)
		for _, sibling := range node.Parent().Children()[1:] {
			s.Rows = append(s.Rows, Row{})
			s.variation(sibling)
		}
	}
	s.earlier = nil
	return s
}

// RowOf is the row that holds node's move, or the first for the root.
func (s *Sheet) RowOf(node *chess.Node) int { return s.moves[node].row }

// Near is the first move in or after row, or nil.
func (s *Sheet) Near(row int) *chess.Node {
	for _, row := range s.Rows[row:] {
		for _, token := range row.Tokens {
			if token.Kind == Move {
				return s.Nodes[token.Index]
			}
		}
	}
	return nil
}

func (s *Sheet) mainMove(node *chess.Node) {
	ply := s.first + node.Ply() - 1
	black := ply%2 == 1
	if last := len(s.Rows) - 1; !black || last < 0 || s.Rows[last].Number == "" {
		s.Rows = append(s.Rows, Row{Number: strconv.Itoa(ply/2 + 1)})
		if black {
			s.add(Token{Kind: Gap, Text: "…"})
		}
	}
	s.move(node, "")
}

// variation writes the line that starts at first, with its own variations in
// brackets. The reader's limit on nesting bounds the recursion.
func (s *Sheet) variation(first *chess.Node) {
	interrupted := true
	for node := first; node != nil; node = node.Next() {
		interrupted = s.comment(node.Intro) || interrupted
		s.openAside()
		s.move(node, number(s.first+node.Ply()-1, interrupted))
		interrupted = s.comment(node.Comment)
		if node == first {
			continue
		}
		for _, sibling := range node.Parent().Children()[1:] {
			s.add(Token{Kind: Bracket, Text: "("})
			s.variation(sibling)
			s.add(Token{Kind: Bracket, Text: ")"})
			interrupted = true
		}
	}
}

func (s *Sheet) move(node *chess.Node, prefix string) {
	san := s.earlier[node].san
	if san == "" {
		san = node.SAN()
	}
	s.moves[node] = laidMove{len(s.Rows) - 1, san}
	s.add(Token{Kind: Move, Text: prefix + san + Glyphs(node.NAGs), Index: len(s.Nodes)})
	s.Nodes = append(s.Nodes, node)
}

func (s *Sheet) comment(text string) (written bool) {
	if text != "" {
		s.openAside()
		s.add(Token{Kind: Comment, Text: text})
	}
	return text != ""
}

func (s *Sheet) openAside() {
	if last := len(s.Rows) - 1; last < 0 || s.Rows[last].Number != "" || len(s.Rows[last].Tokens) >= asideLength {
		s.Rows = append(s.Rows, Row{})
	}
}

func (s *Sheet) add(token Token) {
	row := &s.Rows[len(s.Rows)-1]
	row.Tokens = append(row.Tokens, token)
}
