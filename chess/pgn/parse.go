package pgn

import (
	"slices"
	"strings"

	"github.com/tabiya/tabiya/chess"
)

// line is the main line or a variation, as far as it has been read.
type line struct {
	last     *chess.Node // the node that the next move follows
	hasMoves bool
	branched bool // whether a variation has been read since its last move
	opened   int  // the offset of the variation's parenthesis
}

// parser builds a game from its tokens.
type parser struct {
	lexer
	game     *chess.Game
	position chess.Position // that of line.last
	line     line
	outer    []line // the lines that the open variations branch from
	numbered bool   // whether the current token follows a move number
	nodes    int
	notes    notes

	// What comes before a move waits here for it.
	intro []string
	nags  []chess.NAG

	damage
	spelling
}

// parse reads the entry's moves as far as they are legal in an alphabet, or in
// plain English if there is none.
func (e Entry) parse(start *chess.Position, alphabet chess.Alphabet) *parser {
	game := chess.NewGame(*start)
	game.Tags = slices.Clone(e.Tags)
	p := &parser{lexer: lexer{text: e.text, end: e.tagsEnd}, game: game, position: *start, line: line{last: game.Root()}}
	p.number, p.lineNumber, p.alphabet = e.Number, e.line, alphabet
	if alphabet != 0 {
		p.report.Alphabets = []chess.Alphabet{alphabet}
	}
	p.comment(e.notes)
	for ; p.fatal == nil && p.next() != endToken; p.numbered = p.kind == numberToken {
		if e.opening > 0 && len(p.outer) == 0 && p.line.last.Ply() == e.opening {
			p.cutShort = true
			break
		}
		var err error
		switch p.kind {
		case wordToken:
			err = p.word(p.token())
		case numberToken:
			// Move numbers are often wrong and never needed, but a bare fragment is not a game.
			if p.nodes == 0 && p.token() != "1" && e.tagsEnd == 0 {
				err = ErrNoStart
			}
			if p.nodes == 0 && e.looseFEN && start.Turn() == chess.White && p.numbersBlack() {
				err = ErrWrongTurn
			}
		case commentToken:
			if e.opening <= 0 {
				p.comment(unquote(p.commentText(), e.quoted))
			}
		case unclosedToken:
			err = ErrUnclosedComment
		case openToken:
			err = p.openVariation()
		case closeToken:
			err = p.closeVariation()
		default: // The result was read with the tags.
		}
		if err != nil {
			p.salvage(err)
		}
	}
	if p.fatal == nil && len(p.outer) > 0 {
		p.start, p.end = p.line.opened, p.line.opened+1
		p.salvage(ErrUnclosedVariation)
	}
	p.endLine(p.line)
	p.notes.finish()
	return p
}

// word reads a move, an annotation, or a move with annotations joined to it.
func (p *parser) word(word string) error {
	move, signs := cutGlyphs(word)
	switch {
	case word == "-", word == "–": // Between White's move and Black's.
		return nil
	case move == "":
	case word[0] == '$', isNovelty(word) && !p.numbered:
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

func isNovelty(word string) bool { return word == "N" || word == "TN" }

// annotate gives glyphs to the last move, or keeps them for the line's first.
func (p *parser) annotate(signs string) error {
	nags := &p.nags
	if p.line.hasMoves {
		nags = &p.line.last.NAGs
	}
	var ok bool
	if *nags, ok = appendGlyphs(*nags, signs); !ok {
		return ErrNotAGlyph
	}
	return nil
}

// isRemark reports whether a word only repeats what the move before it shows.
func isRemark(word string) bool {
	switch word {
	case "e.p.", "e.p", "ep", "ch", "check", "Check", "mate", "Mate", "checkmate", "Checkmate", "mat", "matt", "matto", "мат":
		return true
	}
	return false
}

func (p *parser) play(text string) error {
	m, err := p.parseMove(text)
	if err != nil {
		m, err = p.parseShortCapture(text, err)
	}
	switch {
	case err != nil:
		return err
	case p.line.last.Ply() == MaxPlies:
		return ErrTooLong
	case p.nodes == MaxNodes:
		return ErrTooMany
	}
	node, err := p.line.last.Add(m)
	if err != nil {
		return err
	}
	p.position.Make(m)
	p.line.last, p.line.hasMoves, p.line.branched = node, true, false
	p.nodes++
	if p.alphabet != 0 {
		p.played = append(p.played, playedMove{node, p.start, p.end})
	}
	if p.intro != nil || p.nags != nil {
		node.Intro, node.NAGs = strings.Join(p.intro, " "), p.nags
		p.intro, p.nags = nil, nil
	}
	return nil
}

// parseShortCapture reads a pawn's capture that names only files, as "ed" and "exd"
// do in older books, if just one fits. Otherwise it returns the refusal.
func (p *parser) parseShortCapture(text string, refusal error) (chess.Move, error) {
	var fits []chess.Move
	for rank := '2'; rank <= '7' && len(text) <= len("е:с") && text == strings.ToLower(text); rank++ {
		m, err := p.position.ParseMove(text + string(rank))
		if err == nil && len(text) > 1 && p.position.IsCapture(m) && p.position.At(m.From()).Role() == chess.Pawn {
			fits = append(fits, m)
		}
	}
	if len(fits) != 1 {
		return chess.NoMove, refusal
	}
	return fits[0], nil
}

// comment gives a comment to the move before it. At the head of a variation or
// after one, its words introduce the move after, though its commands are about the same position.
func (p *parser) comment(raw string) {
	raw, isIntro := strings.CutPrefix(strings.TrimLeft(raw, " \n"), introMarker)
	text := p.notes.read(p.line.last, raw)
	switch {
	case text == "":
	case isIntro || p.line.branched || !p.line.hasMoves && len(p.outer) > 0:
		p.intro = append(p.intro, text)
	default:
		p.notes.add(&p.line.last.Comment, text)
	}
}

func (p *parser) openVariation() error {
	switch {
	case len(p.outer) == MaxDepth:
		return ErrTooDeep
	case !p.line.hasMoves && len(p.outer) == 0:
		return ErrEarlyVariation
	}
	p.outer = append(p.outer, p.line)
	if p.line.hasMoves { // Otherwise it is "((", and both start from the same position.
		p.line.last = p.line.last.Parent()
	}
	p.line.hasMoves, p.line.branched, p.line.opened = false, false, p.start
	p.position = p.line.last.Position()
	return nil
}

func (p *parser) closeVariation() error {
	if len(p.outer) == 0 {
		return ErrUnopenedVariation
	}
	closed := p.line
	p.line, p.outer = p.outer[len(p.outer)-1], p.outer[:len(p.outer)-1]
	if closed.hasMoves {
		p.endLine(closed)
		p.line.branched = true
	} else if !p.line.branched {
		p.endLine(p.line)
	}
	p.position = p.line.last.Position()
	return nil
}

// endLine gives a line's last node whatever was waiting for a move that never came.
func (p *parser) endLine(l line) {
	n := l.last
	field := &n.Comment
	// The variations on a variation's first move are its siblings, and come after all of it.
	if l.branched && n.Parent() != nil && n.Parent().Next() == n && len(n.Parent().Children()) > 1 {
		field = &n.Afterword
	}
	for _, text := range p.intro {
		p.notes.add(field, text)
	}
	if n.Parent() != nil {
		n.NAGs = append(n.NAGs, p.nags...)
	}
	p.intro, p.nags = nil, nil
}
