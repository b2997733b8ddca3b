package wording

import (
	"slices"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/review"
)

// variationPlies is how much of a better line is written out.
const variationPlies = 8

// Annotated returns a copy of the game with the review so far written into it:
// evaluations, marks, reasons, refutation arrows and better lines. The player's
// own evaluations, comments, marks, drawings and variations stay.
func Annotated(r *review.Review, words *msg.Catalog) *chess.Game {
	g := r.Game().Clone()
	if g.Tags.Get("Annotator") == "" {
		g.Tags.Set("Annotator", "Tabiya")
	}
	n := g.Root()
	for _, m := range r.Moves() {
		if n = n.Next(); n == nil || !m.Known || n.Move() != m.Node.Move() {
			break
		}
		_, evaluated := n.Eval()
		if !evaluated && m.Eval.Winner == chess.NoResult {
			n.SetEval(m.Eval)
		}
		mark(n, max(m.Judgement.NAG(), m.Label.NAG()))
		if m.Judgement != review.None {
			annotate(n, &m, words)
		}
	}
	return g
}

func mark(n *chess.Node, nag chess.NAG) {
	if nag != 0 && !slices.ContainsFunc(n.NAGs, func(g chess.NAG) bool { return g >= chess.GoodMove && g <= chess.DubiousMove }) {
		n.NAGs = append(n.NAGs, nag)
	}
}

func annotate(n *chess.Node, m *review.Move, words *msg.Catalog) {
	if len(n.Shapes) == 0 {
		n.Shapes = slices.Clone(m.Reason.Shapes)
	}

	pos := n.Parent().Position()
	note := words.Say("review.note", "judgement", m.Judgement, "reason", Reason(m.Reason), "best", msg.SAN(pos.SAN(m.Best)))
	if !strings.Contains(n.Comment, note) { // the game may be an earlier export
		n.Comment = strings.TrimSpace(n.Comment + " " + note)
	}

	branch := n.Parent()
	for _, move := range m.BestLine[:min(len(m.BestLine), variationPlies)] {
		branch, _ = branch.Play(move) // a review holds only legal moves
	}
}
