package uci

import (
	"bufio"
	"errors"
	"io"
)

// Run is [Serve] over a pair of streams, such as standard input and output. It
// returns the first error in reading or writing. After "quit", a goroutine
// stays blocked on r until that yields a line or ends.
func Run(r io.Reader, w io.Writer) error {
	s := &stream{lines: make(chan string, 64), done: make(chan struct{}), w: w}
	defer close(s.done)
	go s.read(r)
	Serve(s)
	return s.err
}

// A stream is a Conn over a reader and a writer.
type stream struct {
	lines   chan string
	readErr error // set before lines is closed
	done    chan struct{}
	w       io.Writer
	err     error
}

func (s *stream) read(r io.Reader) {
	defer close(s.lines)
	for reader := bufio.NewReader(r); ; {
		line, err := reader.ReadString('\n')
		select {
		case s.lines <- line:
		case <-s.done:
			return
		}
		if err != nil {
			if !errors.Is(err, io.EOF) {
				s.readErr = err
			}
			return
		}
	}
}

func (s *stream) Receive(wait bool) (lines []string, open bool) {
	if s.err != nil {
		return []string{"quit"}, false // nobody is listening
	}
	var line string
	if wait {
		line, open = <-s.lines
	} else {
		select {
		case line, open = <-s.lines:
		default:
			return nil, true
		}
	}
	if !open {
		s.err = s.readErr
	}
	return []string{line}, open
}

func (s *stream) Send(line string) {
	if s.err == nil {
		_, s.err = io.WriteString(s.w, line+"\n")
	}
}
