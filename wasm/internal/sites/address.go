package sites

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/chess"
)

const (
	digits       = "0123456789"
	alphanumeric = digits + "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
)

// splitAddress gives the site and the path of a text that is an address there, and else no site.
func splitAddress(text string) (site Site, path []string) {
	text = strings.TrimSpace(text)
	if strings.ContainsAny(text, " \n") {
		return "", nil
	}
	text, _, _ = strings.Cut(text, "#")
	text, _, _ = strings.Cut(text, "?")
	for _, prefix := range [...]string{"https://", "http://", "www."} {
		text = strings.TrimPrefix(text, prefix)
	}
	host, rest, _ := strings.Cut(strings.TrimSuffix(text, "/"), "/")
	switch {
	case strings.EqualFold(host, Lichess.Host()):
		site = Lichess
	case strings.EqualFold(host, ChessCom.Name()):
		site = ChessCom
	}
	return site, strings.Split(rest, "/")
}

// A GameAddress leads to one game on Lichess.
type GameAddress struct {
	ID string
	// Black is set if it shows the game from that side, and Ply is the move that it shows, or zero.
	Black bool
	Ply   int
}

// ParseGameAddress reads a text such as "https://lichess.org/q7ZvsdUF/black#12".
func ParseGameAddress(text string) (address GameAddress, found bool) {
	// A player's own address has four more characters, which are a secret.
	const public, own = 8, 12
	site, path := splitAddress(text)
	if site != Lichess {
		return address, false
	}
	if path[0] == "game" && len(path) > 1 {
		path = path[1:]
	}
	id, side := path[0], strings.Join(path[1:], "/")
	pages := []string{"analysis", "features", "insights", "practice", "streamer", "timeline", "training"}
	if len(id) != public && len(id) != own || strings.Trim(id, alphanumeric) != "" || slices.Contains(pages, id) ||
		side != "" && side != "white" && side != "black" {
		return address, false
	}
	_, fragment, _ := strings.Cut(strings.TrimSpace(text), "#")
	ply, _ := strconv.Atoi(fragment)
	return GameAddress{ID: id[:public], Black: side == "black", Ply: ply}, true
}

// String is an address that reads the same, and holds no secret.
func (a GameAddress) String() string {
	text := Lichess.Host() + "/" + a.ID
	if a.Black {
		text += "/black"
	}
	if a.Ply != 0 {
		text += "#" + strconv.Itoa(a.Ply)
	}
	return text
}

// chessComID reads "chess.com/game/live/123" and its other spellings. Live and daily games are numbered apart.
func chessComID(text string) string {
	site, path := splitAddress(text)
	if site != ChessCom || !slices.Contains(path, "game") {
		return ""
	}
	number := path[len(path)-1]
	switch {
	case strings.Trim(number, digits) != "":
		return ""
	case slices.Contains(path, "daily"):
		return "daily/" + number
	}
	return "live/" + number
}

// GameID names a game on the site where its tags say that it was played. It is empty if they name neither.
func GameID(tags chess.Tags) string {
	if address, found := ParseGameAddress(tags.Get("Site")); found {
		return string(Lichess) + "/" + address.ID
	}
	if id := chessComID(tags.Get("Link")); id != "" {
		return string(ChessCom) + "/" + id
	}
	return ""
}
