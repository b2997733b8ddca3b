package shelf_test

import (
	"strings"
	"testing"
	"time"

	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/shelf"
)

// word spells a date as a browser might.
func word(m msg.Message) string {
	text := msg.English.Word(m)
	if date, err := time.Parse(time.DateOnly, text); err == nil {
		return date.Format("Jan 2, 2006")
	}
	return text
}

func entry(kind library.Kind, id string, saved int, s library.Summary) library.Entry {
	return library.Entry{Key: library.Key{Kind: kind, ID: id}, Saved: saved, Summary: s.String()}
}

var (
	games = []library.Entry{
		entry(library.Game, "lost", 6, library.Summary{
			White: "Player", Black: "Computer 1200", Result: "0-1", Reason: "timeout", Date: "2026.12.25", Clock: "5+3",
			Variant: "standard", ECO: "B20", Opening: "Sicilian Defense", Played: "white",
		}),
		entry(library.Game, "friends", 5, library.Summary{
			White: "Player", Black: "Player", Result: "*", Date: "2026.01.02", Clock: "0.5+0", Variant: "chess960", Played: "both",
		}),
		entry(library.Game, "famous", 3, library.Summary{
			White: "Fischer", Black: "Спасский", Event: "Reykjavik", Result: "1-0", Date: "1972.??.??", Clock: "40/9000", Variant: "standard",
		}),
		{Key: library.Key{Kind: library.Game, ID: "damaged"}},
	}
	studies = []library.Entry{entry(library.Study, "study", 4, library.Summary{Event: "Rook endings", Chapters: 3})}
)

func ids(keys []library.Key) string {
	var all []string
	for _, key := range keys {
		all = append(all, key.ID)
	}
	return strings.Join(all, " ")
}

func TestFilters(t *testing.T) {
	s := shelf.New(word)
	s.Fill(games, studies)
	for filter, want := range map[shelf.Filter]string{
		{}:                                     "lost friends study famous damaged",
		{Search: "  SICILIAN computer"}:        "lost",
		{Search: "sicilian fischer"}:           "",
		{Search: "спасский"}:                   "famous",
		{Search: "dec 25, 2026"}:               "lost",
		{Search: "2 Jan 2026"}:                 "friends",
		{Search: "12 Dec 2026"}:                "",
		{Search: "0-1"}:                        "lost",
		{Search: "you had white"}:              "lost",
		{Search: "standard"}:                   "",
		{Search: "2026-01"}:                    "friends",
		{Search: "lost on time"}:               "lost",
		{Search: "two players"}:                "friends",
		{Search: "rook"}:                       "study",
		{Search: "unreadable"}:                 "damaged",
		{Player: "fisch"}:                      "famous",
		{Player: "reykjavik"}:                  "",
		{Opening: "b2"}:                        "lost",
		{Standing: "lost"}:                     "lost",
		{Standing: "black"}:                    "lost",
		{Standing: "white"}:                    "famous",
		{Standing: "won"}:                      "",
		{Standing: "playing"}:                  "friends",
		{Speed: "blitz"}:                       "lost",
		{Speed: "bullet"}:                      "friends",
		{Speed: "classical"}:                   "famous",
		{Variant: "chess960"}:                  "friends",
		{From: "2026-12-25"}:                   "lost",
		{To: "2026-01-02"}:                     "friends famous",
		{From: "1972-07-01", To: "1972-09-01"}: "famous",
	} {
		s.SetFilter(shelf.ParseFilter(filter.String()))
		if got := ids(s.Chosen()); got != want {
			t.Errorf("%+v shows %q, want %q", filter, got, want)
		}
	}
}

func TestOnlyWhatIsShownStaysSelected(t *testing.T) {
	s := shelf.New(word)
	s.Fill(games, studies)
	for _, step := range []struct {
		do   func()
		want string
	}{
		{s.ToggleAll, "lost friends study famous damaged"},
		{func() { s.Toggle(games[3].Key) }, "lost friends study famous"},
		{func() { s.Fill(games[1:], studies) }, "friends study famous"},
		{func() { s.SetFilter(shelf.Filter{Search: "fischer"}) }, "famous"},
		{func() { s.Toggle(games[1].Key) }, "famous"},
		{func() { s.SetFilter(shelf.Filter{}) }, "famous"},
	} {
		step.do()
		if got := ids(s.Chosen()); got != step.want {
			t.Errorf("%q is selected, want %q", got, step.want)
		}
	}
}

func TestSpeedCountsPartsOfAMinute(t *testing.T) {
	for clock, want := range map[string]string{"2.5+0": "bullet", "2.5+1": "blitz", "0.33+4": "blitz", "7.5+1": "rapid"} {
		var row shelf.Row
		row.Clock = clock
		if got := row.Speed(); got != want {
			t.Errorf("%s is %s, want %s", clock, got, want)
		}
	}
}

func TestTheComputerIsNamedAsOnTheBoard(t *testing.T) {
	var row shelf.Row
	row.Played = "white"
	for tag, want := range map[string]string{"Ember (computer 1200)": "Ember 1200", "Computer max": "Computer max", "Ada": "Ada"} {
		row.Black = tag
		if got := word(row.Title()); got != want+", you had White" {
			t.Errorf("%s: %s", tag, got)
		}
	}
}
