package pgn

import "strings"

// lineWidth is the longest line of moves that the export format allows.
const lineWidth = 79

// layout fills lines with words.
type layout struct {
	out     strings.Builder
	column  int
	pending []byte // the latest word, to which a closing sign may yet be joined
	opening bool   // whether pending ends in an opening sign, which the next word joins
}

// word adds text that must stay on one line.
func (l *layout) word(text string) {
	if !l.opening {
		l.flush()
	}
	l.pending, l.opening = append(l.pending, text...), false
}

func (l *layout) open(sign byte) {
	l.word(string(sign))
	l.opening = true
}

func (l *layout) close(sign byte) { l.pending = append(l.pending, sign) }

func (l *layout) flush() {
	if len(l.pending) == 0 {
		return
	}
	if l.column > 0 && l.column+1+len(l.pending) > lineWidth {
		l.out.WriteByte('\n')
		l.column = 0
	}
	// At the start of a line, other programs take % for an escape and [ for a tag.
	if c := l.pending[0]; l.column > 0 || c == '%' || c == '[' || c == ' ' {
		l.out.WriteByte(' ')
		l.column++
	}
	l.out.Write(l.pending)
	l.column += len(l.pending)
	l.pending = l.pending[:0]
}

func (l *layout) endLine() {
	l.flush()
	l.out.WriteByte('\n')
	l.column = 0
}

// prose adds the text of a comment, in such a way that unwrap gives it back.
func (l *layout) prose(text string) {
	for {
		line, rest, more := strings.Cut(text, "\n")
		l.sentence(line)
		if !more {
			return
		}
		if line != "" && !strings.HasPrefix(rest, "\n") {
			l.pending = append(l.pending, hardBreak...)
		}
		l.endLine()
		text = rest
	}
}

// sentence adds a line of prose. It may wrap only at a lone space, since that is
// what a reader puts back.
func (l *layout) sentence(line string) {
	start := 0
	for i := 1; i < len(line)-1; i++ {
		if line[i] == ' ' && line[i-1] > ' ' && line[i+1] > ' ' {
			l.word(line[start:i])
			start = i + 1
		}
	}
	if line != "" {
		l.word(line[start:])
	}
}
