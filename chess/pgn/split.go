package pgn

import (
	"cmp"
	"strings"

	"github.com/tabiya/tabiya/chess"
)

// section is the first stretch of a text: a game, or something to pass over.
type section struct {
	start, tagsEnd, end int
	result              chess.Result // the one that closes the moves
	ending              ending
	endingAt, endingEnd int      // where the words of the ending are
	position            position // one that is not in a tag
	positionLine        string   // what follows that position on its line, unless moves do
	address             string   // the PGN that an address holds
	quoted              bool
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

// farAhead bounds the searches that may be made again for the next section, so that time stays linear.
const farAhead = 2 << 10

// split returns the first section of text, which may follow other games.
func split(text string, midLine, afterGame bool) section {
	s := splitter{lexer: lexer{text: text, midLine: midLine}}
	s.section.start = s.skipProse()
	s.section.quoted = s.quoted
	switch {
	case s.kind == endToken:
	case s.kind == tagToken:
		s.taggedGame()
	case s.atPosition():
		s.positionGame()
	case s.atAddress():
		s.addressGame()
	default:
		s.bareGame(afterGame)
	}
	if s.section.end == 0 {
		s.section.end = len(text)
	}
	s.section.complete = !s.guessed && s.end+lookAhead < len(text)
	return s.section
}

// taggedGame reads a section that starts with a tag. Other kinds of file have
// lines in brackets too, so it is a game only given a familiar tag or a move.
func (s *splitter) taggedGame() {
	first := s.tag.Name
	sawEvent, sawProse, sawDigit := false, false, false
	for ; s.inHeader(); s.next() {
		if s.kind == wordToken || s.kind == numberToken {
			sawProse, sawDigit = true, sawDigit || strings.ContainsAny(s.token(), "0123456789")
		}
		if s.kind != tagToken {
			continue
		}
		name := s.tag.Name
		if s.section.tagsEnd > 0 && (name == "Event" && sawEvent || name == first && s.newlines > 1) {
			s.section.end = s.section.tagsEnd // The game had no moves, and this is the next one.
			return
		}
		sawEvent, sawProse, sawDigit = sawEvent || name == "Event", false, false
		s.section.isGame = s.section.isGame || familiarName(name) != ""
		s.section.tagsEnd = s.end
	}
	if sawProse && !sawDigit && s.kind == numberToken { // "Here are the moves:"
		s.section.tagsEnd = s.start
	}
	switch {
	case s.atPosition():
		s.positionGame()
	case s.section.isGame || s.kind == resultToken || s.startsMoves(true, false):
		s.section.isGame = true
		s.moves()
	default:
		s.section.end = s.start
	}
}

// inHeader reports whether more tags could follow the current token. Stray words
// among them must not cut a game in two.
func (s *splitter) inHeader() bool {
	switch s.kind {
	case tagToken, commentToken:
		return true
	case wordToken, numberToken:
		mayStray := s.section.isGame && s.start-s.section.tagsEnd < lookAhead
		_, ending := cutEnding(s.text[s.start:])
		return mayStray && !s.startsMoves(true, false) && !s.atPosition() && ending == 0
	default:
		return false
	}
}

// positionGame reads a section that starts with a position. Moves that follow it
// are played from there, but not those of an EPD operation.
func (s *splitter) positionGame() {
	found := &s.section.position
	*found, s.section.isGame = cutPosition(s.text[s.start:]), true
	s.end = s.start + found.length
	line := s.text[s.end:min(s.end+farAhead, len(s.text))]
	line = line[:lineLength(line)]
	lineStart, lineEnd := s.end, s.end+len(line)
	s.guessed = s.guessed || lineEnd == len(s.text)
	s.end += s.operationsLength(line)
	s.section.tagsEnd, s.section.end = s.end, s.end
	turn := cmp.Or(found.fields[turnField], turnIn(s.text[:lineEnd]))

	movesAt := s.skipProse()
	s.section.positionLine = s.text[lineStart:max(min(movesAt, lineEnd), lineStart)]
	if turnIn(s.section.positionLine) != "" { // It must not be taken for the next position's.
		s.section.end = lineStart + len(s.section.positionLine)
		s.section.tagsEnd = s.section.end
	}
	if turn == "" && turnIn(s.text[:movesAt]) != "" {
		turn, s.section.tagsEnd, s.section.end = turnIn(s.text[:movesAt]), movesAt, movesAt
	}
	if s.kind != endToken && s.kind != tagToken && !s.atPosition() && !s.atAddress() {
		if turn == "" && s.kind == numberToken && s.numbersBlack() {
			turn = "b"
		}
		s.section.tagsEnd, s.section.end = movesAt, 0
		s.moves()
	}
	found.fields[turnField] = turn
}

// operationsLength returns how much of the line after a position holds neither
// moves nor another position: EPD's operations, or a semicolon that only parts them.
func (s *splitter) operationsLength(line string) int {
	if !isOperations(line) {
		return 0
	}
	rest, parted := strings.CutPrefix(strings.TrimLeft(line, " "), ";")
	ahead := splitter{s.peek(), s.section}
	ahead.end += min(len(line)-len(rest), len(ahead.text)-ahead.end)
	ahead.next()
	// After a semicolon, "D1" is a perft's depth.
	if ahead.start < s.end+len(line) && (ahead.atPosition() || ahead.startsMoves(!parted, false)) {
		return len(line) - len(rest)
	}
	return len(line)
}

// bareGame reads a section that starts with a move. If it is short, has no
// result and mixes moves with words, it may be only a title before tags, such as
// "Beating 1. e4", or a mention of a first move beside a whole game.
func (s *splitter) bareGame(afterGame bool) {
	const longestTitle = 200
	opening := s.lexer
	s.section.isGame = true
	if s.moves() || cmp.Or(s.section.end, len(s.text))-s.section.start > longestTitle {
		return
	}
	afterProse := !opening.startsLine && opening.start == s.section.start && !opening.midLine
	beforeProse, goesOn := false, false
	for opening.next() != endToken && opening.newlines == 0 && opening.start < s.section.start+longestTitle {
		goesOn = goesOn || opening.kind == numberToken && !beforeProse
		beforeProse = beforeProse || opening.kind == wordToken && isLetter(opening.token()[0]) && !isMove(opening.token())
	}
	isTitle := s.kind == tagToken && (afterProse || beforeProse)
	isMention := (afterGame || s.kind != endToken) && afterProse && beforeProse && !goesOn
	s.section.isGame = !isTitle && !isMention
}

// moves reads to the end of a game and reports whether a result closes it.
// Without one, it ends at a signature or where the next begins: at a tag, at a
// position, or on starting over with move 1.
func (s *splitter) moves() (closed bool) {
	depth, moves := 0, 0 // Moves are counted only as far as two.
	words := 0           // of the main line, without annotations
	preface := 0         // where the comments start that follow an empty line
	resumes := 0         // where the game goes on after words that looked like a signature
	for numbered := false; s.kind != endToken; s.next() {
		if s.start-s.section.start > hugeGame && (depth > MaxDepth || words > 2*MaxPlies) {
			s.abandon()
			return false
		}
		start, unusual := s.start, depth == 0 && !s.atUsual()
		switch {
		case s.kind == commentToken:
			if preface == 0 && s.newlines > 1 {
				preface = start
			}
			continue
		case s.kind == tagToken, unusual && s.atPosition():
			s.section.end = start
			return false
		case unusual && s.closeGame():
			return true
		case s.kind == wordToken:
			if unusual && !numbered && start > max(resumes, s.section.start) && s.startsProse() {
				resumes = s.skipSignature()
				if resumes == 0 {
					s.section.end = start
					return false
				}
			}
			if moves < 2 && isMove(s.token()) {
				moves++
			}
			if depth == 0 && isLetter(s.text[start]) && s.end > start+1 {
				words++
			}
		case s.kind == openToken:
			depth++
		case s.kind == closeToken:
			depth = max(depth-1, 0)
		case depth == 0 && (moves == 2 || moves == 1 && (s.startsLine || preface > 0)) && s.startsOver():
			s.section.end = cmp.Or(preface, start)
			return false
		}
		preface, numbered = 0, s.kind == numberToken
	}
	return false
}

// atUsual is a quick test for the plain moves and numbers that fill a game.
func (s *splitter) atUsual() bool {
	if s.kind == numberToken {
		return s.end < len(s.text) && s.text[s.end] == '.'
	}
	last := s.text[s.end-1]
	return s.kind == commentToken || s.kind == wordToken && s.end-s.start <= len("Nbxd7+") && ('1' <= last && last <= '8' || last == '+')
}

// hugeGame is the size from which a game that is past a limit is not read to its end.
const hugeGame = 128 << 10

// abandon ends the game at the next line that starts with a bracket, which is quick to find.
func (s *splitter) abandon() {
	rest, _, _ := strings.Cut(s.text[s.end:], "\n[")
	s.kind, s.end = endToken, s.end+len(rest)
	s.section.end = s.end
}

// startsOver reports whether the current token is "1." for White, not "1..." for Black.
func (s *splitter) startsOver() bool {
	if s.kind != numberToken || s.token() != "1" {
		return false
	}
	ahead := s.peek()
	return ahead.nextIsMove() && strings.ContainsAny(s.text[s.end:ahead.start], ".)") && !s.numbersBlack()
}

// numbersBlack reports whether an ellipsis follows the current number.
func (l *lexer) numbersBlack() bool {
	ahead := l.peek()
	ahead.next()
	gap := l.text[l.end:ahead.start]
	return strings.Count(gap, ".") > 1 || strings.Contains(gap, "…")
}

// closeGame reports whether the game ends here. If so, it takes the result in
// figures, in words or both, and any remarks that follow before an empty line.
func (s *splitter) closeGame() (closed bool) {
	for scored := false; !closed || s.newlines < 2 || !scored && s.kind == resultToken; s.next() {
		switch {
		case s.kind == resultToken && !scored && (s.text[s.start] != '(' || !s.movesAfter(s.end)):
			s.section.result, scored = parseResult(s.token()), true
		case s.kind == commentToken && closed:
		case s.section.endingEnd > 0 || !s.takeEnding():
			return closed
		}
		s.section.end, closed = s.end, true
	}
	return true
}

// takeEnding reads words such as "White resigns", if no moves follow them.
func (s *splitter) takeEnding() bool {
	said, length := cutEnding(s.text[s.start:])
	if length == 0 || s.movesAfter(s.start+length) {
		return false
	}
	s.kind, s.end = wordToken, s.start+length
	s.section.ending, s.section.endingAt, s.section.endingEnd = said, s.start, s.end
	return true
}

func (s *splitter) movesAfter(offset int) bool {
	ahead := lexer{text: s.text[:min(offset+lookAhead, len(s.text))], end: offset}
	return ahead.movesFollow()
}
