package library

import (
	"slices"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
)

// A fate is what becomes of a record that arrives at a key.
type fate int

const (
	added    fate = iota // nothing was there
	replaced             // it has all that was there
	known                // what is there has all of it
	forked               // each has something of its own, so both are kept
)

// reconcile is the one rule for a save, a journal, a migration and a backup.
func reconcile(stored, incoming Record) fate {
	switch {
	case !stored.Exists():
		return added
	case stored.text == incoming.text:
		return known
	case stored.Err != nil || incoming.Err != nil:
		return forked
	case incoming.follows(stored):
		return replaced
	case stored.follows(incoming):
		return known
	}
	// Neither writer saw the other's work, so only the contents can decide.
	hasStored, hasIncoming := covers(incoming, stored), covers(stored, incoming)
	switch {
	case hasStored && (!hasIncoming || incoming.time("saved") > stored.time("saved")):
		return replaced
	case hasIncoming:
		return known
	}
	return forked
}

// covers reports whether a holds all of the work in b. Work is a record's body,
// and a game's review. Other fields, such as the clocks, are only its state.
func covers(a, b Record) bool {
	if a.field("review") == "" && b.field("review") != "" {
		return false
	}
	return coversBody(a, b)
}

func coversBody(a, b Record) bool {
	if a.Document.Body == b.Document.Body {
		return true
	}
	if a.Kind != Game {
		return false
	}
	whole, wholeErr := pgn.Parse(a.Document.Body)
	part, partErr := pgn.Parse(b.Document.Body)
	return wholeErr == nil && partErr == nil && coversGame(whole, part)
}

func coversGame(whole, part *chess.Game) bool {
	if part.Outcome().Over() && (whole.Outcome() != part.Outcome() || whole.End().Ply() != part.End().Ply()) {
		return false
	}
	for _, tag := range part.Tags {
		if tag.Name != "Result" && knownTag(tag.Value) != "" && whole.Tags.Get(tag.Name) != tag.Value {
			return false
		}
	}
	return whole.Root().Position() == part.Root().Position() && coversLine(whole.Root(), part.Root())
}

func coversLine(whole, part *chess.Node) bool {
	notes := strings.Contains(whole.Comment, part.Comment) && strings.Contains(whole.Intro, part.Intro)
	if !notes || !containsAll(whole.NAGs, part.NAGs) || !containsAll(whole.Shapes, part.Shapes) {
		return false
	}
	for i, child := range part.Children() {
		at := slices.IndexFunc(whole.Children(), func(other *chess.Node) bool { return other.Move() == child.Move() })
		demoted := i == 0 && at > 0
		if at < 0 || demoted || !coversLine(whole.Children()[at], child) {
			return false
		}
	}
	return true
}

func containsAll[T comparable](whole, part []T) bool {
	return !slices.ContainsFunc(part, func(item T) bool { return !slices.Contains(whole, item) })
}
