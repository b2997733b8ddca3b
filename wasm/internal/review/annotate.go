package review

import (
	"slices"
	"strings"

	"github.com/tabiya/tabiya/chess"
)

// variationPlies is how much of a better line is written out.
const variationPlies = 8

// Annotated returns a copy of the game with the review so far written into it:
// evaluations, marks, reasons, refutation arrows and better lines. The player's
// own comments, marks, drawings and variations stay.
func (r *Review) Annotated() *chess.Game {
	g := r.game.Clone()
	if g.Tags.Get("Annotator") == "" {
		g.Tags.Set("Annotator", "Tabiya")
	}
	n := g.Root()
	for _, m := range r.Moves() {
		if n = n.Next(); n == nil || !m.Known || n.Move() != m.Node.Move() {
			break
		}
		if m.Eval.Winner == chess.NoResult {
			n.SetEval(m.Eval)
		}
		if m.Judgement != None {
			annotate(n, m)
		}
	}
	return g
}

func annotate(n *chess.Node, m Move) {
	if !slices.ContainsFunc(n.NAGs, func(g chess.NAG) bool { return g >= chess.GoodMove && g <= chess.DubiousMove }) {
		n.NAGs = append(n.NAGs, m.Judgement.NAG())
	}
	if len(n.Shapes) == 0 {
		n.Shapes = slices.Clone(m.Shapes)
	}

	pos, grade := n.Parent().Position(), m.Judgement.String()
	note := strings.ToUpper(grade[:1]) + grade[1:] + ". " + m.Reason + " Best was " + pos.SAN(m.Best) + "."
	if !strings.Contains(n.Comment, note) { // the game may be an earlier export
		n.Comment = strings.TrimSpace(n.Comment + " " + note)
	}

	branch := n.Parent()
	for _, move := range m.BestLine[:min(len(m.BestLine), variationPlies)] {
		var err error
		if branch, err = branch.Play(move); err != nil {
			break
		}
	}
}
