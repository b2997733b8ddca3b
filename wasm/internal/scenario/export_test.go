package scenario

import (
	"encoding/xml"
	"html"
	"net/url"
	"strings"
	"testing"
)

// build opens the builder, makes choices in it, and returns the code without its script line.
func (e *element) build(choose func()) string {
	e.t.Helper()
	e.menu("share.title")
	e.click("export.embed")
	choose()
	e.click("share.copy-embed")
	e.click("board.close")
	return e.copied[strings.Index(e.copied, "\n")+1:]
}

func TestEmbedCodeStartsFromTheLikeliestUse(t *testing.T) {
	code := func(markup ...string) string { return embed(t, markup...).build(func() {}) }
	equal(t, "a new game's", code("clock=5+3"), `<tabiya-board white="human" black="computer" level="1200" clock="5+3"></tabiya-board>`)
	equal(t, "a position's", code("mode=analysis", "orientation=black", "fen="+endingFEN),
		`<tabiya-board mode="analysis" fen="`+endingFEN+`" orientation="black"></tabiya-board>`)
	contains(t, "an illegal position's", code("mode=editor", "fen=8/8/8/8/8/8/8/8 w - - 0 1"), `mode="diagram"`)
	contains(t, "a game's", code("mode=analysis", "text=1. e4 {<b> & co}"), "{&lt;b> &amp; co}")
	contains(t, "a set's", code("mode=puzzle", puzzleSet), "1. Nxd5")
}

func TestEmbedCodeFollowsTheChoices(t *testing.T) {
	e := embed(t, "mode=viewer", "ply=1", "text=1. e4 {[%cal Ge7e5] [%csl Rd5]} e5 {Fine.} (1... c5! 2. Nf3) *")
	contains(t, "a game's", e.build(func() { e.tick("embed.here"); e.tick("embed.bare") }), `<tabiya-board mode="viewer" ply="1" controls="none">`)
	contains(t, "a puzzle's", e.build(func() { e.clickItem("embed.mode", 1) }), "\n1... e5 {Fine.} (1... c5")
	contains(t, "a diagram's", e.build(func() { e.clickItem("embed.mode", 2) }), `shapes="Ge7e5,Rd5"`)
}

func TestIframeCodeHoldsTheWholeGame(t *testing.T) {
	e := embed(t, "mode=viewer", `text=[White "Réti & \"co\""] 1. e4 {100% +=#} f5 2. Qh5+ *`)
	_, address, _ := strings.Cut(e.build(func() { e.tick("embed.iframe") }), `src="embed.html#`)
	fields, err := url.ParseQuery(html.UnescapeString(strings.TrimSuffix(address, `"></iframe>`)))
	equal(t, "the error", err, nil)
	equal(t, "the game", fields.Get("pgn"), strings.TrimSpace(e.pgn()))
}

func TestPictureIsWellFormed(t *testing.T) {
	e := embed(t, "mode=viewer", "orientation=black", "shapes=Gd7d5", "text=1. e4")
	e.menu("share.title")
	e.click("export.svg")
	var svg struct {
		Pieces []struct {
			Role string `xml:"href,attr"`
			X    int    `xml:"x,attr"`
			Y    int    `xml:"y,attr"`
		} `xml:"svg>g>use"`
		Arrows []struct{} `xml:"svg>g>path"`
	}
	equal(t, "the error", xml.Unmarshal([]byte(e.downloaded[1]), &svg), nil)
	equal(t, "the name", e.downloaded[0], "Untitled.svg")
	equal(t, "the pieces and arrows", [2]int{len(svg.Pieces), len(svg.Arrows)}, [2]int{32, 1})
	moved := svg.Pieces[15]
	equal(t, "the pawn on e4", [3]any{moved.Role, moved.X, moved.Y}, [3]any{"#pawn", 300, 300})
}

func TestPageToPrintHasTheAnswersLast(t *testing.T) {
	e := embed(t, "mode=puzzle", puzzleSet+` [White "<script>"] 1. e4 {</p>} *`)
	e.menu("share.title")
	e.click("export.print")
	questions, answers, _ := strings.Cut(e.downloaded[1], ">Answers<")
	for _, part := range []string{"1. White to move.", "The back rank.", "2. White to move.", "&lt;script>", "&lt;/p>"} {
		contains(t, "the questions", questions, part)
	}
	for _, part := range []string{"Ra8#", "No way out.", "Nxf5!"} {
		contains(t, "the answers", answers, part)
		equal(t, "whether the questions give away "+part, strings.Contains(questions, part), false)
	}
}

func TestEmbedCodeHasOnlyWhatWorksElsewhere(t *testing.T) {
	for pieces, kept := range map[string]bool{"modern": true, "https://example.com/art/": true, "classic": false, "art/": false} {
		code := embed(t, "pieces="+pieces).build(func() {})
		equal(t, "whether it names "+pieces, strings.Contains(code, `pieces="`+pieces+`"`), kept)
	}
	e := embed(t, "mode=viewer", "ply=1", clubGames)
	contains(t, "a puzzle from a file of games", e.build(func() { e.clickItem("embed.mode", 1) }), "\n1... e5 2. Nf3 *\n</")

	e = embed(t, "mode=viewer", "ply=1", "text=1. e4 e5 (1... c5) *")
	e.press("c7 c5")
	e.build(func() { equal(t, "whether it can open in a variation", e.offers("embed.here"), false) })
}

func TestPageToPrintHasAWholeGameWithEveryArrow(t *testing.T) {
	e := embed(t, "mode=viewer", `text=[FEN "`+startFEN+`"] {[%cal Ge2e4]} 1. e4 {Best.} e5 (1... c5 {[%csl Rd4]}) *`)
	e.menu("share.title")
	e.click("export.print")
	equal(t, "the diagrams", strings.Count(e.downloaded[1], `role="img"`), 3)
	contains(t, "the page", e.downloaded[1], "<b>1… e5")
}

func TestChaptersKeepTheirNames(t *testing.T) {
	e := embed(t, "mode=viewer", `text=[ChapterName "The Italian"] 1. e4 * [ChapterName "A pawn runs"] [FEN "`+endingFEN+`"] 1. e4 *`)
	e.wantShown("The Italian")
	e.menu("share.title")
	e.click("export.print")
	questions, answers, _ := strings.Cut(e.downloaded[1], ">Answers<")
	contains(t, "the games", questions, "<h2>The Italian</h2>")
	contains(t, "the answers", answers, "A pawn runs")
}

func TestDiagramLeavesOutTheEnginesArrow(t *testing.T) {
	e := embed(t, "mode=analysis", "text=1. e4 {[%csl Rd5]}")
	e.waitUntil("the engine's arrow", func() bool { return len(e.Env.Scene().Shapes) > 1 })
	contains(t, "the code", e.build(func() { e.clickItem("embed.mode", 1) }), `shapes="Rd5"`)
}
