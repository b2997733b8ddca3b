package uci

import (
	"errors"
	"strconv"

	"github.com/tabiya/tabiya/chess"
)

const (
	maxPerftDepth = 64
	perftBurst    = 3 // the deepest count that is quick enough to run unattended
)

// perft counts the lines of play of a given length, in all and after each move.
func (s *session) perft(args []string) {
	depth := -1
	if len(args) > 0 {
		if n, err := strconv.Atoi(args[0]); err == nil {
			depth = n
		}
	}
	if depth < 0 || depth > maxPerftDepth {
		s.complain(errors.New("perft needs a depth from 0 to " + strconv.Itoa(maxPerftDepth)))
		return
	}
	pos, ok := s.position()
	if !ok {
		s.conn.Send("bestmove 0000")
		return
	}
	total, moves := uint64(0), pos.Moves()
	if depth == 0 {
		total, moves = 1, nil
	}
	for _, m := range moves {
		count, finished := s.countLines(pos.After(m), depth-1)
		if !finished {
			s.complain(errors.New("perft was stopped"))
			return
		}
		total += count
		s.conn.Send(pos.UCI(m) + ": " + strconv.FormatUint(count, 10))
	}
	s.conn.Send("Nodes searched: " + strconv.FormatUint(total, 10))
}

func (s *session) countLines(pos chess.Position, depth int) (total uint64, finished bool) {
	if depth <= perftBurst {
		return pos.Perft(depth), true
	}
	for _, m := range pos.Moves() {
		if s.inbox.attend(false) {
			return 0, false
		}
		count, finished := s.countLines(pos.After(m), depth-1)
		if !finished {
			return 0, false
		}
		total += count
	}
	return total, true
}
