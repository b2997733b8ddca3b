package pgn

import (
	"cmp"
	"errors"
	"strings"

	"github.com/tabiya/tabiya/chess"
)

// section is the first stretch of a text: a game, or something to pass over.
type section struct {
	start, tagsEnd, end int
	result              chess.Result // the one that closes the moves
	isGame              bool
	complete            bool // whether more text could not change the above
}

// splitter finds where a game begins and ends, without playing its moves.
type splitter struct {
	lexer
	section section
}

// lookAhead is how much text must follow a section for its end to be certain,
// since a token that is cut short can look like another.
const lookAhead = 128

func split(text string, midLine bool) section {
	s := splitter{lexer: lexer{text: text, midLine: midLine}}
	s.next()
	if s.skipProse(); s.kind == tagToken {
		s.taggedGame()
	} else if s.kind != endToken {
		s.bareGame()
	}
	if s.section.end == 0 {
		s.section.end = len(text)
	}
	s.section.complete = !s.guessed && s.end+lookAhead < len(text)
	return s.section
}

// skipProse passes over titles and the like, up to a tag or a game's first move.
// Comments right before that move belong to the game.
func (s *splitter) skipProse() {
	sawProse, afterComment := false, false
	for ; s.kind != endToken; s.next() {
		if !afterComment || s.kind == tagToken {
			s.section.start = s.start
		}
		if s.kind == tagToken || s.startsMoves(s.startsLine || afterComment || !sawProse, sawProse) {
			return
		}
		afterComment = s.kind == commentToken
		sawProse = sawProse || !afterComment
	}
}

// startsMoves reports whether moves begin at the current token. Prose can hold
// a square's name by chance, so it takes more to be convinced amid prose.
func (s *splitter) startsMoves(startsLine, amidProse bool) bool {
	switch {
	case s.kind == numberToken && (startsLine || s.token() == "1"):
		// Either move will do, so that a game whose first is misspelt is reported and not skipped.
		ahead := s.peek()
		return ahead.nextIsMove() || ahead.kind == wordToken && s.token() == "1" && ahead.nextIsMove()
	case s.kind == wordToken && startsLine && isMove(s.token()):
		ahead := s.peek()
		return !amidProse || ahead.nextIsMove()
	}
	return false
}

// peek returns a lexer that can run a little way ahead of this one.
func (s *splitter) peek() lexer {
	ahead := s.lexer
	ahead.text = ahead.text[:min(s.end+lookAhead, len(s.text))]
	return ahead
}

func (l *lexer) nextIsMove() bool {
	for l.next() == commentToken {
		continue
	}
	return l.kind == wordToken && isMove(l.token())
}

// isMove reports whether a word names a move in some position.
func isMove(word string) bool {
	word, _ = cutGlyphs(word)
	// Most words fail the quick tests, and are spared the making of an error.
	if len(word) > 16 || !namesSquare(word) && !strings.HasPrefix(word, "O-O") && !strings.HasPrefix(word, "0-0") {
		return false
	}
	_, err := standardStart.ParseMove(word)
	return !errors.Is(err, chess.ErrMalformedMove)
}

func namesSquare(word string) bool {
	for i := 1; i < len(word); i++ {
		if '1' <= word[i] && word[i] <= '8' && strings.IndexByte("abcdefghABCDEFGH", word[i-1]) >= 0 {
			return true
		}
	}
	return false
}

// taggedGame reads a section that starts with a tag. Other kinds of file have
// lines in brackets too, so it is a game only given a familiar tag or a move.
func (s *splitter) taggedGame() {
	first := tagName(s.token())
	sawEvent := false
	for ; s.inHeader(); s.next() {
		if s.kind != tagToken {
			continue
		}
		name := tagName(s.token())
		if s.section.tagsEnd > 0 && (name == "Event" && sawEvent || name == first && s.newlines > 1) {
			s.section.end = s.section.tagsEnd // The game had no moves, and this is the next one.
			return
		}
		sawEvent = sawEvent || name == "Event"
		s.section.isGame = s.section.isGame || familiarName(name) != ""
		s.section.tagsEnd = s.end
	}
	if s.section.isGame = s.section.isGame || s.kind == resultToken || s.startsMoves(true, false); !s.section.isGame {
		s.section.end = s.start
		return
	}
	s.moves()
}

// inHeader reports whether more tags could follow the current token. Stray words
// among them must not cut a game in two.
func (s *splitter) inHeader() bool {
	switch mayStray := s.section.isGame && s.start-s.section.tagsEnd < lookAhead; s.kind {
	case tagToken, commentToken:
		return true
	case wordToken, numberToken:
		return mayStray && !s.startsMoves(true, false)
	default:
		return false
	}
}

// bareGame reads a section that starts with a move. If it is short, has no
// result, is followed by tags and mixes moves with words, it is only a title,
// such as "Beating 1. e4".
func (s *splitter) bareGame() {
	const longestTitle = 200
	opening := s.lexer
	s.section.isGame = true
	if closed := s.moves(); closed || s.kind != tagToken || s.section.end-s.section.start > longestTitle {
		return
	}
	afterProse := !opening.startsLine && opening.start == s.section.start && !opening.midLine
	for opening.next() != endToken && opening.newlines == 0 && !afterProse {
		if opening.kind == wordToken && isLetter(opening.token()[0]) && !isMove(opening.token()) {
			afterProse = true
		}
	}
	s.section.isGame = !afterProse
}

// moves reads to the end of a game and reports whether a result closes it.
// Without one, it ends where the next begins: at a tag, or on starting over with move 1.
func (s *splitter) moves() (closed bool) {
	depth, moves := 0, 0 // Moves are counted only as far as two.
	words := 0           // of the main line, without annotations
	preface := 0         // where the comments start that follow an empty line
	for ; s.kind != endToken; s.next() {
		if s.start-s.section.start > hugeGame && (depth > MaxDepth || words > 2*MaxPlies) {
			s.abandon()
			return false
		}
		switch s.kind {
		case commentToken:
			if preface == 0 && s.newlines > 1 {
				preface = s.start
			}
			continue
		case wordToken:
			if moves < 2 && isMove(s.token()) {
				moves++
			}
			if depth == 0 && isLetter(s.text[s.start]) && s.end > s.start+1 {
				words++
			}
		case openToken:
			depth++
		case closeToken:
			depth = max(depth-1, 0)
		case resultToken:
			if depth == 0 {
				s.closeGame()
				return true
			}
		case numberToken:
			if depth == 0 && (moves == 2 || moves == 1 && (s.startsLine || preface > 0)) && s.startsOver() {
				s.section.end = cmp.Or(preface, s.start)
				return false
			}
		case tagToken:
			s.section.end = s.start
			return false
		default:
		}
		preface = 0
	}
	return false
}

// hugeGame is the size from which a game that is past a limit is not read to its end.
const hugeGame = 128 << 10

// abandon ends the game at the next line that starts with a bracket, which is quick to find.
func (s *splitter) abandon() {
	rest, _, _ := strings.Cut(s.text[s.end:], "\n[")
	s.kind, s.end = endToken, s.end+len(rest)
	s.section.end = s.end
}

// startsOver reports whether the current number is "1." for White, not "1..." for Black.
func (s *splitter) startsOver() bool {
	if s.token() != "1" {
		return false
	}
	ahead := s.peek()
	if !ahead.nextIsMove() {
		return false
	}
	gap := s.text[s.end:ahead.start]
	return strings.Count(gap, ".") == 1 && !strings.Contains(gap, "…")
}

// closeGame takes the result, and any remarks that follow it before an empty line.
func (s *splitter) closeGame() {
	s.section.result, _ = parseResult(s.token())
	s.section.end = s.end
	for s.next() == commentToken && s.newlines < 2 {
		s.section.end = s.end
	}
}
