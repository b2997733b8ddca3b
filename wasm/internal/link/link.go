// Package link puts a whole game into an address's fragment, and gets it back.
package link

import (
	"encoding/base64"
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

const (
	version    = 1
	playPrefix = "#play="
	gamePrefix = "#game="
)

var (
	errDamaged = msg.NewError("link.damaged")
	errNewer   = msg.NewError("link.newer")
)

// Link is a shared game.
type Link struct {
	PGN string
	// Play invites whoever opens the link to make the next move.
	Play bool
}

// Fragment gives "#play=" or "#game=", then the version, the PGN in base64url
// and its checksum, joined by dots.
func (l Link) Fragment() string {
	prefix := gamePrefix
	if l.Play {
		prefix = playPrefix
	}
	return prefix + strconv.Itoa(version) + "." + base64.RawURLEncoding.EncodeToString([]byte(l.PGN)) + "." + store.Checksum(l.PGN)
}

// Is reports whether a fragment is meant as a link, whole or not.
func Is(fragment string) bool {
	name, _, _ := strings.Cut(fragment, "=")
	return name+"=" == playPrefix || name+"=" == gamePrefix
}

// Parse reads what Fragment wrote.
func Parse(fragment string) (Link, error) {
	_, payload, _ := strings.Cut(fragment, "=")
	// A link at the end of a sentence picks up its punctuation.
	parts := strings.Split(strings.TrimRight(payload, ".,;:!?)"), ".")
	given, _ := strconv.Atoi(parts[0])
	if given > version {
		return Link{}, errNewer
	}
	if given != version || len(parts) != 3 {
		return Link{}, errDamaged
	}
	text, err := base64.RawURLEncoding.DecodeString(parts[1])
	if err != nil || store.Checksum(string(text)) != parts[2] {
		return Link{}, errDamaged
	}
	return Link{PGN: string(text), Play: strings.HasPrefix(fragment, playPrefix)}, nil
}
