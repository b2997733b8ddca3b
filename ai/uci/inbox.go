package uci

import (
	"slices"
	"strings"
)

// An inbox holds the commands that wait their turn, and picks out those that cannot wait.
type inbox struct {
	conn      Conn
	isCommand func(word string) bool
	waiting   [][]string // each split into words
	closed    bool
	pondering bool // from "go ponder" until "ponderhit"
}

// next waits for a command. It returns nil once there will be no more.
func (in *inbox) next() []string {
	for len(in.waiting) == 0 {
		if in.closed {
			return nil
		}
		in.receive(true)
	}
	words := in.waiting[0]
	in.waiting = in.waiting[1:]
	return words
}

func (in *inbox) close() { in.waiting, in.closed = nil, true }

func (in *inbox) receive(wait bool) {
	if in.closed {
		return
	}
	lines, open := in.conn.Receive(wait)
	in.closed = !open
	for _, line := range lines {
		words := strings.Fields(line)
		if start := slices.IndexFunc(words, in.isCommand); start >= 0 {
			in.waiting = append(in.waiting, words[start:])
		}
	}
}

// attend deals with what cannot wait for the work in hand, and reports whether
// that work should stop. Pondering and endless work also stop when nothing
// else could end them: when the input has closed, or another search is waiting.
func (in *inbox) attend(endless bool) (stop bool) {
	in.receive(false)
	for i := 0; i < len(in.waiting); i++ {
		switch in.waiting[i][0] {
		case "stop", "quit":
			return true // and it stays, to stop any other search sent before it
		case "go", "bench":
			if endless || in.pondering {
				return true
			}
		case "ponderhit":
			in.pondering = false // it stays, in case it is meant for a search that is waiting
		case "isready":
			in.conn.Send("readyok")
			in.waiting = slices.Delete(in.waiting, i, i+1)
			i--
		}
	}
	return (endless || in.pondering) && in.closed
}

// holdBack waits until the protocol lets a finished search be answered.
func (in *inbox) holdBack(infinite bool) {
	for infinite || in.pondering {
		if in.attend(infinite) || !infinite && !in.pondering {
			return
		}
		in.receive(true)
	}
}
