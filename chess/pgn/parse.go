package pgn

import (
	"errors"
	"slices"
	"strings"

	"github.com/tabiya/tabiya/chess"
)

var (
	errUnclosedComment   = errors.New("this comment is never closed")
	errUnclosedVariation = errors.New("this variation is never closed")
	errUnopenedVariation = errors.New("there is no variation to close")
	errEarlyVariation    = errors.New("a variation must follow the move that it replaces")
	errNoStart           = errors.New("the moves do not begin at move 1, and no FEN tag says where they do")
	errNotAGlyph         = &detailedError{chess.ErrMalformedMove, "this is neither a move nor an annotation"}
)

// Game reads the entry's moves. Its error is always a [*GameError].
func (e Entry) Game() (*chess.Game, error) {
	p := parser{lexer: lexer{text: e.text}}
	start, culprit, err := startOf(e.Tags)
	if err != nil {
		for p.next() != endToken && (p.kind != tagToken || familiarName(tagName(p.token())) != culprit) {
			continue
		}
		return nil, e.errorAt(p.start, e.Tags.Get(culprit), err)
	}
	game := chess.NewGame(start)
	game.Tags = slices.Clone(e.Tags)
	p.game, p.position, p.line = game, start, line{last: game.Root()}
	p.end = e.tagsEnd
	if err := p.parse(); err != nil {
		return nil, e.errorAt(p.start, p.token(), err)
	}
	return game, nil
}

func (e Entry) errorAt(offset int, token string, err error) error {
	return &GameError{e.Number, e.line + strings.Count(e.text[:offset], "\n"), shorten(token[:lineLength(token)]), err}
}

// line is the main line or a variation, as far as it has been read.
type line struct {
	last     *chess.Node // the node that the next move follows
	hasMoves bool
	opened   int // the offset of the variation's parenthesis
}

// parser builds a game from its tokens.
type parser struct {
	lexer
	game     *chess.Game
	position chess.Position // that of line.last
	line     line
	outer    []line // the lines that the open variations branch from
	nodes    int
	notes    notes

	// What comes before a move waits here for it.
	intro []string
	nags  []chess.NAG
}

func (p *parser) parse() (err error) {
	for err == nil && p.next() != endToken {
		switch p.kind {
		case wordToken:
			err = p.word(p.token())
		case numberToken:
			// Move numbers are often wrong and never needed, but a bare fragment is not a game.
			if p.nodes == 0 && p.token() != "1" && p.text[0] != '[' {
				err = errNoStart
			}
		case commentToken:
			p.comment(p.commentText())
		case unclosedToken:
			err = errUnclosedComment
		case openToken:
			err = p.openVariation()
		case closeToken:
			err = p.closeVariation()
		default: // The result was read with the tags.
		}
	}
	if err == nil && len(p.outer) > 0 {
		p.start, p.end = p.line.opened, p.line.opened+1
		err = errUnclosedVariation
	}
	if err == nil {
		p.endLine(p.line.last)
		p.notes.finish()
	}
	return err
}

// word reads a move, an annotation, or a move with annotations joined to it.
func (p *parser) word(word string) error {
	move, signs := cutGlyphs(word)
	switch {
	case move == "":
	case word[0] == '$', word == "N", word == "TN":
		return p.annotate(word)
	case p.line.hasMoves && isRemark(move):
	case word == "0-0" && strings.TrimLeft(p.text[p.end:], " \n") == "" && p.game.Tags.Get("Result") == word:
		// Both sides forfeited.
	default:
		if err := p.play(move); err != nil {
			return err
		}
	}
	return p.annotate(signs)
}

// annotate gives glyphs to the last move, or keeps them for the line's first.
func (p *parser) annotate(signs string) error {
	nags := &p.nags
	if p.line.hasMoves {
		nags = &p.line.last.NAGs
	}
	var ok bool
	if *nags, ok = appendGlyphs(*nags, signs); !ok {
		return errNotAGlyph
	}
	return nil
}

// isRemark reports whether a word only repeats what the move before it shows.
func isRemark(word string) bool {
	switch word {
	case "e.p.", "e.p", "ep", "ch", "check", "mate", "checkmate":
		return true
	}
	return false
}

func (p *parser) play(text string) error {
	m, err := p.position.ParseMove(text)
	switch p.nodes++; {
	case err != nil:
		return err
	case p.line.last.Ply() == MaxPlies:
		return errTooLong
	case p.nodes > MaxNodes:
		return errTooMany
	}
	node, err := p.line.last.Add(m)
	if err != nil {
		return err
	}
	p.position.Make(m)
	p.line.last, p.line.hasMoves = node, true
	if p.intro != nil || p.nags != nil {
		node.Intro, node.NAGs = strings.Join(p.intro, " "), p.nags
		p.intro, p.nags = nil, nil
	}
	return nil
}

// comment gives a comment to the move before it. At the head of a variation its
// words introduce the move after, though its commands are about the same position.
func (p *parser) comment(raw string) {
	raw, isIntro := strings.CutPrefix(strings.TrimLeft(raw, " \n"), introMarker)
	text := p.notes.read(p.line.last, raw)
	switch {
	case text == "":
	case isIntro || !p.line.hasMoves && len(p.outer) > 0:
		p.intro = append(p.intro, text)
	default:
		p.notes.addComment(p.line.last, text)
	}
}

func (p *parser) openVariation() error {
	switch {
	case len(p.outer) == MaxDepth:
		return errTooDeep
	case !p.line.hasMoves && len(p.outer) == 0:
		return errEarlyVariation
	}
	p.outer = append(p.outer, p.line)
	if p.line.hasMoves { // Otherwise it is "((", and both start from the same position.
		p.line.last = p.line.last.Parent()
	}
	p.line.hasMoves, p.line.opened = false, p.start
	p.position = p.line.last.Position()
	return nil
}

func (p *parser) closeVariation() error {
	if len(p.outer) == 0 {
		return errUnopenedVariation
	}
	closed := p.line
	p.line, p.outer = p.outer[len(p.outer)-1], p.outer[:len(p.outer)-1]
	if closed.hasMoves {
		p.endLine(closed.last)
	} else {
		p.endLine(p.line.last)
	}
	p.position = p.line.last.Position()
	return nil
}

// endLine gives a node whatever was waiting for a move that never came.
func (p *parser) endLine(n *chess.Node) {
	for _, text := range p.intro {
		p.notes.addComment(n, text)
	}
	if n.Parent() != nil {
		n.NAGs = append(n.NAGs, p.nags...)
	}
	p.intro, p.nags = nil, nil
}
