// Package handout lays out games and puzzles as one page of HTML, to be printed.
package handout

import (
	"cmp"
	"strconv"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/movetext"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/speech"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
	"github.com/tabiya/tabiya/wasm/internal/view/picture"
)

const style = `body{max-width:180mm;margin:12mm auto;font:11pt/1.45 Georgia,serif;overflow-wrap:anywhere}
h1{font-size:17pt}h2,h3{margin:0 0 2mm;font-size:12pt;break-after:avoid}
p{margin:1mm 0;white-space:pre-line}svg{display:block;width:100%;outline:1px solid #444}
.exercises{display:grid;grid-template-columns:repeat(3,1fr);gap:7mm}.exercises>*,svg{break-inside:avoid}
.game,.answers{columns:2;column-gap:9mm;margin:9mm 0}.game h2,.answers h2{column-span:all}.game svg{width:55mm;margin:3mm auto}
.answers{break-before:page}.answers div{margin-bottom:4mm;break-inside:avoid}`

// A page is one being laid out.
type page struct {
	*msg.Catalog
	art view.Art
}

// HTML is the whole file. A game that starts from a position of its own is an
// exercise: its diagram comes first, and its moves among the answers at the end.
func HTML(words *msg.Catalog, symbols, title string, games []*chess.Game) string {
	p := page{words, view.Art{Light: "#fff", Dark: "#c8c8c8"}} // greys, which any printer has
	exercises, annotated, answers := ui.Div("exercises"), ui.Div(""), ui.El("section", "answers", ui.Text("h2", "", p.Say("handout.answers")))
	number := 0
	for _, game := range games {
		root := game.Root()
		if opening(root.Position()) {
			annotated.Add(p.game(game))
			continue
		}
		number++
		start := root.Position()
		heading := p.Say("handout.exercise", "number", number, "turn", speech.Turn(&start))
		exercises.Add(ui.Div("", ui.Text("h3", "", heading), p.diagram(root, start.Turn()), ui.Text("p", "", root.Comment)))
		// A chapter's name might give the answer away.
		name := game.Tags.Get(session.ChapterTag)
		answers.Add(p.moves(ui.Div("", ui.Text("h3", "", p.Say("handout.answer", "number", number)), ui.Text("h3", "", name).When(name != "")), root, true).When(root.Next() != nil))
	}
	return `<!doctype html><html lang="` + p.Language + `"><meta charset="utf-8">` + ui.Text("title", "", title).Markup() + "<style>" + style + "</style>" +
		`<svg style="position:absolute;height:0;outline:0"><defs>` + symbols + "</defs></svg>" +
		ui.El("main", "", ui.Text("h1", "", title), annotated, exercises, answers.When(number > 0)).Markup() + "</html>\n"
}

// opening reports whether position is where a game of either variant begins.
func opening(position chess.Position) bool {
	return position.FullMove() == 1 && position.Occupied() == new(chess.Start()).Occupied()
}

func (p page) diagram(node *chess.Node, side chess.Color) *ui.Node {
	position := node.Position()
	return picture.Picture{Setup: position.Setup(), Orientation: side, Shapes: node.Shapes, Coordinates: true}.Draw(p.art)
}

func (p page) game(game *chess.Game) *ui.Node {
	title := cmp.Or(game.Tags.Get(session.ChapterTag), p.Word(session.Title(game.Tags)))
	section := p.moves(ui.El("section", "game", ui.Text("h2", "", title)), game.Root(), false)
	outcome := game.Outcome()
	return section.Add(ui.Text("b", "", outcome.Result.String()).When(outcome.Over()), p.diagram(game.End(), chess.White).When(game.End().Shapes == nil))
}

// moves adds the main line in bold, with its notes between, and a diagram wherever the author has drawn.
// An answer leaves out the first comment, which is the question's.
func (p page) moves(to *ui.Node, root *chess.Node, answer bool) *ui.Node {
	sheet := movetext.Lay(root)
	if root.Shapes != nil && !answer {
		to.Add(p.diagram(root, chess.White))
	}
	for _, row := range sheet.Rows {
		text, diagrams := "", []*ui.Node(nil)
		for i := row.Start; i < row.End; i++ {
			node := sheet.Tokens[i].Node
			if sheet.Tokens[i].Kind == movetext.Move {
				text += p.Spell(sheet.Text(i)) + " "
			} else if i > 0 || !answer || root.Comment == "" {
				text += sheet.Text(i) + " "
			}
			if node != nil && node.Shapes != nil && !answer {
				diagrams = append(diagrams, p.diagram(node, chess.White))
			}
		}
		if row.Number == 0 {
			to.Add(ui.Text("p", "", text))
		} else {
			to.Add(ui.Text("b", "", strconv.Itoa(row.Number)+view.Pick(sheet.Tokens[row.Start].Kind == movetext.Gap, "", ".\u00a0")+text))
		}
		to.Add(diagrams...)
	}
	return to
}
