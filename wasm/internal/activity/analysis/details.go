package analysis

import (
	"slices"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/session"
)

// usualTags are offered whether or not the game has them.
var usualTags = [...]string{"White", "Black", "Event", "Site", "Date", "Round"}

// Details is the dialog in which the game's tags are edited. A tag that is left empty goes.
type Details struct {
	Tags   chess.Tags
	Result chess.Result
	// NewName is that of a tag to add.
	NewName string

	session *session.Session
	// saved is what the form held when it last agreed with the game.
	saved       chess.Tags
	savedResult chess.Result
}

// isDerived reports whether a tag follows from the moves, or has a control of its own.
func isDerived(name string) bool {
	return slices.Contains([]string{"fen", "setup", "variant", "result"}, strings.ToLower(name))
}

func (a *Analysis) details() {
	d, tags := &Details{Result: a.session.Outcome().Result, session: a.session}, a.session.Game().Tags
	for _, name := range usualTags {
		d.Tags.Set(name, "")
		if !session.Unknown(tags.Get(name)) {
			d.Tags.Set(name, tags.Get(name))
		}
	}
	for _, tag := range tags {
		if !isDerived(tag.Name) && !slices.Contains(usualTags[:], tag.Name) {
			d.Tags = append(d.Tags, tag)
		}
	}
	d.saved, d.savedResult = slices.Clone(d.Tags), d.Result
	a.env.Dialogs.Show(d)
}

// ResultFixed reports whether the result is not the person's to choose: the board shows it, or it came of play here.
func (d *Details) ResultFixed() bool { return d.session.Played() || d.session.End().Outcome().Over() }

// Add gives the form a field for NewName, or says why not.
func (d *Details) Add() (problem msg.Message) {
	const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
	name := strings.TrimSpace(d.NewName)
	switch {
	case name == "" || !strings.Contains(letters, name[:1]) || strings.Trim(name, letters+"0123456789_") != "":
		return msg.New("edit.bad-tag")
	case isDerived(name):
		return msg.New("edit.derived-tag", "name", name)
	case slices.ContainsFunc(d.Tags, func(tag chess.Tag) bool { return strings.EqualFold(tag.Name, name) }):
		return msg.New("edit.repeated-tag", "name", name)
	}
	d.Tags.Set(name, "")
	d.NewName = ""
	return msg.Message{}
}

// Drafting implements activity.Draft.
func (d *Details) Drafting() bool { return !slices.Equal(d.Tags, d.saved) }

// Commit implements activity.Form.
func (d *Details) Commit() {
	if !d.Drafting() && d.Result == d.savedResult {
		return
	}
	game := d.session.Game()
	game.Tags = slices.DeleteFunc(game.Tags, func(tag chess.Tag) bool { return !isDerived(tag.Name) })
	for _, tag := range d.Tags {
		if value := strings.TrimSpace(tag.Value); value != "" {
			game.Tags = append(game.Tags, chess.Tag{Name: tag.Name, Value: value})
		}
	}
	if d.Result != d.savedResult {
		game.SetOutcome(chess.Outcome{Result: d.Result})
	}
	d.saved, d.savedResult = slices.Clone(d.Tags), d.Result
	d.session.Edited()
}
