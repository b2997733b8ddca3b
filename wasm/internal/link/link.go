// Package link writes and reads the fragment of an address that holds a game.
// docs/storage.md has the format.
package link

import (
	"encoding/base64"
	"slices"
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

const version = 2

// Why a link cannot be opened.
var (
	ErrDamaged = msg.NewError("link.damaged")
	errNewer   = msg.NewError("link.newer")
)

// A Purpose is what a link is for, and the name before its "=".
type Purpose string

// The purposes. Version 1 has the first two.
const (
	Look Purpose = "game"
	// Play is a turn in a game between two friends.
	Play  Purpose = "play"
	Solve Purpose = "solve"
	// Match brings its players and its clock, such as the computer at some level.
	Match Purpose = "match"
	Study Purpose = "study"
)

var purposes = []Purpose{Look, Play, Solve, Match, Study}

// Deflated reports whether the data of such a link is compressed. The others hold no prose, and would not shrink.
func (p Purpose) Deflated() bool { return p == Look || p == Study }

// MaxContents bounds a link's data before it is deflated, and so what opening one can cost.
const MaxContents = 4 << 20

// A Link is a shared game.
type Link struct {
	Purpose Purpose
	// Side is the one at the bottom, and Route leads to the move shown, as a session spells it.
	Side  chess.Color
	Route string
	// Data is the text of a document. Its body is a study, or what [Pack] wrote.
	Data string
	// VersionOne has no Side and no Route, and its Data is a PGN. It is only ever read.
	VersionOne bool
}

// sideLetters start the view.
const sideLetters = "wb"

// Fragment is "#PURPOSE=2.VIEW.DATA.CHECKSUM".
func (l Link) Fragment() string {
	view := sideLetters[l.Side:l.Side+1] + strings.ReplaceAll(strings.ReplaceAll(l.Route, " ", "-"), ":", "x")
	text := string(l.Purpose) + "=" + strconv.Itoa(version) + "." + view + "." + base64.RawURLEncoding.EncodeToString([]byte(l.Data))
	return "#" + text + "." + store.Checksum(text)
}

func split(fragment string) (purpose Purpose, payload string) {
	name, payload, _ := strings.Cut(strings.TrimPrefix(fragment, "#"), "=")
	return Purpose(name), payload
}

// Is reports whether a fragment is meant as a link, whole or not. A page's own
// anchor may be called "match", so the purposes of version 2 need their "=".
func Is(fragment string) bool {
	purpose, _ := split(fragment)
	return purpose == Look || purpose == Play || strings.Contains(fragment, "=") && slices.Contains(purposes, purpose)
}

// In finds the fragment in a pasted address, which mail may have broken into lines. It is empty if text is no link.
func In(text string) (fragment string) {
	address, fragment, _ := strings.Cut(strings.TrimSpace(text), "#")
	fragment = "#" + strings.Join(strings.Fields(fragment), "")
	if strings.ContainsAny(address, " \n") || !Is(fragment) {
		return ""
	}
	return fragment
}

// Parse reads a link of any version so far.
func Parse(fragment string) (Link, error) {
	purpose, payload := split(fragment)
	// A link at the end of a sentence picks up its punctuation.
	parts := strings.Split(strings.TrimRight(payload, ".,;:!?)]>'\""), ".")
	given, _ := strconv.Atoi(parts[0])
	switch {
	case given > version:
		return Link{}, errNewer
	case given == 1 && len(parts) == 3 && (purpose == Look || purpose == Play):
		return parseVersionOne(purpose, parts[1], parts[2])
	case given == version && len(parts) == 4 && parts[3] == store.Checksum(string(purpose)+"="+strings.Join(parts[:3], ".")):
		return parseVersionTwo(purpose, parts[1], parts[2])
	}
	return Link{}, ErrDamaged
}

func parseVersionOne(purpose Purpose, data, checksum string) (Link, error) {
	text, err := base64.RawURLEncoding.DecodeString(data)
	if err != nil || store.Checksum(string(text)) != checksum {
		return Link{}, ErrDamaged
	}
	return Link{Purpose: purpose, Data: string(text), VersionOne: true}, nil
}

func parseVersionTwo(purpose Purpose, view, data string) (Link, error) {
	text, err := base64.RawURLEncoding.DecodeString(data)
	if err != nil || strings.IndexAny(view, sideLetters) != 0 {
		return Link{}, ErrDamaged
	}
	route := strings.ReplaceAll(strings.ReplaceAll(view[1:], "-", " "), "x", ":")
	return Link{Purpose: purpose, Side: chess.Color(strings.IndexByte(sideLetters, view[0])), Route: route, Data: string(text)}, nil
}
