package shelf

import (
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/session"
)

// A Row is one game or study.
type Row struct {
	library.Key
	library.Summary
	// Saved is when it last changed, in milliseconds since 1970.
	Saved int
	// Unreadable is set if its record is damaged, or from a newer version.
	Unreadable bool
}

func newRow(entry *library.Entry) Row {
	return Row{Key: entry.Key, Summary: library.ParseSummary(entry.Summary), Saved: entry.Saved, Unreadable: entry.Summary == ""}
}

// Title names a game by the person's opponent, or else as any game is named.
func (r *Row) Title() msg.Message {
	switch {
	case r.Unreadable:
		return msg.New("games.unreadable")
	case r.Kind == library.Study && r.Event == "":
		return msg.New("study.untitled")
	case r.Kind == library.Study:
		return msg.Text(r.Event)
	case r.Played == "white" && r.Black != "" && r.Black != session.Anonymous:
		return msg.New("games.against", "opponent", match.NameInTag(r.Black), "side", chess.White)
	case r.Played == "black" && r.White != "" && r.White != session.Anonymous:
		return msg.New("games.against", "opponent", match.NameInTag(r.White), "side", chess.Black)
	case r.Played == "white" && r.Black == session.Anonymous:
		return msg.New("games.against", "opponent", msg.New("link.friend"), "side", chess.White)
	case r.Played == "black" && r.White == session.Anonymous:
		return msg.New("games.against", "opponent", msg.New("link.friend"), "side", chess.Black)
	}
	return session.Title(chess.Tags{{Name: "White", Value: r.White}, {Name: "Black", Value: r.Black}, {Name: "Event", Value: r.Event}})
}

// Standings are the values of [Row.Standing], in the order in which they are offered.
var Standings = []string{"won", "lost", "draw", "white", "black", "playing", "analysis", "study"}

// Standing is the result as the person sees it. It is empty for an unreadable row.
func (r *Row) Standing() string {
	winner := r.winner()
	alone := r.Played == "white" || r.Played == "black"
	switch {
	case r.Unreadable:
		return ""
	case r.Kind == library.Study:
		return "study"
	case r.Result == "1/2-1/2":
		return "draw"
	case winner == "" && r.Played == "":
		return "analysis"
	case winner == "":
		return "playing"
	case !alone:
		return winner
	case winner == r.Played:
		return "won"
	}
	return "lost"
}

func (r *Row) winner() string {
	switch r.Result {
	case "1-0":
		return "white"
	case "0-1":
		return "black"
	}
	return ""
}

// StandingName words one of [Standings].
func StandingName(standing string) msg.Message {
	if standing == "" {
		return msg.Message{}
	}
	return msg.New("games.standing." + standing)
}

// Ending says how a game ended, where its last move does not.
func (r *Row) Ending() msg.Message {
	if r.Reason == "" || r.Reason == chess.Recorded.String() {
		return msg.Message{}
	}
	return msg.New("games.ending", "reason", strings.ReplaceAll(r.Reason, " ", "-"))
}

// Length is the last move, which gives a game's length, or a study's chapters.
func (r *Row) Length() msg.Message {
	if r.Kind == library.Study {
		return msg.New("games.chapters", "count", r.Chapters)
	}
	return msg.Moves(r.LastMove)
}

// VariantName is empty for standard chess.
func (r *Row) VariantName() msg.Message {
	if r.Variant == "" || r.Variant == "standard" {
		return msg.Message{}
	}
	return msg.New("games.variant." + r.Variant)
}

// Speeds are the values of [Row.Speed].
var Speeds = []string{"untimed", "bullet", "blitz", "rapid", "classical"}

// Speed classes the clock by the time for forty moves, as Lichess does.
func (r *Row) Speed() string {
	if r.Clock == "" {
		return "untimed"
	}
	base, increment, _ := strings.Cut(r.Clock, "+")
	whole, fraction, _ := strings.Cut(base, ".")
	minutes, err := strconv.Atoi(whole)
	hundredths, _ := strconv.Atoi((fraction + "00")[:2])
	extra, _ := strconv.Atoi(increment)
	seconds := 60*minutes + (60*hundredths+99)/100 + 40*extra // the hundredths were rounded down
	switch {
	case err != nil || seconds >= 25*60: // such as "40/7200:3600"
		return "classical"
	case seconds >= 8*60:
		return "rapid"
	case seconds >= 3*60:
		return "blitz"
	}
	return "bullet"
}
