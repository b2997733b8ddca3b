package review

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/tactics"
	"github.com/tabiya/tabiya/wasm/internal/review/reason"
)

// A Label marks a good move, or a chance that was let go.
type Label uint8

// The labels. Only Miss goes with a judgement.
const (
	NoLabel   Label = iota
	Book            // known play
	Best            // the engine's choice
	Great           // the only good move, and not an obvious one
	Brilliant       // a sacrifice, and clearly the best move
	Miss            // it fails to punish the opponent's error
)

// String returns the id "book", "best", "great", "brilliant" or "miss", and "" for NoLabel.
func (l Label) String() string {
	return [...]string{Book: "book", Best: "best", Great: "great", Brilliant: "brilliant", Miss: "miss"}[l]
}

// NAG returns the glyph ! or !!, and 0 for the labels that have none.
func (l Label) NAG() chess.NAG {
	return [Miss + 1]chess.NAG{Great: chess.GoodMove, Brilliant: chess.BrilliantMove}[l]
}

// How many points of winning chance every other move must lose.
const (
	greatPoints     = 15
	brilliantPoints = 10
)

// obviousShare is the share of players from which a move that they find is not great.
const obviousShare = 0.6

// SetBook tells the review which positions are known play. The book lasts until
// the last of them, since a table of openings names only some on the way.
func (r *Review) SetBook(known func(*chess.Node) bool) {
	const longestGap = 6
	r.book, r.stale = 0, true
	for ply := 1; ply < len(r.studies) && ply <= r.book+longestGap; ply++ {
		if known(r.studies[ply].node) {
			r.book = ply
		}
	}
}

// label needs the verdicts up to move i.
func (r *Review) label(i int) Label {
	m, s := &r.moves[i], &r.studies[i]
	switch {
	case m.Judgement != None && r.isMiss(i):
		return Miss
	case m.Judgement != None:
		return NoLabel
	case i < r.book:
		return Book
	case m.Node.Move() != m.Best && m.Eval.Winner == chess.NoResult:
		return NoLabel
	}
	lead := s.leadOverRival(s.answers[rivalLook], r.lines[i+1])
	switch {
	case lead >= brilliantPoints && r.isDeservedSacrifice(i):
		return Brilliant
	case lead >= greatPoints && m.People.Played < obviousShare && !isObvious(m.Node):
		return Great
	}
	return Best
}

// isMiss reports whether move i overlooks a mate, or gives back what the
// opponent's error gave and no more.
func (r *Review) isMiss(i int) bool {
	m := &r.moves[i]
	after := WinChance(m.Eval, m.Side)
	if m.Reason.Missed && m.Reason.Form == reason.MateShown {
		return true
	}
	return i > 0 && m.Judgement >= Mistake && r.moves[i-1].Judgement >= Mistake &&
		after >= WinChance(r.lines[i-1].Eval, m.Side)-mistakePoints
}

// promise rates the chance that move i is great or brilliant, and is 0 if it cannot be.
func (r *Review) promise(i int, before, after Line) float64 {
	n, chance := r.studies[i+1].node, WinChance(after.Eval, r.studies[i].turn)
	switch {
	case n.Move() != before.first() || reason.StandingAt(chance) < reason.SlightlyWorse || r.studies[i+1].over:
		return 0
	case sacrifice(n) > 0:
		return 200
	case isObvious(n):
		return 0
	}
	return 101 - chance
}

// leadOverRival is how many points the move played is ahead of the next best.
func (s *study) leadOverRival(rival *Line, after Line) float64 {
	if rival == nil || len(rival.Moves) == 0 {
		return 0
	}
	return WinChance(after.Eval, s.turn) - WinChance(rival.Eval, s.turn)
}

// isObvious reports whether the move to n answers a check, takes back, takes
// what is there for the taking, or only saves an attacked piece.
func isObvious(n *chess.Node) bool {
	pos, m := n.Parent().Position(), n.Move()
	recaptures := pos.IsCapture(m) && n.Parent().Move().To() == m.To() && pos.HalfMoves() == 0
	return pos.InCheck() || recaptures || tactics.Exchange(&pos, m) > 0 || tactics.Threat(&pos, m.From()) > 0
}

// sacrifice returns the material that the move to n offers, beyond what it takes
// and what was hanging already. A pawn does not count.
func sacrifice(n *chess.Node) int {
	before, after := n.Parent().Position(), n.Position()
	offered := 0
	for _, reply := range after.AppendCaptures(nil) {
		hungAlready := reply.To() != n.Move().To() && tactics.Threat(&before, reply.To()) > 0
		if tactics.Captured(&after, reply) > chess.Pawn && !hungAlready {
			offered = max(offered, tactics.Exchange(&after, reply))
		}
	}
	offered -= tactics.Value(tactics.Captured(&before, n.Move()))
	if offered < 2 || n.Move().Promotion() != chess.NoRole {
		return 0
	}
	return offered
}

// isDeservedSacrifice leaves out one that was not needed to win, one that leaves
// the player worse, and one whose material comes straight back.
func (r *Review) isDeservedSacrifice(i int) bool {
	m, s := &r.moves[i], &r.studies[i]
	if sacrifice(m.Node) == 0 || reason.StandingAt(WinChance(m.Eval, m.Side)) < reason.Level ||
		reason.StandingAt(WinChance(s.answers[rivalLook].Eval, m.Side)) == reason.Winning || m.People.Played >= obviousShare {
		return false
	}
	before, pos := s.node.Position(), m.Node.Position()
	replies := r.lines[i+1].Moves
	if len(replies) < 2 || !pos.IsCapture(replies[0]) {
		return true // it is best declined
	}
	pos.Make(replies[0])
	return tactics.Balance(&pos, m.Side)+max(tactics.Exchange(&pos, replies[1]), 0) < tactics.Balance(&before, m.Side)
}
