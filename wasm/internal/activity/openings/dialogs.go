package openings

import (
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/cause"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/opener"
	"github.com/tabiya/tabiya/wasm/internal/repertoire"
)

// A Comment is the dialog in which a move of the repertoire gets its words.
type Comment struct {
	Text string

	bench *Workbench
	node  *chess.Node
	saved string
}

func (w *Workbench) comment() {
	if listed := w.Book().Listed(w.line.Node); listed != nil {
		w.env.Dialogs.Show(&Comment{Text: listed.Comment, bench: w, node: w.line.Node, saved: listed.Comment})
	}
}

// Drafting implements activity.Draft.
func (c *Comment) Drafting() bool { return c.Text != c.saved }

// Commit implements activity.Form.
func (c *Comment) Commit() {
	if text := strings.TrimSpace(c.Text); text != c.saved {
		repertoire.EditorOf(c.bench.env).Comment(c.bench.Side, c.node, c.saved, text)
		c.saved = text
	}
}

// An Import is the dialog in which a PGN is added to the repertoire.
type Import struct {
	Side chess.Color
	Text string

	bench *Workbench
}

// ShowImport opens it.
func (w *Workbench) ShowImport() { w.env.Dialogs.Show(&Import{Side: w.Side, bench: w}) }

// Drafting implements activity.Draft.
func (i *Import) Drafting() bool { return i.Text != "" }

// Read imports a file or an archive, unless that could not be read. The dialog stays open on what must be mended.
func (i *Import) Read(file []byte, err error) {
	if err != nil {
		i.take(nil, err)
		return
	}
	opener.Of(i.bench.env).Unpack(file, i.take)
}

func (i *Import) take(file []byte, err error) {
	dialogs := &i.bench.env.Dialogs
	if dialogs.Current() != i || opener.Abandoned(err) {
		return
	}
	if err == nil {
		err = repertoire.EditorOf(i.bench.env).Import(i.Side, string(file))
	}
	if err != nil {
		dialogs.Problem = msg.Sentence(cause.Of(err))
		return
	}
	dialogs.Close()
}
