// Package protocol is a live game as each party to it works it out, with no
// referee between them. docs/live.md describes it.
//
// Each player keeps a log of their own acts, and publishes all of it again and
// again. The game is a function of the two logs, so whoever holds the same logs
// sees the same game, however the messages were lost, repeated or reordered. The
// package has no timers, no network and no cryptography.
package protocol

import (
	"encoding/base64"
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/clock"
	"github.com/tabiya/tabiya/wasm/internal/link"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// An Invitation is what a link holds. It never changes.
type Invitation struct {
	// Secret leads to the topic and the cipher's key, and Host names the inviter's signing key.
	Secret, Host string
	// HostSide is the inviter's in the first game.
	HostSide chess.Color
	Clock    clock.Control
	// Start is the number of a Chess960 position, or Standard.
	Start int
}

// Standard is the Start of ordinary chess.
const Standard = -1

// LinkPrefix starts the fragment of an invitation.
const LinkPrefix = "#live="

const linkVersion = 1

var errNewer = msg.NewError("link.newer")

// Fragment is "#live=1.SECRET.HOST.TERMS.CHECKSUM".
func (inv Invitation) Fragment() string {
	terms := inv.HostSide.String()[:1] + strconv.Itoa(inv.Start) + " " + inv.Clock.String()
	rest := inv.Secret + "." + inv.Host + "." + base64.RawURLEncoding.EncodeToString([]byte(terms))
	return LinkPrefix + strconv.Itoa(linkVersion) + "." + rest + "." + store.Checksum(rest)
}

// ParseInvitation is the inverse of Fragment.
func ParseInvitation(fragment string) (Invitation, error) {
	// A link at the end of a sentence picks up its punctuation.
	fragment = strings.TrimRight(fragment, ".,;:!?)")
	parts := strings.Split(strings.TrimPrefix(fragment, LinkPrefix), ".")
	if version, _ := strconv.Atoi(parts[0]); version > linkVersion {
		return Invitation{}, errNewer
	}
	if len(parts) != 5 {
		return Invitation{}, link.ErrDamaged
	}
	inv := Invitation{Secret: parts[1], Host: parts[2]}
	terms, _ := base64.RawURLEncoding.DecodeString(parts[3])
	start, control, _ := strings.Cut(string(terms), " ")
	if strings.HasPrefix(start, "b") {
		inv.HostSide = chess.Black
	}
	inv.Start, _ = strconv.Atoi(strings.TrimLeft(start, "wb"))
	inv.Clock, _ = clock.ParseControl(control)
	// Whatever failed to parse, or to add up, is written back differently.
	if inv.Fragment() != fragment || inv.Host == "" || inv.Start < Standard || inv.Start >= 960 {
		return Invitation{}, link.ErrDamaged
	}
	return inv, nil
}

// Position is where each game starts.
func (inv Invitation) Position() chess.Position {
	if position, err := chess.Start960(inv.Start); err == nil {
		return position
	}
	return chess.Start()
}

// Seed names one round's game alike on both sides, from 1 to 2³¹ − 1.
func (inv Invitation) Seed(round int) int {
	hash, _ := strconv.ParseUint(store.Checksum(strconv.Itoa(round)+inv.Host), 16, 32)
	return max(int(hash>>1), 1)
}
