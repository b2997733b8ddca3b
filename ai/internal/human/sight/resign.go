package sight

import (
	"time"

	"github.com/tabiya/tabiya/ai/internal/choice"
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/tactics"
)

// The options of [Scene.Resign].
const (
	PlaysOn = iota
	Resigns
)

// Resign asks whether the player gives up, and reports whether things look bad enough to ask.
func (s *Scene) Resign() (q choice.Question, losing bool) {
	pos, outlook := &s.Position, s.calculator.best(bold)
	lately := 0
	if s.recent[3].known() {
		lately = tactics.Balance(&s.recent[3].before, s.us) - outlook.balance
	}
	s.sheet = sheet{rows: s.rows[:0]}
	s.rating()
	s.note(
		band(-outlook.score, 300, 400, 500, 650, 800, 1000, 1300, 1700, maxEval+1),
		band(-outlook.balance, 1, 2, 3, 4, 6, 8, 11, 15, 20),
		stake(lately),
		roleOrNone(s.recent[0].took),
		stake(s.threats.worst),
		band(s.menaceSize(), 150, 600, maxEval).by(whether(pos.InCheck())),
		band(tactics.Material(pos, s.us), 1, 4, 9, 16, 25),
		whether(pos.Pieces(s.us, chess.Queen) != 0).by(whether(pos.Pieces(s.them, chess.Queen) != 0)),
		band(pos.FullMove(), 10, 20, 30, 45, 60),
		band(len(s.Moves), 2, 4, 10),
		flag(s.Clock.Timed() && s.Clock.Opponent < 30*time.Second),
	)
	q.Context = s.since(0)
	s.note(flag(true))
	q.Options = []choice.Option{PlaysOn: {}, Resigns: {Rows: s.since(len(q.Context)), Prior: -3 * choice.Nat}}
	return q, outlook.score <= -200
}
