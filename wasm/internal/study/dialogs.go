package study

import (
	"errors"
	"io"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// Contents is the dialog that lists the chapters, and in which the study and the open one are named.
type Contents struct {
	Study             *Study
	Name, ChapterName string
	// Extra is how many rows beyond the first page it shows.
	Extra int

	session *session.Session
	// named is what Name held when it last agreed with the study, which another tab may rename.
	named string
}

// ShowContents opens it.
func (st *Study) ShowContents() {
	s := st.env.Session()
	st.env.Dialogs.Show(&Contents{Study: st, Name: st.Name, ChapterName: s.Game().Tags.Get(nameTag), Extra: st.Index(), session: s, named: st.Name})
}

// Commit implements activity.Form.
func (c *Contents) Commit() {
	st, tags := c.Study, &c.session.Game().Tags
	if name := oneLine(c.ChapterName); name != oneLine(tags.Get(nameTag)) {
		tags.Delete(nameTag)
		if name != "" {
			tags.Set(nameTag, name)
		}
		c.session.Edited()
	}
	if name := oneLine(c.Name); name != c.named {
		st.Name, c.named = name, name
		st.save()
	}
}

// An Addition is the dialog in which a chapter is added.
type Addition struct {
	Name, Text string

	study *Study
}

// ShowAddition opens it.
func (st *Study) ShowAddition() { st.env.Dialogs.Show(&Addition{study: st}) }

// Drafting implements activity.Draft.
func (a *Addition) Drafting() bool { return a.Name+a.Text != "" }

// Add appends the games and positions in Text or, if that is empty, the usual start.
func (a *Addition) Add() {
	if strings.TrimSpace(a.Text) == "" {
		a.add(chess.NewGame(chess.Start()))
		return
	}
	var games []*chess.Game
	for reader := pgn.NewReader(strings.NewReader(a.Text)); ; {
		game, err := reader.Read()
		if errors.Is(err, io.EOF) && games != nil {
			break
		}
		if err != nil {
			a.study.env.Refuse(err) // what was pasted can still be mended
			return
		}
		games = append(games, game)
	}
	a.add(games...)
}

// AddShown appends a chapter that starts from the position on the board.
func (a *Addition) AddShown() { a.add(chess.NewGame(a.study.env.Session().Cursor.Position())) }

func (a *Addition) add(games ...*chess.Game) {
	st, first := a.study, len(a.study.Chapters)
	if name := oneLine(a.Name); name != "" {
		games[0].Tags.Set(nameTag, name)
	}
	d := &draft{size: st.size()}
	for _, game := range games {
		if err := d.add(&store.Document{Body: pgn.Format(game)}); err != nil {
			st.env.Refuse(err)
			return
		}
	}
	for _, c := range d.chapters {
		c.id = st.unusedID()
		st.Chapters = append(st.Chapters, c)
	}
	st.save()
	st.Open(first)
}
