package uci

import (
	"strconv"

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
