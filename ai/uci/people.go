package uci

import (
	"errors"
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/ai"
	"github.com/tabiya/tabiya/chess"
)

// predict carries out "go people", and returns the likeliest move.
func (s *session) predict(pos *chess.Position, g *goCommand) ([]chess.Move, error) {
	g.Rating = s.settings[elo]
	predictions, err := s.engine.People(g.Request)
	if err != nil {
		return nil, err
	}
	for _, p := range predictions {
		// No move is shown as impossible, so that its logarithm can be taken.
		s.conn.Send("info string people " + pos.UCI(p.Move) + " " + strconv.FormatFloat(max(p.Probability, 1e-9), 'f', 9, 64))
	}
	return []chess.Move{predictions[0].Move}, nil
}

func (s *session) reportManner(m ai.Manner) {
	line := "info string manner think " + decimal(m.Think.Milliseconds())
	if m.Resigns {
		line += " resign"
	}
	if m.OffersDraw {
		line += " offerdraw"
	}
	if m.AcceptsDraw {
		line += " acceptdraw"
	}
	s.conn.Send(line)
}

func styleNames() (names []string) {
	for style := range ai.Keeper + 1 {
		names = append(names, style.String())
	}
	return names
}

const repertoireOption = "Repertoire"

// setRepertoire reads lines of moves from the usual start, with commas between them.
func (s *session) setRepertoire(text string) error {
	var lines [][]chess.Move
	for line := range strings.SplitSeq(strings.TrimPrefix(text, "<empty>"), ",") {
		pos, moves := chess.Start(), []chess.Move(nil)
		for word := range strings.FieldsSeq(line) {
			move, err := pos.ParseMove(word)
			if err == nil && move == chess.NullMove {
				err = errors.New("a line cannot pass")
			}
			if err != nil {
				return errors.New(repertoireOption + ": " + err.Error())
			}
			moves = append(moves, move)
			pos.Make(move)
		}
		lines = append(lines, moves)
	}
	s.repertoire = lines
	return nil
}
