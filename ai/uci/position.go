package uci

import (
	"errors"
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/chess"
)

// A game is what the last "position" command gave.
type game struct {
	start chess.Position
	moves []chess.Move
	err   error // why it was refused
}

func (g *game) end() chess.Position {
	pos := g.start
	for _, m := range g.moves {
		pos.Make(m)
	}
	return pos
}

func (s *session) setPosition(args []string) {
	start, moves, err := parsePosition(args, s.settings.on(chess960))
	if s.game = (game{start, moves, err}); err != nil {
		s.complain(err)
	}
}

func parsePosition(args []string, is960 bool) (start chess.Position, moves []chess.Move, err error) {
	head, texts := cut(dropQuoted(args), "moves")
	var setup chess.Setup
	switch {
	case len(head) == 1 && head[0] == "startpos":
		start = chess.Start()
		setup = start.Setup()
	case len(head) > 0 && head[0] == "fen":
		if setup, err = parseEPD(head[1:]); err != nil {
			return start, nil, err
		}
	default:
		return start, nil, errors.New("expected position startpos or position fen FEN, then any moves after the word moves")
	}
	setup.Chess960 = setup.Chess960 || is960
	if start, err = setup.Position(); err != nil {
		return start, nil, err
	}
	pos := start
	for _, text := range texts {
		m, err := pos.ParseUCI(text)
		if err != nil {
			return start, nil, err
		}
		if m == chess.NullMove && pos.InCheck() {
			return start, nil, errors.New("the null move " + strconv.Quote(text) + " is illegal in check")
		}
		pos.Make(m)
		if moves = append(moves, m); m == chess.NullMove {
			start, moves = pos, nil // no position repeats across a pass
		}
	}
	return start, moves, nil
}

// position returns the current position, or says why there is none.
func (s *session) position() (chess.Position, bool) {
	if s.game.err != nil {
		s.conn.Send("info string the last position was refused: " + s.game.err.Error())
		return chess.Position{}, false
	}
	return s.game.end(), true
}

func (s *session) display([]string) {
	pos, ok := s.position()
	if !ok {
		return
	}
	for line := range strings.Lines(pos.Diagram(chess.White)) {
		s.conn.Send(strings.TrimSuffix(line, "\n"))
	}
	s.conn.Send("Fen: " + pos.FEN())
}
