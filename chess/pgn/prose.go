package pgn

import (
	"errors"
	"strings"

	"github.com/tabiya/tabiya/chess"
)

// skipProse reads on over titles and the like, up to a tag, a position or a game's
// first move. It returns where that starts, with the comments right before a move.
func (s *splitter) skipProse() (start int) {
	sawProse, afterComment, introduced := false, false, false
	s.beforeGame = true
	defer func() { s.beforeGame = false }()
	for s.next() != endToken {
		// These only look like comments.
		if s.atBracedPosition() || sawProse && s.atProseSemicolon() {
			s.end, afterComment = s.start+1, false
			continue
		}
		if s.kind == tagToken || s.atPosition() || s.atAddress() {
			break
		}
		if !afterComment {
			start = s.start
		}
		if s.startsMoves(s.startsLine || afterComment || introduced && s.kind == wordToken || !sawProse, sawProse) {
			return start
		}
		afterComment = s.kind == commentToken
		introduced = s.text[s.end-1] == ':' || strings.HasPrefix(s.text[s.end:], ":") || strings.HasSuffix(s.text[:s.end], "(1)")
		sawProse = (sawProse || !afterComment) && !s.atLabel()
	}
	return s.start
}

// atLabel reports whether the current word announces moves, as in "position startpos moves e2e4".
func (s *splitter) atLabel() bool {
	word := s.token()
	return strings.EqualFold(strings.TrimSuffix(word, ":"), "moves") || s.section.position.length > 0 && strings.HasSuffix(word, ":")
}

func (s *splitter) atPosition() bool {
	return (s.kind == wordToken || s.kind == numberToken) && cutPosition(s.text[s.start:]).length > 0
}

// atBracedPosition reports whether the current comment is only braces, or JSON, around a position.
func (s *splitter) atBracedPosition() bool {
	if s.kind != commentToken || s.text[s.start] != '{' {
		return false
	}
	inside := strings.TrimSpace(s.commentText())
	return cutPosition(inside).length > 0 || strings.HasPrefix(inside, `"fen"`)
}

// atProseSemicolon reports whether the current comment starts at a semicolon that is joined to a word.
func (s *splitter) atProseSemicolon() bool {
	return s.text[s.start] == ';' && s.start > 0 && isLetter(s.text[s.start-1]) && s.end-s.start < farAhead
}

// startsMoves reports whether moves begin at the current token. Prose can hold
// a square's name by chance, so it takes more to be convinced amid prose.
func (s *splitter) startsMoves(startsLine, amidProse bool) bool {
	afterPosition := s.section.position.length > 0
	switch {
	case s.kind == numberToken && (startsLine || afterPosition || s.token() == "1" && !s.numbersBlack() && !marksNumber(s.text[s.end:])):
		ahead := s.peek()
		return ahead.nextIsMove() || (afterPosition || s.token() == "1") && ahead.atMisspeltOpening(afterPosition)
	case s.kind == wordToken && startsLine && isMove(s.token()):
		ahead := s.peek()
		return !amidProse || ahead.nextIsMove()
	}
	return false
}

// atMisspeltOpening reports whether the current word, though no move, is meant for
// a game's first. Such a game is reported, and not passed over as prose.
func (l *lexer) atMisspeltOpening(afterPosition bool) bool {
	if l.kind != wordToken {
		return false
	}
	first := l.token()
	switch {
	case strings.HasPrefix(first, "P-K"), strings.HasPrefix(first, "P-Q"), strings.HasPrefix(first, "N-KB"): // Descriptive notation.
		return true
	case afterPosition && (looksLikeMove(first) || len(first) <= len("exd") && consistsOf(first, "abcdefghx:")):
		return true
	}
	return l.nextIsMove() || l.kind == wordToken && looksLikeMove(first) && looksLikeMove(l.token())
}

// startsProse reports whether the current word, which is in a main line and
// follows no number, could begin a signature or some other remark after the game.
// A word that could be a misspelt move does not.
func (s *splitter) startsProse() bool {
	word, before := s.token(), strings.TrimRight(s.text[:s.start], " ")
	switch {
	case strings.HasPrefix(word, "[/"): // A forum's closing tag.
		return true
	case !s.startsLine && strings.IndexByte(".`\"'*>", before[len(before)-1]) < 0:
		return false
	case len(word) > 2 && strings.IndexByte("-_=~#", word[0]) >= 0 && word[0] == word[1] && word[0] == word[2]: // A ruled line.
		return true
	case word == "--": // Alone on its line, it is the mark of a signature and no null move.
		ahead := s.peek()
		return s.startsLine && (ahead.next() == endToken || ahead.newlines > 0)
	}
	move, signs := cutGlyphs(word)
	_, glyphs := appendGlyphs(nil, signs)
	if word[0] == '$' || move == "" && glyphs || isRemark(move) || isNovelty(word) || looksLikeMove(word) || isNotation(move) {
		return false
	}
	ahead := s.peek()
	sentence := ahead.next() == wordToken && ahead.newlines == 0
	return s.newlines > 1 || sentence || len(word) > longestMove || len(word) > 3 && !strings.ContainsAny(word, "0123456789")
}

// skipSignature passes over prose up to the next game, unless this one goes on
// after it. Then the prose is damage, and it returns where the game resumes.
func (s *splitter) skipSignature() (resumes int) {
	ahead := *s
	apart := s.newlines > 1 // In a paragraph of its own, prose may mention a move or a score.
	for ahead.next() != endToken && ahead.start < s.start+farAhead {
		if ahead.kind == tagToken || ahead.atPosition() || ahead.startsOver() {
			break
		}
		apart = apart || ahead.newlines > 1
		further := ahead.peek()
		switch {
		case ahead.kind == resultToken && (!apart || ahead.startsLine && ahead.token() != "*"),
			ahead.kind == numberToken && further.nextIsMove() && (ahead.startsLine || further.movesFollow()),
			ahead.kind == wordToken && isMove(ahead.token()) && (!apart || ahead.startsLine && further.movesFollow()):
			return ahead.start
		}
	}
	s.lexer = ahead.lexer
	return 0
}

// peek returns a lexer that can run a little way ahead of this one.
func (l *lexer) peek() lexer {
	ahead := *l
	ahead.text = ahead.text[:min(l.end+lookAhead, len(l.text))]
	return ahead
}

func (l *lexer) nextIsMove() bool {
	for l.next() == commentToken {
		continue
	}
	return l.kind == wordToken && isMove(l.token())
}

// movesFollow is like nextIsMove, but the move may have a number that does not start a game.
func (l *lexer) movesFollow() bool {
	return l.nextIsMove() || l.kind == numberToken && (l.token() != "1" || l.numbersBlack()) && l.nextIsMove()
}

// longestMove is in bytes, with room for Cyrillic and for glyphs.
const longestMove = 16

// isMove reports whether a word names a move in some position and alphabet.
func isMove(word string) bool {
	word, _ = cutGlyphs(word)
	// Most words fail the quick test, and are spared the making of an error.
	return looksLikeMove(word) && isNotation(word)
}

func isNotation(word string) bool {
	_, err := standardStart.ParseMove(word)
	refused, _ := errors.AsType[*chess.MoveError](err)
	return refused == nil || refused.Refusal != chess.NotAMove
}

// looksLikeMove reports whether a word is short, and castles or names a square.
func looksLikeMove(word string) bool {
	if len(word) > longestMove {
		return false
	}
	for i := 1; i < len(word); i++ {
		file := word[i-1] | ('a' - 'A')
		if '1' <= word[i] && word[i] <= '8' && ('a' <= file && file <= 'h' || endsInCyrillic(word[:i])) {
			return true
		}
	}
	for _, castling := range [...]string{"O-O", "0-0", "О-О", "O–O", "0–0", "0—0"} {
		if strings.HasPrefix(word, castling) {
			return true
		}
	}
	return false
}

func endsInCyrillic(text string) bool { return len(text) > 1 && text[len(text)-2]|1 == 0xd1 }
