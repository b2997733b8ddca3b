package pgn

import (
	"errors"
	"strings"

	"github.com/tabiya/tabiya/chess"
)

// damage is what a parser has found wrong.
type damage struct {
	report   Report
	fatal    *GameError // nothing can be salvaged
	refused  bool       // a move could not be played
	cutShort bool       // the main line lost its end

	number              int // the game's
	counted, lineNumber int // an offset, and the line of the input that it is on
}

// errorHere places err at the current token. Lines are counted on from the last
// error, so that any number of them take linear time.
func (p *parser) errorHere(err error) *GameError {
	line := p.lineNumber
	if p.start >= p.counted {
		line += strings.Count(p.text[p.counted:p.start], "\n")
	} else {
		line -= strings.Count(p.text[p.start:p.counted], "\n")
	}
	p.counted, p.lineNumber = p.start, line
	token := p.token()
	return &GameError{p.number, line, shorten(token[:lineLength(token)]), err}
}

// salvage notes the damage at the current token, and passes over what it spoils.
func (p *parser) salvage(err error) {
	lost := Omission{Err: p.errorHere(err), After: p.line.last, Variation: len(p.outer) > 0}
	fault, _ := errors.AsType[Fault](err)
	switch fault {
	case ErrNoStart, ErrTooLong, ErrTooDeep, ErrTooMany:
		p.fatal = lost.Err
		return
	case ErrNotAGlyph, ErrUnopenedVariation, ErrUnclosedVariation: // No move is in doubt.
	case ErrEarlyVariation:
		lost.Variation, lost.Moves = true, p.skipLine(true)
		p.next()
	case ErrUnclosedComment: // Nobody can tell where the moves go on.
		p.end, p.outer, lost.Variation = p.start+1, nil, false
		lost.Moves = p.skipLine(false)
	default:
		if p.numbered && !looksLikeMove(p.token()) {
			lost.Moves++
		}
		p.end, p.refused = p.start, true
		lost.Moves += p.skipLine(lost.Variation)
		p.intro, p.nags = nil, nil
	}
	p.report.Omissions = append(p.report.Omissions, lost)
}

// skipLine passes over the rest of a variation, up to its parenthesis, or over
// the rest of the game. It returns how many moves that line had left.
func (p *parser) skipLine(variation bool) (moves int) {
	p.cutShort = p.cutShort || !variation
	for depth := 0; p.next() != endToken; {
		switch {
		case p.kind == openToken:
			depth++
		case p.kind == closeToken && depth == 0 && variation:
			p.end = p.start
			return moves
		case p.kind == closeToken:
			depth = max(depth-1, 0)
		case p.kind == wordToken && looksLikeMove(p.token()):
			if depth == 0 {
				moves++
			}
			p.checkSpelling()
		}
	}
	return moves
}

// checkSpelling counts the current move if the alphabet lacks its letters.
func (p *parser) checkSpelling() {
	if p.alphabet == 0 {
		return
	}
	move, _ := cutGlyphs(p.token())
	if _, err := p.position.ParseMoveIn(p.alphabet, move); errors.Is(err, chess.ErrMalformedMove) {
		p.misspelt++
	}
}
