package pgn

import (
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/chess"
)

const (
	blockSize    = 32 << 10
	minBlockSize = 512
	// maxPreamble is how far into an input its first game must begin. It lets a
	// large file of something else be refused without being read.
	maxPreamble = 256 << 10
)

// Reader reads games one by one from a stream, holding little more than one in memory.
type Reader struct {
	// Limit is the most bytes that the input may have. It starts as MaxInput.
	// Raise it before the first read for a larger database; no single game may
	// then be larger than MaxInput.
	Limit int64

	input    io.Reader
	encoding encoding
	block    []byte // input that is not yet decoded
	offset   int64
	stopped  error // why no more input will come: io.EOF or a failure

	window  string // decoded text that is not yet handed out
	midLine bool   // whether the window starts after a game on the same line
	line    int    // the line on which the window starts
	games   int
	skipped int   // bytes passed over before the first game
	done    error // what every further call returns
}

// NewReader returns a Reader of the games in input, in any encoding that [Decode] knows.
func NewReader(input io.Reader) *Reader {
	return &Reader{Limit: MaxInput, input: input, line: 1}
}

// Read returns the next game, or io.EOF after the last. After a [*GameError],
// the next call goes on with the next game. Any other error ends the input:
// [ErrNoChess], a [Fault], or a failure of the underlying reader.
func (r *Reader) Read() (*chess.Game, error) {
	entry, err := r.Skim()
	if err != nil {
		return nil, err
	}
	return entry.Game()
}

// Skim is like [Reader.Read], but reads only the game's tags, which is many
// times quicker. It does not notice damage; [Entry.Game] does.
func (r *Reader) Skim() (Entry, error) {
	for r.done == nil {
		s := split(r.window, r.midLine, r.games > 0)
		switch {
		case r.games == 0 && !s.isGame && r.skipped+s.end > maxPreamble:
			r.done = ErrNoChess
		case !s.complete && r.stopped == nil:
			r.done = r.grow()
		case !s.complete && !errors.Is(r.stopped, io.EOF):
			r.done = r.stopped
		case s.isGame:
			return r.take(&s), nil
		case s.end < len(r.window):
			r.skipped += s.end
			r.advance(s.end)
		case r.games == 0:
			r.done = ErrNoChess
		default:
			r.done = io.EOF
		}
	}
	return Entry{}, r.done
}

// Offset returns how many bytes have been taken from the input, for showing progress.
func (r *Reader) Offset() int64 { return r.offset }

func (r *Reader) take(s *section) Entry {
	r.games++
	entry := s.entry(r.window)
	r.advance(s.start)
	entry.Number, entry.line = r.games, r.line
	r.advance(s.end - s.start)
	return entry
}

// entry returns the game that was found in text, without its place in the input.
func (s *section) entry(text string) Entry {
	if s.address != "" {
		inside := split(s.address, false, false)
		return inside.entry(s.address)
	}
	entry := Entry{text: text[s.start:s.end], tagsEnd: max(s.tagsEnd-s.start, 0), quoted: s.quoted, ending: s.ending}
	if s.endingEnd > 0 {
		entry.text = text[s.start:s.endingAt] + " " + text[s.endingEnd:s.end]
	} else if len(entry.text) < hugeGame { // A small game that is kept must not keep the whole window.
		entry.text = strings.Clone(entry.text)
	}
	entry.Tags = readTags(entry.text[:entry.tagsEnd], s.result)
	if s.position.length > 0 {
		entry.looseFEN = true
		s.position.describe(&entry, s.positionLine)
	}
	return entry
}

func (r *Reader) advance(n int) {
	if n > 0 {
		r.line += strings.Count(r.window[:n], "\n")
		r.window, r.midLine = r.window[n:], r.window[n-1] != '\n'
	}
}

// grow makes the window several times longer, so that looking for the end of a
// huge game again after each growth still takes linear time.
func (r *Reader) grow() error {
	unread, known := unreadSize(r.input)
	switch {
	case known && r.offset+unread > r.Limit:
		return r.tooLarge()
	case r.Limit > MaxInput && len(r.window) > MaxInput:
		return ErrTooLarge
	case !known:
		unread = MaxInput
	}
	if r.block == nil {
		r.block = make([]byte, 0, min(blockSize, unread+minBlockSize))
	}
	goal := 4*len(r.window) + 1
	var window strings.Builder
	window.Grow(min(goal, len(r.window)+int(min(unread, MaxInput))) + cap(r.block))
	window.WriteString(r.window)
	for window.Len() < goal && r.stopped == nil {
		r.readBlock()
		if r.offset > r.Limit {
			return r.tooLarge()
		}
		block := string(r.block)
		if r.encoding == undecided && foreignFile(block) != nil {
			return foreignFile(block)
		}
		text, tail := r.encoding.decode(block, r.stopped != nil)
		r.block = append(r.block[:0], tail...)
		window.WriteString(text)
	}
	r.window = window.String()
	return nil
}

// readBlock fills the block, so that the text does not depend on how the input is delivered.
func (r *Reader) readBlock() {
	// Not io.ReadFull: it reports a short last block as a decompressor reports a cut-off file.
	for len(r.block) < cap(r.block) && r.stopped == nil {
		var n int
		n, r.stopped = r.input.Read(r.block[len(r.block):cap(r.block)])
		r.block = r.block[:len(r.block)+n]
		r.offset += int64(n)
	}
}

// unreadSize returns how much is left of an input that is already in memory.
func unreadSize(input io.Reader) (size int64, known bool) {
	if in, ok := input.(interface{ Len() int }); ok {
		return int64(in.Len()), true
	}
	return 0, false
}

func (r *Reader) tooLarge() error {
	if r.Limit == MaxInput {
		return ErrTooLarge
	}
	return &detailedError{ErrLimit, "the input is too large: the limit is " + strconv.FormatInt(r.Limit, 10) + " bytes"}
}
