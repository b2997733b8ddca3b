// Package movetext is moves as people read and type them: a game tree laid out
// as a score sheet, numbered lines, and completions for a half-typed move.
package movetext

import (
	"slices"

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
	// Node is a move's, and nil for the rest.
	Node *chess.Node

	numbering numbering
	// text is empty for a move until it is asked for. Writing SAN costs far more
	// than laying out does, and few moves of a large tree are ever drawn.
	text string
}

type numbering uint8

const (
	unnumbered numbering = iota
	numberWhite
	numberEither
)

// Row is either a numbered pair of main-line moves or, with number zero, an
// aside of comments and variations. It holds the tokens from Start up to End.
type Row struct{ Number, Start, End int }

// Sheet is a game tree in reading order.
type Sheet struct {
	Rows   []Row
	Tokens []Token
	// first is the root's distance in plies from White's first move.
	first int
}

// Lay lays out the game under root.
func Lay(root *chess.Node) *Sheet {
	start := root.Position()
	s := &Sheet{first: pliesBefore(&start), Tokens: make([]Token, 0, count(root)*3/2)} // with room for brackets and comments
	s.comment(root.Comment)
	for node := root.Next(); node != nil; node = node.Next() {
		s.comment(node.Intro)
		s.mainMove(node)
		s.comment(node.Comment)
		for _, sibling := range node.Parent().Children()[1:] {
			s.openRow(0)
			s.variation(sibling)
		}
		s.comment(node.Afterword)
	}
	return s
}

func count(node *chess.Node) (moves int) {
	for ; node.Next() != nil; node = node.Next() {
		for _, variation := range node.Children()[1:] {
			moves += 1 + count(variation)
		}
		moves++
	}
	return moves
}

// Text is what the token at index reads.
func (s *Sheet) Text(index int) string {
	token := &s.Tokens[index]
	if token.text == "" {
		token.text = token.Node.SAN() + glyphs(token.Node.NAGs)
		if token.numbering != unnumbered {
			token.text = number(s.first+token.Node.Ply()-1, token.numbering == numberEither) + token.text
		}
	}
	return token.text
}

// IndexOf is the token of node's move, or the first for the root.
func (s *Sheet) IndexOf(node *chess.Node) int {
	for i := range s.Tokens {
		if s.Tokens[i].Node == node {
			return i
		}
	}
	return 0
}

// RowFrom is the first row that starts at or after a token, or the number of rows.
func (s *Sheet) RowFrom(index int) int {
	row, _ := slices.BinarySearchFunc(s.Rows, index, func(row Row, index int) int { return row.Start - index })
	return row
}

// Near is the first move at or after a token, or nil.
func (s *Sheet) Near(index int) *chess.Node {
	for _, token := range s.Tokens[min(index, len(s.Tokens)):] {
		if token.Kind == Move {
			return token.Node
		}
	}
	return nil
}

func (s *Sheet) mainMove(node *chess.Node) {
	ply := s.first + node.Ply() - 1
	black := ply%2 == 1
	if !black || len(s.Rows) == 0 || s.lastRow().Number == 0 {
		s.openRow(ply/2 + 1)
		if black {
			s.add(Token{Kind: Gap, text: "…"})
		}
	}
	s.add(Token{Node: node})
}

// variation writes the line that starts at first, with its own variations in
// brackets. The reader's limit on nesting bounds the recursion.
func (s *Sheet) variation(first *chess.Node) {
	interrupted := true
	for node := first; node != nil; node = node.Next() {
		token := Token{Node: node, numbering: numberWhite}
		if s.comment(node.Intro) || interrupted {
			token.numbering = numberEither
		}
		s.openAside()
		s.add(token)
		interrupted = s.comment(node.Comment)
		if node == first {
			continue
		}
		for _, sibling := range node.Parent().Children()[1:] {
			s.add(Token{Kind: Bracket, text: "("})
			s.variation(sibling)
			s.add(Token{Kind: Bracket, text: ")"})
			interrupted = true
		}
		s.comment(node.Afterword)
	}
}

func (s *Sheet) comment(text string) (written bool) {
	if text != "" {
		s.openAside()
		s.add(Token{Kind: Comment, text: text})
	}
	return text != ""
}

func (s *Sheet) lastRow() *Row { return &s.Rows[len(s.Rows)-1] }

func (s *Sheet) openRow(number int) {
	s.Rows = append(s.Rows, Row{number, len(s.Tokens), len(s.Tokens)})
}

func (s *Sheet) openAside() {
	if len(s.Rows) == 0 || s.lastRow().Number != 0 || len(s.Tokens)-s.lastRow().Start >= asideLength {
		s.openRow(0)
	}
}

func (s *Sheet) add(token Token) {
	s.Tokens = append(s.Tokens, token)
	s.lastRow().End++
}
