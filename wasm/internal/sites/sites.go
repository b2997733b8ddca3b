// Package sites gets a player's games from Lichess and Chess.com, as their
// public APIs describe. docs/your-games.md has the requests.
package sites

import (
	"strings"

	"github.com/tabiya/tabiya/wasm/internal/msg"
)

// A Site is a service on which people play. Its value is stored.
type Site string

// The sites.
const (
	Lichess  Site = "lichess"
	ChessCom Site = "chesscom"
)

// Name is what the site calls itself.
func (s Site) Name() string {
	if s == ChessCom {
		return "Chess.com"
	}
	return "Lichess"
}

// Host is the only one that is contacted for the site. Nothing can set another.
func (s Site) Host() string {
	if s == ChessCom {
		return "api.chess.com"
	}
	return "lichess.org"
}

// A Player is a name on a site.
type Player struct {
	Site Site
	Name string
}

// ParsePlayer reads a name on the chosen site, or the address of a profile on either.
func ParsePlayer(chosen Site, text string) (Player, error) {
	const shortest, longest = 2, 30
	p := Player{chosen, strings.TrimPrefix(strings.TrimSpace(text), "@")}
	switch site, path := splitAddress(text); {
	case len(path) >= 2 && (site == Lichess && path[0] == "@" || site == ChessCom && path[0] == "member"):
		p = Player{site, path[1]}
	case chessComID(text) != "":
		return p, msg.NewError("bring.no-single-games")
	case p.Name == "":
		return p, msg.NewError("bring.no-name")
	}
	if len(p.Name) < shortest || len(p.Name) > longest || strings.Trim(p.Name, alphanumeric+"_-") != "" {
		return p, msg.NewError("bring.bad-name", "shortest", shortest, "longest", longest)
	}
	return p, nil
}
