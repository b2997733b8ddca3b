package session

import (
	"strconv"
	"strings"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/speech"
)

// Anonymous is what PGN calls a person whose name we do not know.
const Anonymous = "Player"

// NameTag is the tag that names the player of side.
func NameTag(side chess.Color) string { return [...]string{"White", "Black"}[side] }

// Unknown reports whether a tag's value says nothing, as "????.??.??" does.
func Unknown(value string) bool { return strings.Trim(value, "?. ") == "" }

// Name is what to call the player of side, which is empty if nobody knows.
func (s *Session) Name(side chess.Color) msg.Message {
	if players, played := Find[Players](s); played && !players.Alias(side).Empty() {
		return players.Alias(side)
	}
	name, rating := s.game.Tags.Get(NameTag(side)), s.game.Tags.Get(NameTag(side)+"Elo")
	person, alone := s.Person()
	switch {
	case name == Anonymous && alone && side == person:
		return msg.New("player.you")
	case name == Anonymous || Unknown(name):
		return msg.Message{}
	case Unknown(rating):
		return msg.Text(name)
	}
	return msg.New("player.rated", "name", name, "rating", rating)
}

// Title names a game by its players, or else by its event.
func Title(tags chess.Tags) msg.Message {
	white, black, event := tags.Get("White"), tags.Get("Black"), tags.Get("Event")
	named := func(side chess.Color, name string) msg.Message {
		if Unknown(name) {
			return speech.Side(side)
		}
		return msg.Text(name)
	}
	switch {
	case white == Anonymous && black == Anonymous:
		return msg.New("title.two-players")
	case !Unknown(white) || !Unknown(black):
		return msg.New("title.players", "white", named(chess.White, white), "black", named(chess.Black, black))
	case Unknown(event):
		return msg.New("title.untitled")
	}
	return msg.Text(event)
}

// ChapterTag holds the name of a study's chapter.
const ChapterTag = "ChapterName"

// Date words as much as is known of a date in PGN's form, such as "2002.09.??".
// One in any other form stays as it was written.
func Date(value string) msg.Message {
	known := strings.TrimRight(value, "?.")
	var numbers [3]int
	for i, field := range strings.SplitN(known, ".", len(numbers)) {
		numbers[i], _ = strconv.Atoi(field)
		if numbers[i] < [...]int{1000, 1, 1}[i] || numbers[i] > [...]int{9999, 12, 31}[i] {
			return msg.Text(known)
		}
	}
	return msg.New("title.date", "date", msg.Date{Year: numbers[0], Month: numbers[1], Day: numbers[2]})
}

// RecordedTime is what side had left after its last move up to node.
func RecordedTime(node *chess.Node, side chess.Color) (left time.Duration, recorded bool) {
	position := node.Position()
	if position.Turn() == side {
		node = node.Parent()
	}
	if node == nil {
		return 0, false
	}
	return node.Clock()
}
