package library

import (
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/opening"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// A Summary is what it takes to list and to find a game or a study. A text is
// empty where nothing is known.
type Summary struct {
	White, Black, Event string
	// Result is as PGN writes it, and Reason as [chess.Reason] does.
	Result, Reason string
	// Date is as PGN writes it.
	Date string
	// Clock is minutes and increment, such as "5+3".
	Clock string
	// Variant is "chess960", "position" for any other set-up start, or "standard".
	Variant      string
	ECO, Opening string
	// LastMove has its number, as in "23... Qxf2#".
	LastMove string
	// Played is "white", "black", "both" or "none": the sides that a person
	// played, here or in a game that they brought. It is empty for a game that was only analysed.
	Played string

	Plies int
	// Chapters counts a study's games.
	Chapters int
	// Seed is that of a game that was played. A link finds its game by it.
	Seed int
	// PlayedAt is when a game was played, in milliseconds since 1970. Only one that was
	// brought or reviewed in the background has it, since its last change says nothing of that.
	PlayedAt int
}

// OwnSide is the person's, if they played exactly one.
func (s Summary) OwnSide() (side chess.Color, own bool) {
	if s.Played == "black" {
		return chess.Black, true
	}
	return chess.White, s.Played == "white"
}

// PlayedAtField is the field of a record that gives a summary its PlayedAt.
const PlayedAtField = "played-at"

// Summarize describes a game, given the other fields of its record. The table may be nil.
func Summarize(game *chess.Game, record *store.Document, openings *opening.Table) Summary {
	tag := func(name string) string { return knownTag(game.Tags.Get(name)) }
	end, outcome := game.End(), game.Outcome()
	s := Summary{
		White: tag("White"), Black: tag("Black"), Event: tag("Event"), Result: outcome.Result.String(), Date: tag("Date"),
		Clock: clockOf(tag("TimeControl")), Variant: variantOf(game.Root().Position()),
		LastMove: numbered(end), Played: sidesPlayed(game, record), Plies: end.Ply(), Seed: record.Int("seed"),
		PlayedAt: record.Int(PlayedAtField),
	}
	if outcome.Over() {
		s.Reason = outcome.Reason.String()
	}
	if s.Date == "" {
		s.Date = record.Get("date")
	}
	s.ECO, s.Opening = openings.Name(end)
	if s.Opening == "" {
		s.ECO, s.Opening = tag("ECO"), tag("Opening")
	}
	return s
}

// knownTag is a tag's value, unless that says nothing, as "????.??.??" does.
func knownTag(value string) string {
	if strings.Trim(value, "?.- ") == "" {
		return ""
	}
	return value
}

// clockOf turns a TimeControl such as "300+3" into "5+3".
func clockOf(control string) string {
	base, increment, _ := strings.Cut(control, "+")
	seconds, err := strconv.Atoi(base)
	if err != nil || seconds <= 0 {
		return control
	}
	if increment == "" {
		increment = "0"
	}
	hundredths := strconv.Itoa(100 + seconds%60*100/60)[1:]
	return strconv.Itoa(seconds/60) + strings.TrimRight("."+hundredths, ".0") + "+" + increment
}

func variantOf(start chess.Position) string {
	switch {
	case start.Chess960():
		return "chess960"
	case start != chess.Start():
		return "position"
	}
	return "standard"
}

func numbered(node *chess.Node) string {
	if node.Parent() == nil {
		return ""
	}
	before, dots := node.Parent().Position(), ". "
	if before.Turn() == chess.Black {
		dots = "... "
	}
	return strconv.Itoa(before.FullMove()) + dots + node.SAN()
}

func sidesPlayed(game *chess.Game, record *store.Document) string {
	white, black := record.Get("white") == "human", record.Get("black") == "human"
	switch own := record.Get(session.OwnSideField); {
	case own == "white" || own == "black":
		return own
	case record.Get("white") == "":
		return ""
	// A game that was loaded into play has seats too, but others played it.
	case white && black, game.Tags.Get("Site") != match.Site:
		return "both"
	case white:
		return "white"
	case black:
		return "black"
	}
	return "none"
}

func (s *Summary) texts() [12]*string {
	return [...]*string{
		&s.White, &s.Black, &s.Event, &s.ECO, &s.Opening, &s.Date, &s.Clock, &s.Result, &s.LastMove,
		&s.Reason, &s.Variant, &s.Played,
	}
}

// searchableColumns counts those, at the front, that are shown as they are stored.
const searchableColumns = 9

// playedAtMark starts the last column if that is PlayedAt, which can so be found without reading the others.
const playedAtMark = "@"

// String is the value of a record's `summary`: columns parted by tabs.
func (s Summary) String() string {
	var columns []string
	for _, text := range s.texts() {
		columns = append(columns, strings.Join(strings.Fields(*text), " "))
	}
	columns = append(columns, strconv.Itoa(s.Plies), strconv.Itoa(s.Chapters), strconv.Itoa(s.Seed))
	if s.PlayedAt != 0 {
		columns = append(columns, playedAtMark+strconv.Itoa(s.PlayedAt))
	}
	return strings.Join(columns, "\t")
}

// ParseSummary is the inverse of String. It ignores columns that it does not know.
func ParseSummary(line string) (s Summary) {
	var plies, chapters, seed string
	s.PlayedAt = playedAt(line)
	for _, text := range s.texts() {
		*text, line = cut(line, '\t')
	}
	plies, line = cut(line, '\t')
	chapters, line = cut(line, '\t')
	seed, _ = cut(line, '\t')
	s.Plies, _ = strconv.Atoi(plies)
	s.Chapters, _ = strconv.Atoi(chapters)
	s.Seed, _ = strconv.Atoi(seed)
	return s
}

func playedAt(line string) (milliseconds int) {
	if digits, marked := strings.CutPrefix(line[strings.LastIndexByte(line, '\t')+1:], playedAtMark); marked {
		milliseconds, _ = strconv.Atoi(digits)
	}
	return milliseconds
}

// Searchable is the part of a summary's String that a person may look for.
func Searchable(line string) string {
	rest := line
	for range searchableColumns {
		_, rest = cut(rest, '\t')
	}
	return line[:len(line)-len(rest)]
}
