package options

import (
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
)

// Content is what the element is told to show.
type Content struct{ FEN, Src, Text string }

// HasGames reports whether there is more to it than a position.
func (c Content) HasGames() bool { return c.Src != "" || c.Text != "" }

// findFEN returns the position in which the first game of text begins, if it names one.
func findFEN(text string) string {
	entry, _ := pgn.NewReader(strings.NewReader(text)).Skim() // text with no game has no FEN
	return entry.Tags.Get("FEN")
}

// TextFromStart is the text, played from the fen if it has no FEN of its own.
func (o *Options) TextFromStart() string {
	if o.Start == nil || findFEN(o.Content.Text) != "" {
		return o.Content.Text
	}
	// On the text's first line, so that an error counts lines as its author does.
	tags := `[FEN "` + o.Start.FEN() + `"] `
	if o.Start.Chess960() {
		tags = `[Variant "Chess960"] ` + tags
	}
	return tags + o.Content.Text
}

// ContentSince lets the source that was set last win: it drops a src that would
// hide a new fen or text, and a text that cannot be played from a new fen.
func (o *Options) ContentSince(old Content) Content {
	c := o.Content
	newFEN := c.FEN != old.FEN && c.FEN != ""
	if c.Src == old.Src && (newFEN || c.Text != old.Text && c.Text != "") {
		c.Src = ""
	}
	if newFEN && c.Text == old.Text {
		if _, err := pgn.Parse(o.TextFromStart()); err != nil || findFEN(c.Text) != "" {
			c.Text = ""
		}
	}
	return c
}

// StartingPosition is where a new game of a variant begins: at the fen, if that
// is for the same variant. A lot picks among Chess960's positions.
func (o *Options) StartingPosition(chess960 bool, lot func() int) chess.Position {
	if o.Start != nil && chess960 == o.Terms.Chess960 {
		return *o.Start
	}
	if !chess960 {
		return chess.Start()
	}
	position, _ := chess.Start960(lot() % 960) // every number in that range has one
	return position
}
